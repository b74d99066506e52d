import type { Change } from '../language/changes.js';
import { emit, type Game } from '../state/game.js';
import type { Given, Program } from '../state/program.js';
import { SEATS } from '../state/seat.js';
import { changePrograms } from '../state/zones.js';

/** A Program holds no more given Processes than a card has sentences. */
const MAX_GIVEN_PROCESSES = 4;

/** Adds changes to those of a Program. Numbers add up and repeats are dropped, so the list cannot grow for ever. */
export function withGiven(given: readonly Given[], changes: readonly Change[], terms: Omit<Given, 'change'>): Given[] {
  const all = [...given];
  for (const change of changes) {
    const place = all.findIndex(
      (other) => other.until === terms.until && other.from === terms.from && isSameKind(other.change, change),
    );
    const earlier = all[place]?.change;
    if (earlier === undefined) {
      const isFull = all.filter((other) => other.change.type === 'PROCESS').length >= MAX_GIVEN_PROCESSES;
      if (change.type !== 'PROCESS' || !isFull) all.push({ change, until: terms.until, from: terms.from });
    } else if ((change.type === 'MEMORY' || change.type === 'DAMAGE') && 'amount' in earlier) {
      const sum = { type: change.type, amount: earlier.amount + change.amount };
      all[place] = { change: sum, until: terms.until, from: terms.from };
    }
  }
  return all;
}

/** When an `END` window closes: this turn's changes and prevention end, and what was given until now. */
export function endChanges(game: Game): void {
  const ends = ({ until }: Given): boolean => until === 'NEXT_END' || until === game.turnSeat;
  const losesGiven = ({ given }: Program): boolean => given.length > 0 && given.some(ends);
  for (const seat of SEATS) {
    const side = game.sides[seat];
    side.prevention = 0;
    side.preventsAll = false;

    const affected = side.desktop.filter((program) => program.change !== 0 || losesGiven(program));
    if (affected.length === 0) continue;
    changePrograms(game, affected, ({ given }) => ({ change: 0, given: given.filter((each) => !ends(each)) }));
    const [changed, expired] = [affected.filter(({ change }) => change !== 0), affected.filter(losesGiven)];
    if (changed.length > 0) emit(game, { type: 'CHANGES_ENDED', seat, cards: changed });
    if (expired.length > 0) emit(game, { type: 'GIVEN_ENDED', seat, cards: expired });
  }
}

const keys = new WeakMap<Change, string>();

function isSameKind(a: Change, b: Change): boolean {
  return a.type === b.type && (a.type === 'MEMORY' || a.type === 'DAMAGE' || keyOf(a) === keyOf(b));
}

/** The same for equal changes, whatever the order of their fields. */
function keyOf(change: Change): string {
  let key = keys.get(change);
  if (key === undefined) {
    key = JSON.stringify(change, (_, value: unknown) =>
      typeof value === 'object' && value !== null && !Array.isArray(value)
        ? Object.fromEntries(Object.entries(value).sort(([x], [y]) => (x < y ? -1 : 1)))
        : value,
    );
    keys.set(change, key);
  }
  return key;
}
