import type { Schema } from '../api/graphql';

export const NOTICE_KINDS: Record<Schema<'NoticeKind'>, string> = {
  YOUR_MOVE: 'It is your move',
  TIME_RUNNING_LOW: 'Your time is running low',
  CHALLENGE_RECEIVED: 'You are challenged',
  MATCH_STARTED: 'A match starts',
  MATCH_OVER: 'A match ends',
  DRAW_OFFERED: 'You are offered a draw',
  DRAW_DECLINED: 'Your offer of a draw is declined',
  CHALLENGE_DECLINED: 'Your challenge is declined',
};
