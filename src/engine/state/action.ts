import { opponentOf, type Seat } from './seat.js';

/** Names one copy of a card within a match. It tells neither what the card is nor when it was drawn. */
export type Ref = string;

export interface Activate {
  readonly input: Ref;
  readonly pay: readonly Ref[];
  readonly targets: readonly Ref[];
}

export interface Block {
  readonly antiVirus: Ref;
  readonly viruses: readonly Ref[];
}

export interface Run {
  readonly program: Ref;
  /** Counts the card's Commands from 0. */
  readonly command: number;
  readonly pay: readonly Ref[];
}

/** A card or a mode, whichever is asked for. */
export interface Choose {
  readonly file?: Ref;
  readonly mode?: number;
}

/** An answer to a prompt. The API, the log and match records all spell it this way. */
export type Action =
  | { readonly pass: true }
  | { readonly upload: { readonly file: Ref } }
  | { readonly activate: Activate }
  | { readonly attack: { readonly viruses: readonly Ref[] } }
  | { readonly block: Block }
  | { readonly free: { readonly virus: Ref } }
  | { readonly run: Run }
  | { readonly choose: Choose };

export const PASS: Action = { pass: true };

export const RESULT_REASONS = ['SYSTEM_DOWN', 'CONCEDED', 'TIMED_OUT', 'DRAW_AGREED', 'ABORTED'] as const;
export type ResultReason = (typeof RESULT_REASONS)[number];

export interface Result {
  readonly winner: Seat | null;
  readonly reason: ResultReason;
}

/** Ends a match from outside the rules. It is logged like any action, so a replay needs no clock. */
export interface Ending {
  readonly end: Exclude<ResultReason, 'SYSTEM_DOWN'>;
}

/** Returns a match to how it stood at version `to`. It is a move like any other, so the version still rises. */
export interface TakeBack {
  readonly takeBack: { readonly to: number };
}

/** One entry of a match's log. Only an admin's abort has no seat. */
export interface Move {
  readonly seat: Seat | null;
  readonly action: Action | Ending | TakeBack;
}

/** The result when `seat` ends a match this way. It needs no state, so even a match that cannot be replayed can end. */
export function resultOfEnding(seat: Seat | null, { end }: Ending): Result {
  const lost = seat !== null && (end === 'CONCEDED' || end === 'TIMED_OUT');
  return { winner: lost ? opponentOf(seat) : null, reason: end };
}
