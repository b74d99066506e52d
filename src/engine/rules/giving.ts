import { MAX_CHANGES, printChange, type Change } from '../language/changes.js';
import { emit, type Game } from '../state/game.js';
import type { Given, Program } from '../state/program.js';
import { SEATS } from '../state/seat.js';
import { changePrograms } from '../state/zones.js';

/** A Program holds no more given Processes than a card has sentences. */
const MAX_GIVEN_PROCESSES = 4;

/**
 * Adds changes to those of a Program. Numbers add up and repeats are dropped, so the list cannot grow for ever. A
 * Process is never a repeat, but only so many are held.
 */
export function withGiven(
  game: Game,
  given: readonly Given[],
  changes: readonly Change[],
  { until, from }: Pick<Given, 'until' | 'from'>,
): Given[] {
  const all = given.slice();
  changes.forEach((change, order) => {
    if (change.type === 'PROCESS') {
      // Every step that gives adds an event, so this is a number that no other has had.
      const id = game.events.length * MAX_CHANGES + order;
      if (all.filter((other) => other.change.type === 'PROCESS').length < MAX_GIVEN_PROCESSES)
        all.push({ change, until, from, id });
      return;
    }
    const place = all.findIndex(
      (other) => other.until === until && other.from === from && isSameKind(other.change, change),
    );
    const earlier = place < 0 ? undefined : all[place]?.change;
    if (earlier === undefined) all.push({ change, until, from, id: 0 });
    else if ((change.type === 'MEMORY' || change.type === 'DAMAGE') && earlier.type === change.type) {
      all[place] = { change: { type: change.type, amount: earlier.amount + change.amount }, until, from, id: 0 };
    }
  });
  return all;
}

/** Gives Programs changes. Those that had the same before share one list after, which most of a Desktop does. */
export function giveTo(
  game: Game,
  programs: readonly Program[],
  changes: readonly Change[],
  until: Given['until'],
): void {
  let [before, after]: (readonly Given[] | undefined)[] = [];
  changePrograms(game, programs, ({ given }) => {
    if (given !== before) [before, after] = [given, withGiven(game, given, changes, { until, from: null })];
    return { given: after };
  });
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

function isSameKind(a: Change, b: Change): boolean {
  if (a.type !== b.type) return false;
  if (a.type === 'TRAIT' && b.type === 'TRAIT') return a.trait === b.trait;
  return a === b || a.type === 'MEMORY' || a.type === 'DAMAGE' || wordsOf(a) === wordsOf(b);
}

const printed = new WeakMap<Change, string>();

function wordsOf(change: Change): string {
  const words = printed.get(change) ?? printChange(change);
  printed.set(change, words);
  return words;
}
