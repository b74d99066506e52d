import type { CardKind } from '../../cards/card.js';
import type { Zone } from '../../cards/selector.js';
import type { ProcessScope } from '../../rules/selectors.js';
import type { File } from '../../state/game.js';
import type { Context } from '../../syntax/context.js';
import type { Syntax, Wordings } from '../../syntax/table.js';
import type { Operation } from './index.js';

/** A step as it runs: its condition holds, its Host has agreed, and its cards are picked. */
export interface RunningStep extends ProcessScope {
  /** Those that lie in the operation's zones, as they are now. */
  readonly cards: readonly File[];
}

/** Everything about one operation: its syntax, its effect, and a hint of its value for the bot. */
export interface OperationKind<T extends { type: string }> extends Syntax<T, unknown> {
  readonly wordings?: Wordings<Operation>;
  /** Where it acts on cards; anywhere, unless stated. It skips those that are elsewhere. */
  readonly zones?: readonly Zone[];
  /** Whether what it creates becomes "it". */
  readonly creates?: true;
  /** Whether it moves cards that do not become "it", though a designer might think so. */
  readonly movesUnpicked?: true;
  /** Another operation to compile to, where one says the same more simply. */
  simplify?(operation: T, context: Context): Operation | null;
  /** For "for each", where the first number is not `amount`. Null if there is none. */
  multiply?(operation: T, times: number): T | null;
  /** Returns whether it acted. If it emits no event, the Hosts are told that nothing happened. */
  run(operation: T, step: RunningStep): boolean;
  /** A rough guess in System Points: what it gains its Host or, if it names cards, how much it matters for each. */
  worth(operation: T): number;
  /** Whether it helps (1) or harms (-1, unless stated) the Host of a card that it acts on, or always helps its own. */
  favour?(operation: T, kind: CardKind): number | 'ITS_HOST';
}

/** What a card is worth when nothing is known of it, in System Points. */
export const AVERAGE_CARD = 2;

export function worthOfCardsInHand(amount: number): number {
  return 1.2 * Math.min(amount, 3);
}
