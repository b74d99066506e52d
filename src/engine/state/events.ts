import type { Change, Duration } from '../language/changes.js';
import type { Operation } from '../language/operations/index.js';
import type { Trigger } from '../language/triggers/index.js';
import type { Ref, Result } from './action.js';
import type { File } from './game.js';
import type { Seat } from './seat.js';

type Files = readonly File[];

interface ByCard {
  source: File;
  cards: Files;
}

/** The facts of each type of event. `views/event-kinds.ts` must say who sees it, and how it is told. */
export interface EventFacts {
  TURN_STARTED: { amount: number };
  DREW: { cards: Files; amount: number };
  DRAW_MISSED: unknown;
  UPLOADED: { source?: File; cards: Files };
  ACTIVATED: ByCard & { targets: Files };
  ATTACKED: { cards: Files };
  BLOCKED: ByCard;
  TRIGGERED: { source: File; trigger: Trigger };
  RESOLVING: { source: File };
  RESOLVED: { source: File };
  CANCELLED: ByCard;
  HAD_NO_EFFECT: { source: File; operation: Operation };
  DAMAGED: { cards: Files; amount: number; systemPoints: number };
  RESTORED: { cards: Files; amount: number; systemPoints: number };
  TERMINATED: { source: File | null; cards: Files };
  BUFFERED: ByCard & { allCreated: boolean };
  ARCHIVED: ByCard;
  DELETED: ByCard;
  FREED: { cards: Files };
  MEMORY_CHANGED: ByCard & { amount: number };
  CHANGES_ENDED: { cards: Files };
  MATCH_ENDED: { result: Result };
  COMMAND_RUN: ByCard & { amount: number };
  COST_UNPAID: { source: File };
  MODE_CHOSEN: { source: File; amount: number; operations: readonly Operation[] };
  DECLINED: { source: File; operation: Operation };
  CARDS_CHOSEN: ByCard & { seenBy: 'EVERYONE' | 'ITS_SEAT' | 'NOBODY' };
  REVEALED: ByCard;
  LOOKED_AT: ByCard;
  FETCHED: ByCard & { amount: number; shownToOpponent: readonly Ref[] };
  PUT_ON_BOTTOM: { source: File };
  SHUFFLED: { source: File };
  CONTROL_TAKEN: ByCard;
  CREATED: ByCard;
  COUNTERS_PUT: ByCard & { amount: number };
  COUNTERS_REMOVED: ByCard & { amount: number };
  GIVEN: ByCard & { changes: readonly Change[]; until: Duration };
  GIVEN_ENDED: { cards: Files };
  ATTACHED: ByCard & { changes: readonly Change[] };
  DETACHED: ByCard;
  RETURNED: ByCard;
  SURVIVED: { cards: Files };
  PREVENTION_ADDED: { source: File; amount: number | null };
  DAMAGE_PREVENTED: { amount: number };
  TAKEN_BACK: { amount: number };
}

export type EventType = keyof EventFacts;

/** `seat` is the Host who did it or, where cards or System Points are acted on, whose they are. */
export type HappeningOf<Type extends EventType> = Readonly<
  { type: Type; seat: Type extends 'MATCH_ENDED' ? Seat | null : Seat } & EventFacts[Type]
>;

export type Happening = { [Type in EventType]: HappeningOf<Type> }[EventType];

export interface GameEvent {
  /** The version that it led to. */
  readonly version: number;
  readonly happening: Happening;
}
