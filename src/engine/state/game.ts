import type { Card } from '../cards/card.js';
import type { Rules } from '../rules/versions.js';
import type { Move, Ref, Result } from './action.js';
import type { GameEvent, Happening } from './events.js';
import type { Lasting } from './lasting.js';
import { copyOfProcess, type Process } from './process.js';
import type { Program } from './program.js';
import type { Stream } from './random.js';
import type { BySeat, Seat } from './seat.js';

/** One copy of a card. */
export interface File {
  readonly ref: Ref;
  readonly owner: Seat;
  readonly card: Card;
  /** Made by a Process. It exists only while it is on a Desktop. */
  readonly created: boolean;
}

/** Zones list their cards in order of arrival. They are replaced, never changed, so copies of a game share them. */
export interface Side {
  systemPoints: number;
  missedDraws: number;
  /** Top first. */
  directory: readonly File[];
  hand: readonly File[];
  desktop: readonly Program[];
  /** The Host's Memory, which the rules check at every step. `setDesktop` and `refreshLasting` keep it true. */
  memory: number;
  /** The `Feature`s of all the text on the Desktop, so that the rules need not look for what is not there. */
  features: number;
  recycleBin: readonly File[];
  archive: readonly File[];
  /** How much Critical Damage is still to be prevented this turn. */
  prevention: number;
  preventsAll: boolean;
  /** Created Programs take the refs after those of the deck. */
  readonly deckSize: number;
  createdInAll: number;
  createdThisTurn: number;
}

export const WINDOWS = ['DRAW', 'DAMAGE', 'END'] as const;
export const PROMPT_KINDS = [
  'DRAW',
  'UPLOAD',
  'ATTACK',
  'BLOCK',
  'DAMAGE',
  'END',
  'RESPOND',
  'FREE_MEMORY',
  'CHOOSE',
] as const;
export type PromptKind = (typeof PROMPT_KINDS)[number];

/** `CLEAN_UP` is the moment after the `END` window, when Memory is checked without this turn's changes. */
export type Step = Exclude<PromptKind, 'RESPOND' | 'FREE_MEMORY' | 'CHOOSE'> | 'CLEAN_UP';

export interface Prompt {
  readonly seat: Seat;
  readonly kind: PromptKind;
}

export interface Attack {
  readonly viruses: readonly Ref[];
  readonly blocker: Ref | null;
  readonly blocked: readonly Ref[];
}

export interface Activation {
  readonly input: File;
  readonly targets: readonly Ref[];
}

/** A move that stands, with the version that it was made at. */
export interface Made {
  readonly move: Move;
  readonly from: number;
  readonly earlier: Made | null;
}

/** What a take-back needs to rebuild an earlier moment of this turn. Keeping every state would cost a copy a move. */
export interface TurnSoFar {
  /** The game at the turn's first prompt, without its events. */
  readonly start: Game;
  readonly eventsBefore: number;
  readonly takeBacks: BySeat<number>;
}

/**
 * The full state of a match, secrets included. The engine's public functions never change a game that they are given:
 * they work on a copy, which the functions inside the engine change in place.
 */
export interface Game {
  readonly rules: Rules;
  readonly challengerSeat: Seat;
  readonly startingSystemPoints: number;
  readonly sides: BySeat<Side>;
  /** Null in a forecast, where nothing hidden is known. */
  readonly stream: Stream | null;
  readonly events: GameEvent[];
  /** How many moves have been made. */
  version: number;
  turn: number;
  turnSeat: Seat;
  step: Step;
  /** Whom the step asks next. A chain leaves it alone, so whoever opened the chain is asked again. */
  priority: Seat;
  /** Whether the other Host has just passed in this window. */
  passed: boolean;
  uploadedThisTurn: readonly Ref[];
  attackedThisTurn: readonly Ref[];
  /** What may happen once a turn and has, as keys from `useKey`. */
  usedThisTurn: readonly string[];
  watchersThisTurn: number;
  /** The steps of Processes since the last prompt that no stop can pass. */
  stepsUnasked: number;
  attack: Attack | null;
  /** Bottom first. */
  chain: readonly Activation[];
  resolving: boolean;
  underWay: Process | null;
  /** At a `CHOOSE` prompt, the cards to choose from. Only the Host who is asked may see them. */
  offered: readonly File[];
  /** Oldest first. */
  triggered: readonly Process[];
  /** Null while no Desktop has a lasting sentence. */
  lasting: Lasting | null;
  prompt: Prompt | null;
  result: Result | null;
  /** Both are set by the first move of each turn. */
  turnSoFar: TurnSoFar | null;
  lastMade: Made | null;
}

/** Field by field, since V8 copies and then reads objects made by spreading several times more slowly. */
export function copyOf(game: Game, events = game.events.slice()): Game {
  const { stream } = game;
  return {
    rules: game.rules,
    challengerSeat: game.challengerSeat,
    startingSystemPoints: game.startingSystemPoints,
    sides: { FIRST: copyOfSide(game.sides.FIRST), SECOND: copyOfSide(game.sides.SECOND) },
    stream: stream && { key: stream.key, position: stream.position, block: stream.block },
    events,
    version: game.version,
    turn: game.turn,
    turnSeat: game.turnSeat,
    step: game.step,
    priority: game.priority,
    passed: game.passed,
    uploadedThisTurn: game.uploadedThisTurn,
    attackedThisTurn: game.attackedThisTurn,
    usedThisTurn: game.usedThisTurn,
    watchersThisTurn: game.watchersThisTurn,
    stepsUnasked: game.stepsUnasked,
    attack: game.attack,
    chain: game.chain,
    resolving: game.resolving,
    underWay: game.underWay && copyOfProcess(game.underWay),
    offered: game.offered,
    triggered: game.triggered,
    lasting: game.lasting,
    prompt: game.prompt,
    result: game.result,
    turnSoFar: game.turnSoFar,
    lastMade: game.lastMade,
  };
}

function copyOfSide(side: Side): Side {
  return {
    systemPoints: side.systemPoints,
    missedDraws: side.missedDraws,
    directory: side.directory,
    hand: side.hand,
    desktop: side.desktop,
    memory: side.memory,
    features: side.features,
    recycleBin: side.recycleBin,
    archive: side.archive,
    prevention: side.prevention,
    preventsAll: side.preventsAll,
    deckSize: side.deckSize,
    createdInAll: side.createdInAll,
    createdThisTurn: side.createdThisTurn,
  };
}

export function isWindow(kind: PromptKind): kind is (typeof WINDOWS)[number] {
  return kind === 'DRAW' || kind === 'DAMAGE' || kind === 'END';
}

export function emit(game: Game, happening: Happening): void {
  game.events.push({ version: game.version, happening });
}

export function finish(game: Game, result: Result, seat: Seat | null): void {
  game.result = result;
  game.prompt = null;
  emit(game, { type: 'MATCH_ENDED', seat, result });
}

/** A card keeps what it has used when it leaves and returns, and under a new Host. */
export function useKey({ ref }: File, what: string): string {
  return `${ref} ${what}`;
}

/** Marks something that may happen once a turn as used. Returns false if it was used already. */
export function useOnce(game: Game, key: string): boolean {
  if (game.usedThisTurn.includes(key)) return false;
  game.usedThisTurn = [...game.usedThisTurn, key];
  return true;
}
