import { isBlockLimit, MAX_CHANGES, type BlockLimit, type Change } from '../language/changes.js';
import { emit, type Game } from '../state/game.js';
import { withTraits, type Given, type Program } from '../state/program.js';
import { SEATS } from '../state/seat.js';
import { changePrograms } from '../state/zones.js';

/** A Program holds no more given Processes than a card has sentences. */
const MAX_GIVEN_PROCESSES = 4;

/** What a step gives to each of its Programs. */
export function givenBy(game: Game, changes: readonly Change[], { until, from }: Pick<Given, 'until' | 'from'>): Given {
  const sumOf = (type: 'MEMORY' | 'DAMAGE'): number =>
    changes.reduce((sum, change) => sum + (change.type === type ? change.amount : 0), 0);
  // Every step that gives adds an event, so no other Process has had these numbers.
  const firstId = game.events.length * MAX_CHANGES;
  return {
    until,
    from,
    memory: sumOf('MEMORY'),
    damage: sumOf('DAMAGE'),
    traits: [...new Set(changes.flatMap((change) => (change.type === 'TRAIT' ? [change.trait] : [])))],
    blockLimits: changes.filter(isBlockLimit),
    processes: changes.flatMap((change, place) =>
      change.type === 'PROCESS' ? [{ sentence: change.sentence, id: firstId + place }] : [],
    ),
  };
}

/** Numbers add up, repeats are dropped, and only so many Processes are held, so the list cannot grow for ever. */
export function withGiven(all: readonly Given[], given: Given): readonly Given[] {
  const more = given.processes.length > 0 ? withRoomFor(given, all) : given;
  const place = all.findIndex(({ until, from }) => until === more.until && from === more.from);
  const earlier = place < 0 ? undefined : all[place];
  if (earlier === undefined) return [...all, more];

  const merged = all.slice();
  merged[place] = {
    until: more.until,
    from: more.from,
    memory: earlier.memory + more.memory,
    damage: earlier.damage + more.damage,
    traits: withTraits(earlier.traits, more.traits),
    blockLimits: more.blockLimits.length > 0 ? withLimits(earlier.blockLimits, more.blockLimits) : earlier.blockLimits,
    processes: more.processes.length > 0 ? [...earlier.processes, ...more.processes] : earlier.processes,
  };
  return merged;
}

function withRoomFor(given: Given, all: readonly Given[]): Given {
  const room = MAX_GIVEN_PROCESSES - all.reduce((held, { processes }) => held + processes.length, 0);
  return room >= given.processes.length ? given : { ...given, processes: given.processes.slice(0, room) };
}

function withLimits(some: readonly BlockLimit[], more: readonly BlockLimit[]): readonly BlockLimit[] {
  const added = more.filter((limit) => !some.includes(limit));
  return added.length > 0 ? [...some, ...added] : some;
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
