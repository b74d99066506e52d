import { BLOCK_LIMIT_TABLE, isBlockLimit, MAX_CHANGES, type Change } from '../language/changes.js';
import { emit, type Game } from '../state/game.js';
import { NONE } from '../state/none.js';
import { withTraits, type Given, type Program } from '../state/program.js';
import { SEATS } from '../state/seat.js';
import { changePrograms } from '../state/zones.js';

/** A Program holds no more given Processes than a card has sentences. */
const MAX_GIVEN_PROCESSES = 4;
const MAX_GIVEN_BLOCK_LIMITS = 8;

/** What a step gives to each of its Programs. */
export function givenBy(game: Game, changes: readonly Change[], { until, from }: Pick<Given, 'until' | 'from'>): Given {
  const sumOf = (type: 'MEMORY' | 'DAMAGE'): number =>
    sumBy(changes, (change) => (change.type === type ? change.amount : 0));
  // Every step that gives adds an event, so no other Process has had these numbers.
  const firstId = game.events.length * MAX_CHANGES;
  return {
    until,
    from,
    memory: sumOf('MEMORY'),
    damage: sumOf('DAMAGE'),
    traits: [...new Set(changes.flatMap((change) => (change.type === 'TRAIT' ? [change.trait] : [])))],
    blockLimits: changes.filter(isBlockLimit).map((limit) => ({ limit, text: BLOCK_LIMIT_TABLE.print(limit) })),
    processes: changes.flatMap((change, place) =>
      change.type === 'PROCESS' ? [{ sentence: change.sentence, id: firstId + place }] : [],
    ),
  };
}

/** Numbers add up, repeats are dropped, and only so much text is held, so the list cannot grow for ever. */
export function withGiven(all: readonly Given[], more: Given): readonly Given[] {
  const found = all.findIndex(({ until, from }) => until === more.until && from === more.from);
  const place = found < 0 ? all.length : found;
  const earlier = all[place] ?? NOTHING;

  let { blockLimits, processes } = earlier;
  if (more.blockLimits.length > 0) {
    let room = MAX_GIVEN_BLOCK_LIMITS - sumBy(all, (given) => given.blockLimits.length);
    for (const limit of more.blockLimits) {
      if (room === 0 || blockLimits.some(({ text }) => text === limit.text)) continue;
      blockLimits = [...blockLimits, limit];
      room -= 1;
    }
  }
  if (more.processes.length > 0) {
    const room = MAX_GIVEN_PROCESSES - sumBy(all, (given) => given.processes.length);
    if (room > 0) processes = [...processes, ...more.processes.slice(0, room)];
  }

  const merged = all.slice();
  merged[place] = {
    until: more.until,
    from: more.from,
    memory: earlier.memory + more.memory,
    damage: earlier.damage + more.damage,
    traits: withTraits(earlier.traits, more.traits),
    blockLimits,
    processes,
  };
  return merged;
}

const NOTHING: Given = {
  until: null,
  from: null,
  memory: 0,
  damage: 0,
  traits: NONE,
  blockLimits: NONE,
  processes: NONE,
};

function sumBy<T>(items: readonly T[], numberOf: (item: T) => number): number {
  return items.reduce((sum, item) => sum + numberOf(item), 0);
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
