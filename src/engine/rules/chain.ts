import type { File, Game } from '../state/game.js';
import { put } from '../state/zones.js';

/** Takes an Input off the chain, to the Recycle Bin or to no zone. Returns false if it had left already. */
export function leaveChain(game: Game, file: File, to: 'recycleBin' | null): boolean {
  const left = game.chain.filter(({ input }) => input.ref !== file.ref);
  if (left.length === game.chain.length) return false;
  game.chain = left;
  if (left.length === 0) game.resolving = false;
  if (to) put(game, file, to);
  return true;
}
