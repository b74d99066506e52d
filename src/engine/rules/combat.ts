import type { Block, Ref } from '../state/action.js';
import { hasTrait } from '../cards/card.js';
import { refsOf, emit, withRef, type Attack, type Game, type Program } from '../state/game.js';
import { memoryOf, totalMemory } from '../state/memory.js';
import { allNamed, named, refuseIf, type WhyNot } from './refusal.js';
import { opponentOf, type Seat } from '../state/seat.js';
import { damage } from './system-points.js';
import { fire, terminate } from './triggers.js';

export function whyNotAttack(game: Game, { ref, card }: Program): WhyNot {
  if (game.turn < game.rules.firstTurnToAttack) return 'The Host who goes first may not attack on turn 1.';
  if (card.kind !== 'VIRUS') return `Only Viruses attack, and ${card.name} is an Anti-Virus.`;
  if (hasTrait(card, 'CANNOT_ATTACK_WHEN_NEW') && game.uploadedThisTurn.includes(ref)) {
    return `${card.name} cannot attack the turn it is uploaded.`;
  }
  return null;
}

export function whyNotBlock({ card }: Program): WhyNot {
  if (card.kind !== 'ANTI_VIRUS') return `Only an Anti-Virus blocks, and ${card.name} is a Virus.`;
  return hasTrait(card, 'CANNOT_BLOCK') ? `${card.name} cannot block.` : null;
}

export function whyNotBeBlocked({ card }: Program): WhyNot {
  return hasTrait(card, 'CANNOT_BE_BLOCKED') ? `${card.name} cannot be blocked.` : null;
}

export function possibleAttackers(game: Game): Program[] {
  return game.sides[game.turnSeat].desktop.filter((program) => whyNotAttack(game, program) === null);
}

/** Who could block whom, or null if no block is possible. */
export function possibleBlock(game: Game): { antiViruses: Program[]; viruses: Program[] } | null {
  const antiViruses = game.sides[opponentOf(game.turnSeat)].desktop.filter((program) => whyNotBlock(program) === null);
  const viruses = attackers(game).filter((virus) => whyNotBeBlocked(virus) === null);
  return antiViruses.length > 0 && viruses.length > 0 ? { antiViruses, viruses } : null;
}

export function attack(game: Game, seat: Seat, refs: readonly Ref[]): void {
  for (const virus of allNamed(game.sides[seat].desktop, refs, 'on your Desktop', 'Virus to attack with')) {
    refuseIf(whyNotAttack(game, virus));
  }

  const viruses = inDesktopOrder(game, refs);
  game.attack = { viruses: refsOf(viruses), blocker: null, blocked: [] };
  emit(game, { type: 'ATTACKED', seat, cards: viruses });
  fire(game, 'ATTACKS', viruses);
}

export function block(game: Game, seat: Seat, { antiVirus, viruses: refs }: Block): void {
  const blocker = named(game.sides[seat].desktop, antiVirus, 'on your Desktop');
  refuseIf(whyNotBlock(blocker));
  const attacking = attackers(game);
  for (const virus of allNamed(attacking, refs, 'among the attackers', 'Virus to block')) {
    refuseIf(whyNotBeBlocked(virus));
  }

  const blocked = inDesktopOrder(game, refs);
  game.attack = { viruses: refsOf(attacking), blocker: blocker.ref, blocked: refsOf(blocked) };
  emit(game, { type: 'BLOCKED', seat, source: blocker, cards: blocked });
  fire(game, 'BLOCKS', [blocker]);
  fire(game, 'BLOCKED', blocked);
}

/** Landing is one operation: the blocker is Terminated even if the damage has ended the match. */
export function land(game: Game, { blocker: blockerRef, blocked: blockedRefs }: Attack): void {
  const defender = opponentOf(game.turnSeat);
  const unblocked = attackers(game).filter((virus) => !blockedRefs.includes(virus.ref));
  game.attack = null;

  if (unblocked.length > 0) damage(game, defender, unblocked.length, unblocked);
  fire(game, 'DEALS_DAMAGE', unblocked);

  const blocker = withRef(game.sides[defender].desktop, blockerRef);
  const blocked = inDesktopOrder(game, blockedRefs);
  if (blocker && blocked.length > 0 && memoryOf(blocker) <= totalMemory(blocked)) {
    terminate(game, blocker);
    emit(game, { type: 'TERMINATED', seat: defender, source: null, cards: [blocker] });
  }
}

function attackers(game: Game): Program[] {
  return inDesktopOrder(game, game.attack?.viruses ?? []);
}

function inDesktopOrder(game: Game, refs: readonly Ref[]): Program[] {
  return game.sides[game.turnSeat].desktop.filter((program) => refs.includes(program.ref));
}
