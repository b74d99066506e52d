import type { Card } from '../cards/card.js';
import { emit, type File } from '../state/game.js';
import { refOf, refsOf } from '../state/refs.js';
import { putOnDesktop } from './moving.js';
import type { ProcessScope } from './selectors.js';

const MAX_ON_A_DESKTOP = 30;
const MAX_CREATED_A_TURN = 30;
const MAX_ON_BOTH_DESKTOPS = 60;

/** Creates as many of `cards` as there is room for, and makes them "it". Returns whether there were any. */
export function create({ game, source, host, process }: ProcessScope, cards: readonly Card[]): boolean {
  const side = game.sides[host];
  const room = Math.min(
    MAX_ON_A_DESKTOP - side.desktop.length,
    MAX_CREATED_A_TURN - side.createdThisTurn,
    MAX_ON_BOTH_DESKTOPS - game.sides.FIRST.desktop.length - game.sides.SECOND.desktop.length,
  );
  const files = cards
    .slice(0, Math.max(0, room))
    .map((card): File => ({ ref: refOf(host, side.deckSize + ++side.createdInAll), owner: host, card, created: true }));
  process.it = files;
  if (files.length === 0) return false;

  side.createdThisTurn += files.length;
  game.uploadedThisTurn = [...game.uploadedThisTurn, ...refsOf(files)];
  putOnDesktop(game, host, files);
  emit(game, { type: 'CREATED', seat: host, source, cards: files });
  return true;
}
