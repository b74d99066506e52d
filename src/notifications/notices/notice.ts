import type { z } from 'zod';
import type { Host } from '../../accounts/account.shapes.js';
import type { EventView, Result, Seat } from '../../engine/index.js';
import { enumShape } from '../../platform/api/shapes.js';

export const NoticeKind = enumShape('NoticeKind', 'What a Host can be told of.', {
  YOUR_MOVE: 'A match was handed over to them.',
  TIME_RUNNING_LOW: 'Their clock will soon run out.',
  CHALLENGE_RECEIVED: 'Somebody challenged them by name.',
  MATCH_STARTED: 'A match of theirs began.',
  MATCH_OVER: 'A match of theirs ended.',
  DRAW_OFFERED: 'An opponent offered them a draw.',
  DRAW_DECLINED: 'Their offer of a draw was declined.',
  CHALLENGE_DECLINED: 'A challenge of theirs was declined.',
});
export type NoticeKind = z.infer<typeof NoticeKind>;

export const NoticeKinds = NoticeKind.array()
  .max(20)
  .transform((chosen) => NoticeKind.options.filter((kind) => chosen.includes(kind)));

/* Notices wait in job queues across upgrades, so these types may gain optional fields and nothing else. */

interface Addressed {
  readonly host: Host;
  readonly opponent: Host;
}

export interface MatchNotice extends Addressed {
  readonly kind: Exclude<NoticeKind, ChallengeNotice['kind']>;
  readonly match: {
    readonly id: string;
    readonly version: number;
    readonly you: Seat;
    /** Null unless `host` is asked and their clock runs. */
    readonly deadline: string | null;
    readonly result: Result | null;
  };
}

export interface ChallengeNotice extends Addressed {
  readonly kind: 'CHALLENGE_RECEIVED' | 'CHALLENGE_DECLINED';
  readonly challenge: { readonly id: string; readonly terms: object; readonly expiresAt: string };
}

/** What there is to tell one Host. Times are in RFC 3339. */
export type NoticeContent = MatchNotice | ChallengeNotice;

export type RecapEvent = Pick<EventView, 'index' | 'version' | 'type' | 'text'>;

export type Notice = NoticeContent & {
  readonly id: string;
  readonly at: string;
  /** What has happened since `host` last acted, as they may see it. */
  readonly events?: RecapEvent[];
  /** The same, as a spectator may see it. A notice that release 1.0.0 queued has none, and no secret but draws. */
  readonly publicEvents?: RecapEvent[];
};
