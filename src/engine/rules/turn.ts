import { emit, NONE, type Game, type Prompt, type PromptKind, type Step } from '../state/game.js';
import { opponentOf, type Seat } from '../state/seat.js';
import { declareAttack, forcedAttackers, land, possibleAttackers } from './attacking.js';
import { canBlock } from './blocking.js';
import { choose } from './choices.js';
import { runnableCommands } from './commands.js';
import { endChanges } from './giving.js';
import { draw } from './hand.js';
import { raise } from './triggers.js';

export type Verb = 'pass' | 'upload' | 'activate' | 'attack' | 'block' | 'free' | 'run' | 'choose';

export const VERBS_AT: Record<PromptKind, readonly Verb[]> = {
  DRAW: ['activate', 'run', 'pass'],
  UPLOAD: ['upload', 'run', 'pass'],
  ATTACK: ['attack', 'activate', 'run', 'pass'],
  BLOCK: ['block', 'activate', 'run', 'pass'],
  DAMAGE: ['activate', 'run', 'pass'],
  END: ['activate', 'run', 'pass'],
  RESPOND: ['activate', 'pass'],
  FREE_MEMORY: ['free'],
  CHOOSE: ['choose', 'pass'],
};

export function startTurn(game: Game, seat: Seat): void {
  const [own, other] = [game.sides[seat], game.sides[opponentOf(seat)]];
  game.turn += 1;
  game.turnSeat = seat;
  game.uploadedThisTurn = game.attackedThisTurn = game.usedThisTurn = NONE;
  game.watchersThisTurn = own.createdThisTurn = other.createdThisTurn = 0;
  enter(game, 'DRAW');
  emit(game, { type: 'TURN_STARTED', seat, amount: game.turn });
  draw(game, seat, 1);
  raise(game, 'OWN_DRAW_PHASE', own.desktop);
  raise(game, 'OPPONENT_DRAW_PHASE', other.desktop);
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
  else if (kind === 'CHOOSE') choose(game, null);
  else if (kind === 'ATTACK') passAttack(game);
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
      return possibleAttackers(game).length > 0;
    case 'block':
      return canBlock(game);
    case 'run':
      return desktop.some(({ abilities }) => abilities.commands.length > 0) && runnableCommands(game, seat).length > 0;
    default:
      return false;
  }
}

function passAttack(game: Game): void {
  const forced = forcedAttackers(game);
  if (forced.length === 0) {
    enterEndPhase(game);
  } else {
    declareAttack(game, forced);
    enter(game, 'BLOCK');
  }
}

function closeWindow(game: Game): void {
  if (game.step === 'DRAW') {
    enter(game, 'UPLOAD');
  } else if (game.attack) {
    land(game, game.attack.blocker, game.attack.blocked);
  } else {
    endChanges(game);
    enter(game, 'CLEAN_UP');
  }
}

function enterEndPhase(game: Game): void {
  game.attack = null;
  enter(game, 'END');
  raise(game, 'OWN_END_PHASE', game.sides[game.turnSeat].desktop);
  raise(game, 'OPPONENT_END_PHASE', game.sides[opponentOf(game.turnSeat)].desktop);
}
