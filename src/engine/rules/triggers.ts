import type { Trigger } from '../cards/card.js';
import { emit, type File, type Game } from '../state/game.js';
import { moveProgram, onDesktop } from '../state/zones.js';

/** Queues the Processes that `trigger` starts, card by card and each card's in text order. */
export function fire(game: Game, trigger: Trigger, sources: readonly File[]): void {
  for (const source of sources) {
    for (const sentence of source.card.sentences) {
      if (sentence.type !== 'PROCESS' || sentence.trigger !== trigger) continue;
      const { operations } = sentence;
      game.triggered = [...game.triggered, { source, trigger, operations, targets: [], answers: null }];
    }
  }
}

/** Starts the oldest triggered Process, or drops it if its card has left the Desktop. Returns whether there was one. */
export function startTriggered(game: Game): boolean {
  const process = game.triggered[0];
  if (!process?.trigger) return false;
  game.triggered = game.triggered.slice(1);

  const { source, trigger } = process;
  if (trigger === 'TERMINATED' || onDesktop(game, source)) {
    game.underWay = process;
    emit(game, { type: 'TRIGGERED', seat: source.owner, source, trigger });
  }
  return true;
}

export function terminate(game: Game, program: File): void {
  moveProgram(game, program, 'recycleBin');
  fire(game, 'TERMINATED', [program]);
}
