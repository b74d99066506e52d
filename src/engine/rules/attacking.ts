import type { Ref } from '../state/action.js';
import { emit, type Game } from '../state/game.js';
import { NONE } from '../state/none.js';
import { hasTraitNow, statusOf, type Program } from '../state/program.js';
import { refsOf } from '../state/refs.js';
import { opponentOf } from '../state/seat.js';
import { onDesktop } from '../state/zones.js';
import { counted, listed } from '../words.js';
import { terminate } from './moving.js';
import { allNamed, illegal, refuseIf, type WhyNot } from './refusal.js';
import { damage } from './system-points.js';
import { raise } from './triggers.js';

export function whyNotAttack(game: Game, program: Program): WhyNot {
  const { ref, card } = program;
  if (game.turn < game.rules.firstTurnToAttack) return 'The Host who goes first may not attack on turn 1.';
  if (card.kind !== 'VIRUS') return `Only Viruses attack, and ${card.name} is an Anti-Virus.`;
  const { traits } = statusOf(game, program);
  if (traits.length === 0) return null;
  if (traits.includes('CANNOT_ATTACK')) return `${card.name} cannot attack.`;
  if (traits.includes('CANNOT_ATTACK_WHEN_NEW') && game.uploadedThisTurn.includes(ref)) {
    return `${card.name} cannot attack the turn it is uploaded.`;
  }
  return null;
}

/** The kind is checked first, which spares writing the reason for every Anti-Virus. */
export function mayAttack(game: Game, program: Program): boolean {
  return program.card.kind === 'VIRUS' && whyNotAttack(game, program) === null;
}

export function possibleAttackers(game: Game): Program[] {
  return game.sides[game.turnSeat].desktop.filter((program) => mayAttack(game, program));
}

export function maxAttackers({ lasting, turnSeat }: Game): number {
  return lasting?.totals.maxAttackers[turnSeat] ?? Infinity;
}

/** Those that attack whatever their Host sends, so that a client which knows nothing of them can still play. */
export function forcedAttackers(game: Game): Program[] {
  const { desktop } = game.sides[game.turnSeat];
  const forced = desktop.filter((program) => hasTraitNow(game, program, 'MUST_ATTACK') && mayAttack(game, program));
  return forced.length > 0 ? forced.slice(0, maxAttackers(game)) : forced;
}

export function attack(game: Game, refs: readonly Ref[]): void {
  const { desktop } = game.sides[game.turnSeat];
  const named = allNamed(desktop, refs, 'on your Desktop', 'Virus to attack with');
  for (const virus of named) refuseIf(whyNotAttack(game, virus));

  const forced = forcedAttackers(game);
  const viruses = desktop.filter((program) => named.includes(program) || forced.includes(program));
  if (viruses.length > maxAttackers(game)) {
    const including = forced.length > 0 ? `, and ${listed(forced.map(({ card }) => card.name))} must` : '';
    throw illegal(`At most ${counted(maxAttackers(game), 'Virus', 'Viruses')} may attack${including}.`);
  }
  declareAttack(game, viruses);
}

export function declareAttack(game: Game, viruses: readonly Program[]): void {
  game.attackedThisTurn = refsOf(viruses);
  game.attack = { viruses: game.attackedThisTurn, blocker: null, blocked: NONE };
  emit(game, { type: 'ATTACKED', seat: game.turnSeat, cards: viruses });
  raise(game, 'ATTACKED', viruses);
}

/** Those still in the attack, in Desktop order. */
export function attackers({ attack, sides, turnSeat }: Game): Program[] {
  const viruses: Program[] = [];
  // Both lists are in Desktop order, and a Virus that leaves the Desktop leaves the attack.
  for (const program of sides[turnSeat].desktop)
    if (program.ref === attack?.viruses[viruses.length]) viruses.push(program);
  return viruses;
}

/**
 * Landing is one step, so every value is as it was before the damage, and the blocker is Terminated even if the damage
 * has ended the match.
 */
export function land(game: Game, blockerRef: Ref | null, blockedRefs: readonly Ref[]): void {
  const defender = opponentOf(game.turnSeat);
  const viruses = attackers(game);
  const unblocked = viruses.filter(({ ref }) => !blockedRefs.includes(ref));
  game.attack = null;
  raise(
    game,
    'DEALT_DAMAGE',
    damage(game, defender, unblocked, (virus) => statusOf(game, virus).damage),
  );

  const blocker = blockerRef === null ? undefined : onDesktop(game, blockerRef);
  if (blocker === undefined) return;
  const blocked = viruses.filter(({ ref }) => blockedRefs.includes(ref));
  const total = blocked.reduce((sum, virus) => sum + statusOf(game, virus).memory, 0);
  const isBeaten = blocked.length > 0 && statusOf(game, blocker).memory <= total;
  if (!isBeaten || !terminate(game, [blocker], null, defender)) raise(game, 'SURVIVED_BLOCK', [blocker]);
}
