import type { Result } from './action.js';
import type { Operation, Trigger } from '../cards/card.js';
import type { File } from './game.js';
import type { Seat } from './seat.js';

type Of<Type extends EventType, Facts = unknown> = Readonly<{ type: Type; seat: Seat } & Facts>;
type Files = readonly File[];

export const EVENT_TYPES = [
  'TURN_STARTED',
  'DREW',
  'DRAW_MISSED',
  'UPLOADED',
  'ACTIVATED',
  'ATTACKED',
  'BLOCKED',
  'TRIGGERED',
  'RESOLVING',
  'RESOLVED',
  'CANCELLED',
  'HAD_NO_EFFECT',
  'DAMAGED',
  'RESTORED',
  'TERMINATED',
  'BUFFERED',
  'ARCHIVED',
  'DELETED',
  'FREED',
  'MEMORY_CHANGED',
  'CHANGES_ENDED',
  'MATCH_ENDED',
] as const;
export type EventType = (typeof EVENT_TYPES)[number];

/** `seat` is the Host who did it or, where cards or System Points are acted on, whose they are. */
export type Happening =
  | Of<'TURN_STARTED', { amount: number }>
  | Of<'DREW', { cards: Files; amount: number }>
  | Of<'DRAW_MISSED'>
  | Of<'UPLOADED' | 'ATTACKED' | 'FREED' | 'CHANGES_ENDED', { cards: Files }>
  | Of<'ACTIVATED', { source: File; cards: Files; targets: Files }>
  | Of<'TRIGGERED', { source: File; trigger: Trigger }>
  | Of<'RESOLVING' | 'RESOLVED', { source: File }>
  | Of<'HAD_NO_EFFECT', { source: File; operation: Operation }>
  | Of<'BLOCKED' | 'CANCELLED' | 'BUFFERED' | 'ARCHIVED' | 'DELETED', { source: File; cards: Files }>
  | Of<'TERMINATED', { source: File | null; cards: Files }>
  | Of<'DAMAGED' | 'RESTORED', { cards: Files; amount: number; systemPoints: number }>
  | Of<'MEMORY_CHANGED', { source: File; cards: Files; amount: number }>
  | Readonly<{ type: 'MATCH_ENDED'; seat: Seat | null; result: Result }>;

export interface GameEvent {
  /** The version that it led to. */
  readonly version: number;
  readonly happening: Happening;
}
