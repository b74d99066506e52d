import type { Game, Seat } from '../../engine/index.js';
import type { RecordedSide } from './record.shapes.js';

/** A Directory as it was shuffled. In a game that has just started, the Hand is what lay on top of it. */
export function shuffledDirectory(start: Game, seat: Seat): RecordedSide['directory'] {
  const { hand, directory } = start.sides[seat];
  return [...hand, ...directory].map(({ ref, card }) => ({ ref, code: card.code }));
}
