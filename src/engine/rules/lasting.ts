import { Feature } from '../cards/abilities.js';
import { has } from '../state/card-index.js';
import type { Game } from '../state/game.js';
import type { LastingTotals } from '../state/lasting.js';
import { inRange, memoryGivenBy, type Program, type Status } from '../state/program.js';
import { SEATS } from '../state/seat.js';
import { eitherDesktopHas, setDesktop } from '../state/zones.js';
import { addUpLasting } from './lasting-totals.js';

/** Brings the lasting sentences, and with them each Host's Memory, up to date. The rules call it before every step. */
export function refreshLasting(game: Game): void {
  if (game.lasting !== null || eitherDesktopHas(game, Feature.LASTING)) refresh(game);
}

function refresh(game: Game): void {
  const { sides, lasting: before } = game;
  if (!eitherDesktopHas(game, Feature.LASTING)) {
    game.lasting = null;
    for (const seat of SEATS) setDesktop(sides[seat], sides[seat].desktop);
    return;
  }

  const inputs = inputsOf(game);
  const { FIRST: first, SECOND: second } = sides;
  const hasSameInputs = before?.inputs.every((input, place) => input === inputs[place]) === true;
  if (hasSameInputs && before.desktops.FIRST === first.desktop && before.desktops.SECOND === second.desktop) return;

  const programs = first.desktop.concat(second.desktop);
  const totals = hasSameInputs && readAlike(programs, before.programs) ? before.totals : addUpLasting(game, programs);
  const statuses = programs.map(({ base }, place) => statusAt(place, base, totals));
  game.lasting = { inputs, desktops: { FIRST: first.desktop, SECOND: second.desktop }, programs, statuses, totals };
  first.memory = second.memory = 0;
  programs.forEach((program, place) => {
    (program.host === 'FIRST' ? first : second).memory += memoryGivenBy(program, statuses[place]?.memory ?? 0);
  });
}

/** All that a lasting sentence can read off the Desktops. Of a hidden place that is only its size. */
function inputsOf({ sides, turnSeat, attack, attackedThisTurn }: Game): unknown[] {
  const inputs: unknown[] = [turnSeat, attack, attackedThisTurn];
  for (const { systemPoints, recycleBin, archive, hand, directory } of [sides.FIRST, sides.SECOND]) {
    inputs.push(systemPoints, recycleBin, archive, hand.length, directory.length);
  }
  return inputs;
}

/** Whether the Programs differ only in changes, which no lasting sentence can read. */
function readAlike(programs: readonly Program[], others: readonly Program[]): boolean {
  return (
    programs.length === others.length &&
    programs.every(({ ref, host, counters, abilities }, place) => {
      const other = others[place];
      return (
        other?.ref === ref &&
        other.host === host &&
        other.counters === counters &&
        other.abilities.lasting === abilities.lasting
      );
    })
  );
}

function statusAt(place: number, base: Status, totals: LastingTotals): Status {
  let { traits } = base;
  for (const { trait, bits } of totals.traits)
    if (has(bits, place) && !traits.includes(trait)) traits = [...traits, trait];
  return {
    memory: inRange(base.memory + (totals.memory[place] ?? 0)),
    damage: inRange(base.damage + (totals.damage[place] ?? 0)),
    traits,
  };
}
