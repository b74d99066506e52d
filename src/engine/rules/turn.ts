import { emit, type File, type Game, type Prompt, type PromptKind, type Step } from '../state/game.js';
import { NONE } from '../state/none.js';
import { opponentOf, type Seat } from '../state/seat.js';
import { declareAttack, forcedAttackers, land, mayAttack } from './attacking.js';
import { canBlock } from './blocking.js';
import { choose } from './choices.js';
import { runnableCommands } from './commands.js';
import { endChanges } from './giving.js';
import { draw } from './hand.js';
import { raisePhase } from './triggers.js';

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
  game.turn += 1;
  game.turnSeat = seat;
  game.uploadedThisTurn = game.attackedThisTurn = game.usedThisTurn = NONE;
  game.watchersThisTurn = game.sides.FIRST.createdThisTurn = game.sides.SECOND.createdThisTurn = 0;
  enter(game, 'DRAW');
  emit(game, { type: 'TURN_STARTED', seat, amount: game.turn });
  draw(game, seat, 1);
  raisePhase(game, 'OWN_DRAW_PHASE', 'OPPONENT_DRAW_PHASE');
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
  if (isWorthAsking(game, prompt) || game.stepsUnasked > (game.rules.maxStepsUnasked ?? Infinity)) return prompt;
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
function isWorthAsking(game: Game, { seat, kind }: Prompt): boolean {
  const { hand, desktop } = game.sides[seat];
  if (hand.length > 0 && (kind === 'UPLOAD' || desktop.some(isAntiVirus))) return true;
  if (kind === 'ATTACK' && desktop.some((program) => mayAttack(game, program))) return true;
  if (kind === 'BLOCK' && canBlock(game)) return true;
  return kind !== 'RESPOND' && runnableCommands(game, seat).length > 0;
}

const isAntiVirus = ({ card }: File): boolean => card.kind === 'ANTI_VIRUS';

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
  raisePhase(game, 'OWN_END_PHASE', 'OPPONENT_END_PHASE');
}
