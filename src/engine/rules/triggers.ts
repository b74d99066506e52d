import { Feature, type Ability } from '../cards/abilities.js';
import { TRIGGER_TABLE } from '../language/triggers/index.js';
import type { Occasion, Occurrence } from '../language/triggers/kind.js';
import { emit, useKey, useOnce, type File, type Game } from '../state/game.js';
import { NONE } from '../state/none.js';
import { copyOfProcess, newProcess } from '../state/process.js';
import type { Program } from '../state/program.js';
import { opponentOf, type Seat } from '../state/seat.js';
import { eitherDesktopHas, onDesktop } from '../state/zones.js';

/** Two watchers could otherwise start each other for ever. */
const MAX_WATCHERS_A_TURN = 100;

type Watchers = readonly (readonly [Program, Ability])[];

/**
 * Something has happened to all of `programs`. Card by card, this queues its own Processes and then those that watch
 * it. Its own take `it` as "it", or else the card itself.
 */
export function raise(game: Game, occasion: Occasion, programs: readonly Program[], it?: readonly File[]): void {
  const watchers = watchersOf(game, occasion);
  for (const program of programs) {
    for (const ability of program.abilities.triggered) {
      if (ability.occasions.includes(occasion)) queue(game, program, ability, it ?? [program]);
    }
    if (watchers.length > 0) watch(game, watchers, { seat: program.host, program });
  }
}

/** A phase has begun: for the turn Host's Programs, and then for their opponent's. */
export function raisePhase(game: Game, own: Occasion, opponents: Occasion): void {
  if (!eitherDesktopHas(game, Feature.PHASE_TRIGGER)) return;
  raise(game, own, game.sides[game.turnSeat].desktop);
  raise(game, opponents, game.sides[opponentOf(game.turnSeat)].desktop);
}

/** Queues only the Processes that watch: for what happens to a Host, and for counters. */
export function raiseForWatchers(game: Game, occasion: Occasion, occurrences: readonly Occurrence[]): void {
  const watchers = watchersOf(game, occasion);
  for (const occurrence of occurrences) watch(game, watchers, occurrence);
}

export function raiseForHost(game: Game, occasion: Occasion, seat: Seat): void {
  if (eitherDesktopHas(game, Feature.WATCHER)) raiseForWatchers(game, occasion, [{ seat, program: null }]);
}

/** Starts the oldest triggered Process, or drops it if its card has left the Desktop. Returns whether there was one. */
export function startTriggered(game: Game): boolean {
  if (game.triggered.length === 0) return false;
  const process = game.triggered[0];
  const trigger = process?.ability.head.trigger;
  if (!trigger) return false;
  game.triggered = game.triggered.length === 1 ? NONE : game.triggered.slice(1);

  const { source, host } = process;
  if (trigger === 'COST') {
    game.underWay = copyOfProcess(process);
  } else if (TRIGGER_TABLE.kindOf(trigger).afterLeaving || onDesktop(game, source.ref)) {
    game.underWay = copyOfProcess(process);
    emit(game, { type: 'TRIGGERED', seat: host, source, trigger });
  }
  return true;
}

/** The turn Host's Desktop in order, then the other's. */
function watchersOf(game: Game, occasion: Occasion): Watchers {
  if (!eitherDesktopHas(game, Feature.WATCHER) || game.watchersThisTurn >= MAX_WATCHERS_A_TURN) return NONE;
  const watchers: [Program, Ability][] = [];
  for (const seat of [game.turnSeat, opponentOf(game.turnSeat)]) {
    for (const program of game.sides[seat].desktop) {
      for (const ability of program.abilities.watching) {
        if (ability.occasions.includes(occasion)) watchers.push([program, ability]);
      }
    }
  }
  return watchers;
}

function watch(game: Game, watchers: Watchers, occurrence: Occurrence): void {
  for (const [watcher, ability] of watchers) {
    if (game.watchersThisTurn >= MAX_WATCHERS_A_TURN) return;
    const { head } = ability;
    const sees = head.trigger !== null && TRIGGER_TABLE.kindOf(head.trigger).watches?.(occurrence, watcher, head);
    if (sees && queue(game, watcher, ability, [occurrence.program ?? watcher])) game.watchersThisTurn += 1;
  }
}

function queue(game: Game, program: Program, ability: Ability, it: readonly File[]): boolean {
  if (ability.head.oncePerTurn && !useOnce(game, useKey(program, ability.id))) return false;
  game.triggered = [...game.triggered, newProcess(program, program.host, ability, it)];
  return true;
}
