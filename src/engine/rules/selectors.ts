import type { Ref } from '../state/action.js';
import type { Selector } from '../cards/card.js';
import { pickAtRandom } from '../state/chance.js';
import type { File, Game } from '../state/game.js';
import { memoryOf } from '../state/memory.js';
import { opponentOf, type Seat } from '../state/seat.js';

/** The cards that fit a selector on a card of `owner`'s: friendly before enemy, each in order of arrival. */
export function fitting(game: Game, selector: Selector, owner: Seat): File[] {
  const zone = selector.zone === 'DESKTOP' ? 'desktop' : 'recycleBin';
  const friendly = selector.side === 'ENEMY' ? [] : game.sides[owner][zone];
  const enemy = selector.side === 'FRIENDLY' ? [] : game.sides[opponentOf(owner)][zone];
  return [...friendly, ...enemy].filter(
    (file) =>
      (selector.kind === null || file.card.kind === selector.kind) &&
      (selector.maxMemory === null || memoryOf(file) <= selector.maxMemory),
  );
}

/** The cards that an operation of `source` acts on now. */
export function select(game: Game, selector: Selector, source: File, target: Ref | undefined): File[] {
  const candidates = fitting(game, selector, source.owner);
  switch (selector.pick) {
    case 'THIS':
      return candidates.filter((file) => file.ref === source.ref);
    case 'CHOSEN':
      return candidates.filter((file) => file.ref === target);
    case 'EVERY':
      return candidates;
    case 'RANDOM':
      return pickAtRandom(game, candidates);
    case 'LARGEST':
      return pickAtRandom(game, withMemory(candidates, Math.max));
    case 'SMALLEST':
      return pickAtRandom(game, withMemory(candidates, Math.min));
  }
}

function withMemory(candidates: File[], extreme: (...memories: number[]) => number): File[] {
  const memory = extreme(...candidates.map(memoryOf));
  return candidates.filter((file) => memoryOf(file) === memory);
}
