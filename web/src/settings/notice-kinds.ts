import type { Schema } from '../api/graphql';

export const NOTICE_KINDS: Record<Schema<'NoticeKind'>, string> = {
  YOUR_MOVE: 'It is your move',
  TIME_RUNNING_LOW: 'Your time is running low',
  CHALLENGE_RECEIVED: 'You are challenged',
  MATCH_STARTED: 'A match starts',
  MATCH_OVER: 'A match ends',
};
