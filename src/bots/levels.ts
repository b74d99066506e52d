import type { BotLevel } from '../matches/terms.js';
import { chooseAction } from './bot/index.js';
import { easyAction } from './easy.js';
import type { Player } from './play-out.js';
import { searchAction } from './search/search.js';

export const PLAYERS = {
  EASY: easyAction,
  NORMAL: chooseAction,
  HARD: (view, deduce) => searchAction(view, deduce()),
} satisfies Record<BotLevel, Player>;
