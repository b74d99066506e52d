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
  MESSAGE_RECEIVED: 'A room of theirs has unread messages. It comes once until they read them, and at most hourly.',
  CLUB_ANNOUNCEMENT: 'A club of theirs made an announcement.',
  ENTRY_ACCEPTED: 'An organiser accepted them into a tournament.',
  CLUB_RESULT: "Only for a club's webhook: a pairing in one of its tournaments was decided.",
  CLUB_TOURNAMENT_OVER: "Only for a club's webhook: one of its tournaments finished.",
});
export type NoticeKind = z.infer<typeof NoticeKind>;

export const CLUB_KINDS: NoticeKind[] = ['CLUB_RESULT', 'CLUB_TOURNAMENT_OVER'];
export const HOST_KINDS = NoticeKind.options.filter((kind) => !CLUB_KINDS.includes(kind));

export const NoticeKinds = NoticeKind.array()
  .max(20)
  .transform((chosen) => HOST_KINDS.filter((kind) => chosen.includes(kind)));

/* Notices wait in job queues across upgrades, so these types may gain optional fields and nothing else. */

interface Addressed {
  readonly host: Host;
  readonly opponent: Host;
}

export interface MatchNotice extends Addressed {
  readonly kind: Exclude<NoticeKind, (ChallengeNotice | CommunityNotice)['kind']>;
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

interface Named {
  readonly id: string;
  readonly name: string;
}

export interface MessageNotice {
  readonly kind: 'MESSAGE_RECEIVED' | 'CLUB_ANNOUNCEMENT';
  readonly host: Host;
  readonly room: Named & { readonly kind: 'MATCH' | 'SPECTATORS' | 'TOURNAMENT' | 'CLUB' | 'ANNOUNCEMENTS' };
  /** Its text is left out wherever others may read it, or it would outlast an erasure. */
  readonly message: { readonly id: string; readonly author: Host; readonly text?: string };
}

interface EntryNotice {
  readonly kind: 'ENTRY_ACCEPTED';
  readonly host: Host;
  readonly tournament: Named;
}

export interface PairingResult {
  readonly round: number;
  readonly hosts: Host[];
  readonly outcome: string;
  readonly winner: Host | null;
}

export type ClubNews =
  | { readonly kind: 'CLUB_RESULT'; readonly pairing: PairingResult }
  | { readonly kind: 'CLUB_TOURNAMENT_OVER'; readonly standings: { rank: number; host: Host; points: number }[] };

/** `host` is an organiser, who owns a webhook for the club. */
export type ClubNotice = ClubNews & { readonly host: Host; readonly club: Named; readonly tournament: Named };

export type CommunityNotice = MessageNotice | EntryNotice | ClubNotice;

/** What there is to tell one Host. Times are in RFC 3339. */
export type NoticeContent = MatchNotice | ChallengeNotice | CommunityNotice;

export type RecapEvent = Pick<EventView, 'index' | 'version' | 'type' | 'text'>;

export type Notice = NoticeContent & {
  readonly id: string;
  readonly at: string;
  /** What has happened since `host` last acted, as they may see it. */
  readonly events?: RecapEvent[];
  /** The same, as a spectator may see it. A notice that release 1.0.0 queued has none, and no secret but draws. */
  readonly publicEvents?: RecapEvent[];
};

export function withoutMessageText(notice: Notice): Notice {
  return 'message' in notice ? { ...notice, message: { ...notice.message, text: undefined } } : notice;
}
