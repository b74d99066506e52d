import { Feature, type Ability } from '../cards/abilities.js';
import type { Run } from '../state/action.js';
import { emit, useKey, useOnce, type Game } from '../state/game.js';
import { newProcess } from '../state/process.js';
import type { Program } from '../state/program.js';
import type { Seat } from '../state/seat.js';
import { changePrograms } from '../state/zones.js';
import { counted } from '../words.js';
import { moveCards } from './moving.js';
import { payersNamed, spendable } from './paying.js';
import { illegal, named, refuseIf, type WhyNot } from './refusal.js';

export interface Command {
  readonly program: Program;
  /** Its place among the card's Commands. */
  readonly number: number;
  readonly ability: Ability;
}

/** In Desktop order. Only public facts decide it. */
export function runnableCommands(game: Game, seat: Seat): Command[] {
  const { desktop, features } = game.sides[seat];
  if ((features & Feature.COMMAND) === 0) return [];
  return desktop.flatMap((program) =>
    program.abilities.commands
      .map((ability, number) => ({ program, number, ability }))
      .filter(({ ability }) => whyNotRun(game, program, ability) === null)
      .filter(({ ability }) => memoryCostOf(ability) <= spendable(game, seat)),
  );
}

export function memoryCostOf({ head }: Ability): number {
  return head.cost?.pay ?? 0;
}

/** The cost is paid, and the Process is at once the one under way. */
export function runCommand(game: Game, seat: Seat, { program: ref, command, pay }: Run): void {
  const program = named(game.sides[seat].desktop, ref, 'on your Desktop');
  const { name } = program.card;
  const { commands } = program.abilities;
  const ability = commands[command];
  if (ability === undefined) {
    throw illegal(
      `${name} has ${commands.length > 0 ? `${counted(commands.length, 'Command')}, counted from 0` : 'no Command'}.`,
    );
  }
  refuseIf(whyNotRun(game, program, ability));
  const cost = memoryCostOf(ability);
  if (cost === 0 && pay.length > 0)
    throw illegal(`That Command of ${name} costs no Memory, so name nothing to pay with.`);
  const payers = cost > 0 ? payersNamed(game, seat, pay, cost, `That Command of ${name}`) : [];

  useOnce(game, useKey(program, ability.id));
  game.passed = false;
  game.underWay = newProcess(program, seat, ability, [program]);
  emit(game, { type: 'COMMAND_RUN', seat, source: program, cards: payers, amount: command });
  moveCards(game, payers, 'hand', 'BUFFERED');

  const amount = ability.head.cost?.counters;
  if (amount === undefined) return;
  changePrograms(game, [program], ({ counters }) => ({ counters: counters - amount }));
  emit(game, { type: 'COUNTERS_REMOVED', seat, source: program, cards: [program], amount });
}

function whyNotRun(game: Game, program: Program, ability: Ability): WhyNot {
  const { card, counters } = program;
  if (game.usedThisTurn.includes(useKey(program, ability.id))) {
    return `That Command of ${card.name} has been run once this turn already.`;
  }
  const needed = ability.head.cost?.counters ?? 0;
  return counters < needed
    ? `That Command needs ${counted(needed, 'counter')}, but ${card.name} has ${counters}.`
    : null;
}
