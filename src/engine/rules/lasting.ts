import { Feature } from '../cards/abilities.js';
import { holds } from '../language/conditions/index.js';
import { countOf } from '../language/counts.js';
import type { Game, Lasting } from '../state/game.js';
import type { Scope } from '../state/process.js';
import { applyChange, clamped, memoryGivenBy, type Program, type Status } from '../state/program.js';
import { bySeat, opponentOf, SEATS, type BySeat } from '../state/seat.js';
import { eitherDesktopHas, setDesktop } from '../state/zones.js';
import { cardsIn } from './groups.js';

/** Brings the lasting sentences, and with them each Host's Memory, up to date. The rules call it before every step. */
export function refreshLasting(game: Game): void {
  const { sides, lasting } = game;
  if (!eitherDesktopHas(game, Feature.LASTING)) {
    if (lasting === null) return;
    game.lasting = null;
    for (const seat of SEATS) setDesktop(sides[seat], sides[seat].desktop);
    return;
  }

  const inputs = inputsOf(game);
  if (lasting?.inputs.every((input, place) => input === inputs[place])) return;
  const { statuses } = (game.lasting = workOut(game, inputs));
  for (const seat of SEATS) {
    sides[seat].memory = sides[seat].desktop.reduce(
      (memory, program, place) => memory + memoryGivenBy(program, statuses[seat][place]?.memory ?? 0),
      0,
    );
  }
}

/** All that a lasting sentence can read. Of a hidden place that is only its size. */
function inputsOf({ sides, turnSeat, attack, attackedThisTurn }: Game): unknown[] {
  const inputs: unknown[] = [turnSeat, attack, attackedThisTurn];
  for (const { desktop, systemPoints, recycleBin, archive, hand, directory } of [sides.FIRST, sides.SECOND]) {
    inputs.push(desktop, systemPoints, recycleBin, archive, hand.length, directory.length);
  }
  return inputs;
}

function workOut(game: Game, inputs: unknown[]): Lasting {
  const desktops = bySeat((seat) => game.sides[seat].desktop);
  const statuses = new Map<Program, Status>();
  for (const program of [...desktops.FIRST, ...desktops.SECOND]) statuses.set(program, { ...program.base });
  const inputCost = bySeat(() => 0);
  const maxAttackers: BySeat<number | null> = bySeat(() => null);

  for (const source of statuses.keys()) {
    const { host } = source;
    const scope: Scope = { game, source, host, readsPrinted: true, process: null };
    for (const { condition, effect } of source.abilities.lasting) {
      if (condition && !holds(condition, scope)) continue;
      if (effect.type === 'CHANGES') {
        const times = effect.forEach ? countOf(effect.forEach, scope) : 1;
        if (times === 0) continue;
        for (const program of effect.selector.pick === 'THIS' ? [source] : cardsIn(scope, effect.selector)) {
          const status = statuses.get(program as Program);
          if (status) for (const change of effect.changes) applyChange(status, change, times);
        }
        continue;
      }
      const seat = effect.whose === 'FRIENDLY' ? host : opponentOf(host);
      if (effect.type === 'INPUT_COST') inputCost[seat] += effect.amount;
      else maxAttackers[seat] = Math.min(maxAttackers[seat] ?? Infinity, effect.amount);
    }
  }
  return {
    inputs,
    desktops,
    statuses: bySeat((seat) => desktops[seat].map((program) => clamped(statuses.get(program) ?? program.base))),
    inputCost,
    maxAttackers,
  };
}
