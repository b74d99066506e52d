import type { Whose } from '../cards/selector.js';
import type { Scope } from '../state/process.js';
import { opponentOf, type Seat } from '../state/seat.js';
import { oneOf } from '../syntax/table.js';

/* Patterns for the Host that a designer makes the subject of a step. "Target Host" is in both, so it is ambiguous. */

export const YOU = '[you|target Host]';
export const OPPONENT = '[have|make] (your opponent|they|target Host)';
export const BOTH = '(each Host|both Host|you and your opponent [each]|everyone)';

export const WHO_HAS = oneOf<Whose>('you have', [
  ['FRIENDLY', 'you have', 'you are at'],
  ['ENEMY', 'your opponent has', '(they have|your opponent is at)'],
]);

export function seatOf(whose: Whose, { host }: Scope): Seat {
  return whose === 'FRIENDLY' ? host : opponentOf(host);
}
