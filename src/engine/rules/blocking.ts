import { fits } from '../cards/filter.js';
import type { Block } from '../state/action.js';
import { emit, type Game } from '../state/game.js';
import { blockLimitsOf, hasTraitNow, statusOf, type Program } from '../state/program.js';
import { refsOf } from '../state/refs.js';
import { opponentOf, type Seat } from '../state/seat.js';
import { counted } from '../words.js';
import { attackers } from './attacking.js';
import { allNamed, illegal, named, refuseIf, type WhyNot } from './refusal.js';
import { raise } from './triggers.js';

/** An Anti-Virus that may block, the attackers that it may block, and how many of them at once. */
export interface PossibleBlock {
  readonly blocker: Program;
  readonly viruses: readonly Program[];
  readonly max: number;
}

export function possibleBlocks(game: Game): PossibleBlock[] {
  const attacking = attackers(game);
  const blockers = game.sides[opponentOf(game.turnSeat)].desktop.filter((program) => mayBlock(game, program));
  return blockers.flatMap((blocker) => {
    const viruses = attacking.filter((virus) => whyNotBeBlocked(game, virus, blocker) === null);
    return viruses.length > 0 ? [{ blocker, viruses, max: Math.min(viruses.length, maxBlocked(game, blocker)) }] : [];
  });
}

/** The same as whether `possibleBlocks` has any, which a replay asks at every attack, but without the lists. */
export function canBlock(game: Game): boolean {
  const attacking = attackers(game);
  return game.sides[opponentOf(game.turnSeat)].desktop.some(
    (blocker) => mayBlock(game, blocker) && attacking.some((virus) => whyNotBeBlocked(game, virus, blocker) === null),
  );
}

export function block(game: Game, seat: Seat, { antiVirus, viruses: refs }: Block): void {
  const blocker = named(game.sides[seat].desktop, antiVirus, 'on your Desktop');
  refuseIf(whyNotBlock(game, blocker));
  const attacking = attackers(game);
  for (const virus of allNamed(attacking, refs, 'among the attackers', 'Virus to block')) {
    refuseIf(whyNotBeBlocked(game, virus, blocker));
  }
  const max = maxBlocked(game, blocker);
  if (refs.length > max)
    throw illegal(`${blocker.card.name} cannot block more than ${counted(max, 'Virus', 'Viruses')}.`);

  const blocked = attacking.filter(({ ref }) => refs.includes(ref));
  game.attack = { viruses: refsOf(attacking), blocker: blocker.ref, blocked: refsOf(blocked) };
  emit(game, { type: 'BLOCKED', seat, source: blocker, cards: blocked });
  const blockers = [blocker];
  raise(game, 'BLOCKED', blockers, blocked);
  raise(game, 'WAS_BLOCKED', blocked, blockers);
}

function mayBlock(game: Game, program: Program): boolean {
  return program.card.kind === 'ANTI_VIRUS' && whyNotBlock(game, program) === null;
}

function whyNotBlock(game: Game, program: Program): WhyNot {
  const { card } = program;
  if (card.kind !== 'ANTI_VIRUS') return `Only an Anti-Virus blocks, and ${card.name} is a Virus.`;
  return hasTraitNow(game, program, 'CANNOT_BLOCK') ? `${card.name} cannot block.` : null;
}

function whyNotBeBlocked(game: Game, virus: Program, blocker: Program): WhyNot {
  const ofVirus = statusOf(game, virus);
  const ofBlocker = statusOf(game, blocker);
  if (ofVirus.traits.includes('CANNOT_BE_BLOCKED')) return `${virus.card.name} cannot be blocked.`;
  for (const limit of blockLimitsOf(game, virus)) {
    if (limit.type === 'CANNOT_BE_BLOCKED_BY' && fits(limit.filter, blocker.card, ofBlocker.memory)) {
      return `${virus.card.name} cannot be blocked by ${blocker.card.name}.`;
    }
  }
  for (const limit of blockLimitsOf(game, blocker)) {
    if (limit.type === 'CANNOT_BLOCK_SOME' && fits(limit.filter, virus.card, ofVirus.memory)) {
      return `${blocker.card.name} cannot block ${virus.card.name}.`;
    }
  }
  return null;
}

function maxBlocked(game: Game, blocker: Program): number {
  let max = Infinity;
  for (const limit of blockLimitsOf(game, blocker)) if (limit.type === 'MAX_BLOCKED') max = Math.min(max, limit.amount);
  return max;
}
