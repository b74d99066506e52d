import type { Schema } from '../api/graphql';

const CLUB_KINDS = { CLUB_RESULT: 'A pairing is decided', CLUB_TOURNAMENT_OVER: 'A tournament ends' };

/** Those that a Host can choose. */
export const NOTICE_KINDS: Record<Exclude<Schema<'NoticeKind'>, keyof typeof CLUB_KINDS>, string> = {
  YOUR_MOVE: 'It is your move',
  TIME_RUNNING_LOW: 'Your time is running low',
  CHALLENGE_RECEIVED: 'You are challenged',
  MATCH_STARTED: 'A match starts',
  MATCH_OVER: 'A match ends',
  DRAW_OFFERED: 'You are offered a draw',
  DRAW_DECLINED: 'Your offer of a draw is declined',
  CHALLENGE_DECLINED: 'Your challenge is declined',
  MESSAGE_RECEIVED: 'You have unread messages',
  CLUB_ANNOUNCEMENT: 'Your club makes an announcement',
  ENTRY_ACCEPTED: 'You are accepted into a tournament',
};

export const ALL_KINDS: Record<Schema<'NoticeKind'>, string> = { ...NOTICE_KINDS, ...CLUB_KINDS };
