import type { Ref } from '../state/action.js';
import type { Game } from '../state/game.js';
import { totalMemory, type Program } from '../state/program.js';
import type { Seat } from '../state/seat.js';
import { antiVirusesOf } from '../state/zones.js';
import { listed } from '../words.js';
import { allNamed, illegal } from './refusal.js';

/** The most that a Host could pay. */
export function spendable(game: Game, seat: Seat): number {
  return totalMemory(game, antiVirusesOf(game.sides[seat]));
}

/** The Anti-Viruses that `refs` name, which must be enough for `cost`. `what` is the thing that they pay for. */
export function payersNamed(game: Game, seat: Seat, refs: readonly Ref[], cost: number, what: string): Program[] {
  const antiViruses = antiVirusesOf(game.sides[seat]);
  const payers = allNamed(antiViruses, refs, 'among your Anti-Virus Programs', 'Anti-Virus to pay with');
  const paid = totalMemory(game, payers);
  if (paid >= cost) return payers;
  const names = listed(payers.map((payer) => payer.card.name));
  throw illegal(`${what} costs ${cost} Memory, but ${names} ${payers.length === 1 ? 'pays' : 'pay'} only ${paid}.`);
}
