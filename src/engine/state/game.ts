import type { Ref, Result } from './action.js';
import type { Card, Operation, Trigger } from '../cards/card.js';
import type { Rules } from '../rules/versions.js';
import type { GameEvent, Happening } from './events.js';
import type { Stream } from './random.js';
import type { BySeat, Seat } from './seat.js';

/** One copy of a card. */
export interface File {
  readonly ref: Ref;
  readonly owner: Seat;
  readonly card: Card;
}

/** A copy on the Desktop. */
export interface Program extends File {
  /** The sum of this turn's changes to its Memory. */
  readonly change: number;
}

/** Zones list their cards in order of arrival. They are replaced, never changed, so copies of a game share them. */
export interface Side {
  systemPoints: number;
  missedDraws: number;
  /** Top first. */
  directory: readonly File[];
  hand: readonly File[];
  desktop: readonly Program[];
  /** The Host's Memory, which the rules check at every step. `setDesktop` keeps it true. */
  memory: number;
  recycleBin: readonly File[];
  archive: readonly File[];
}

export const WINDOWS = ['DRAW', 'DAMAGE', 'END'] as const;
export const PROMPT_KINDS = ['DRAW', 'UPLOAD', 'ATTACK', 'BLOCK', 'DAMAGE', 'END', 'RESPOND', 'FREE_MEMORY'] as const;
export type PromptKind = (typeof PROMPT_KINDS)[number];

/** `CLEAN_UP` is the moment after the `END` window, when Memory is checked without this turn's changes. */
export type Step = Exclude<PromptKind, 'RESPOND' | 'FREE_MEMORY'> | 'CLEAN_UP';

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

/** What is left to run of a Process. */
export interface Process {
  readonly source: File;
  /** Null for an Input. */
  readonly trigger: Trigger | null;
  readonly operations: readonly Operation[];
  /** The targets that its remaining operations will take, in order. */
  readonly targets: readonly Ref[];
  /** The Input that this one answers. */
  readonly answers: Ref | null;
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
  attack: Attack | null;
  /** Bottom first. */
  chain: readonly Activation[];
  resolving: boolean;
  underWay: Process | null;
  /** Oldest first. */
  triggered: readonly Process[];
  prompt: Prompt | null;
  result: Result | null;
}

/** Field by field, since V8 copies and then reads objects made by spreading several times more slowly. */
export function copyOf(game: Game): Game {
  const { stream } = game;
  return {
    rules: game.rules,
    challengerSeat: game.challengerSeat,
    startingSystemPoints: game.startingSystemPoints,
    sides: { FIRST: copyOfSide(game.sides.FIRST), SECOND: copyOfSide(game.sides.SECOND) },
    stream: stream && { key: stream.key, position: stream.position, block: stream.block },
    events: game.events.slice(),
    version: game.version,
    turn: game.turn,
    turnSeat: game.turnSeat,
    step: game.step,
    priority: game.priority,
    passed: game.passed,
    uploadedThisTurn: game.uploadedThisTurn,
    attack: game.attack,
    chain: game.chain,
    resolving: game.resolving,
    underWay: game.underWay,
    triggered: game.triggered,
    prompt: game.prompt,
    result: game.result,
  };
}

function copyOfSide({ systemPoints, missedDraws, directory, hand, desktop, memory, recycleBin, archive }: Side): Side {
  return { systemPoints, missedDraws, directory, hand, desktop, memory, recycleBin, archive };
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

export function withRef<T extends File>(zone: readonly T[], ref: Ref | null): T | undefined {
  return zone.find((file) => file.ref === ref);
}

export function refsOf(files: readonly File[]): Ref[] {
  return files.map((file) => file.ref);
}
