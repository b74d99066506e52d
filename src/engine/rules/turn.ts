import { land, possibleBlock, whyNotAttack } from './combat.js';
import { emit, type Game, type Prompt, type PromptKind, type Step } from '../state/game.js';
import { draw } from './hand.js';
import { endChanges } from '../state/memory.js';
import { opponentOf, type Seat } from '../state/seat.js';
import { fire } from './triggers.js';

export type Verb = 'pass' | 'upload' | 'activate' | 'attack' | 'block' | 'free';

export const VERBS_AT: Record<PromptKind, readonly Verb[]> = {
  DRAW: ['activate', 'pass'],
  UPLOAD: ['upload', 'pass'],
  ATTACK: ['attack', 'activate', 'pass'],
  BLOCK: ['block', 'activate', 'pass'],
  DAMAGE: ['activate', 'pass'],
  END: ['activate', 'pass'],
  RESPOND: ['activate', 'pass'],
  FREE_MEMORY: ['free'],
};

export function startTurn(game: Game, seat: Seat): void {
  game.turn += 1;
  game.turnSeat = seat;
  game.uploadedThisTurn = [];
  enter(game, 'DRAW');
  emit(game, { type: 'TURN_STARTED', seat, amount: game.turn });
  draw(game, seat, 1);
}

export function enter(game: Game, step: Step): void {
  game.step = step;
  game.priority = step === 'BLOCK' ? opponentOf(game.turnSeat) : game.turnSeat;
  game.passed = false;
}

/** Takes the turn one move further, or returns the prompt that it waits on. */
export function moveOn(game: Game): Prompt | null {
  const { step } = game;
  if (step === 'CLEAN_UP') {
    startTurn(game, opponentOf(game.turnSeat));
  } else if ((step === 'BLOCK' || step === 'DAMAGE') && !game.attack?.viruses.length) {
    enterEndPhase(game);
  } else {
    return askOrPass(game, { seat: game.priority, kind: step });
  }
  return null;
}

/** Returns the prompt, unless public facts leave only `pass`, which is then taken. */
export function askOrPass(game: Game, prompt: Prompt): Prompt | null {
  if (VERBS_AT[prompt.kind].some((verb) => isWorthAsking(game, prompt.seat, verb))) return prompt;
  pass(game, prompt.kind);
  return null;
}

export function pass(game: Game, kind: PromptKind): void {
  if (kind === 'RESPOND') game.resolving = true;
  else if (kind === 'UPLOAD') enter(game, 'ATTACK');
  else if (kind === 'ATTACK') enterEndPhase(game);
  else if (kind === 'BLOCK') enter(game, 'DAMAGE');
  else if (game.passed) closeWindow(game);
  else {
    game.passed = true;
    game.priority = opponentOf(game.priority);
  }
}

/** Hidden facts never decide who is asked, since a wait would tell the opponent what a Hand holds. */
function isWorthAsking(game: Game, seat: Seat, verb: Verb): boolean {
  const { hand, desktop } = game.sides[seat];
  switch (verb) {
    case 'activate':
      return hand.length > 0 && desktop.some((program) => program.card.kind === 'ANTI_VIRUS');
    case 'upload':
      return hand.length > 0;
    case 'attack':
      return desktop.some((program) => whyNotAttack(game, program) === null);
    case 'block':
      return possibleBlock(game) !== null;
    default:
      return false;
  }
}

function closeWindow(game: Game): void {
  if (game.step === 'DRAW') {
    enter(game, 'UPLOAD');
  } else if (game.attack) {
    land(game, game.attack);
  } else {
    endChanges(game);
    enter(game, 'CLEAN_UP');
  }
}

function enterEndPhase(game: Game): void {
  game.attack = null;
  enter(game, 'END');
  fire(game, 'END_PHASE', game.sides[game.turnSeat].desktop);
}
