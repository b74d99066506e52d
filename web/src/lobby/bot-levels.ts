import type { Schema } from '../api/graphql';

export type BotLevel = Schema<'BotLevel'>;

export const BOT_LEVELS: Record<BotLevel, string> = { EASY: 'Easy', NORMAL: 'Normal', HARD: 'Hard' };
