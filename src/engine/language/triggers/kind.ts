import { fits } from '../../cards/filter.js';
import type { Description } from '../../cards/selector.js';
import type { Program } from '../../state/program.js';
import type { Seat } from '../../state/seat.js';
import type { Syntax } from '../../syntax/table.js';

/** Something that the rules announce, of a Program or of a Host. */
export type Occasion =
  | 'UPLOADED'
  | 'TERMINATED'
  | 'BUFFERED'
  | 'PAID_FOR_INPUT'
  | 'FREED'
  /** Left the Desktop in any other way. */
  | 'LEFT'
  | 'ATTACKED'
  | 'BLOCKED'
  | 'WAS_BLOCKED'
  | 'DEALT_DAMAGE'
  | 'SURVIVED_BLOCK'
  | 'GOT_COUNTERS'
  | 'OWN_DRAW_PHASE'
  | 'OWN_END_PHASE'
  | 'OPPONENT_DRAW_PHASE'
  | 'OPPONENT_END_PHASE'
  | 'ACTIVATED'
  | 'TOOK_DAMAGE'
  | 'RESTORED';

export interface Occurrence {
  /** The Host that it happened to, or on whose Desktop. */
  readonly seat: Seat;
  /** As it was before. */
  readonly program: Program | null;
}

/** One or the other. */
export interface CommandCost {
  readonly pay?: number;
  readonly counters?: number;
}

/** The slots that a trigger's phrase may have. */
export interface TriggerDetails {
  readonly watched?: Description;
  readonly amount?: number;
  readonly cost?: CommandCost;
}

/** Everything about one trigger: its syntax, what starts it, and a hint of its value for the bot. */
export interface TriggerKind<Type extends string, Details = object> extends Syntax<{ type: Type } & Details> {
  readonly on: readonly Occasion[];
  /** For a trigger that watches: whether it sees this. Without it, the occasion must happen to the card itself. */
  readonly watches?: (occurrence: Occurrence, watcher: Program, details: TriggerDetails) => boolean;
  /** Whether it runs although its card has left the Desktop, and so cannot say "this". */
  readonly afterLeaving?: true;
  /** Whether "it" starts as other cards, though the trigger speaks of this one. */
  readonly itIsOther?: true;
  /** How the story of a match says that it ran. */
  readonly told: string;
  /** Whether it runs while its Host is at the table anyway, so that a choice costs no hand-over. */
  readonly inVisit: (details: TriggerDetails) => boolean;
  /** A rough guess, for the bot, of how often it runs once its card is on the Desktop. */
  readonly runs: number;
}

/** Its limit reads printed Memory, and its side goes by the Desktop that the card was on. */
export function watchesProgram({ seat, program }: Occurrence, watcher: Program, { watched }: TriggerDetails): boolean {
  if (program === null || watched === undefined || (watched.other && program.ref === watcher.ref)) return false;
  if (watched.created && !program.created) return false;
  if (watched.side !== null && (watched.side === 'FRIENDLY') !== (seat === watcher.host)) return false;
  return fits(watched, program.card, program.card.memory);
}
