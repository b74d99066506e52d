import { PASS, type Action, type Card, type ProgramView } from '../../engine/index.js';
import { choices } from './choices.js';
import { best, ranked, sum } from './ranking.js';
import { among, refsOf, type Situation } from './situation.js';
import { damageFrom, worthOf, worthOfSystemPoints, worthOfTrigger } from './worth.js';

/** A sound action that needs no looking ahead. It is what the bot expects of both Hosts when it does look ahead. */
export function defaultAction(situation: Situation): Action {
  switch (situation.kind) {
    case 'UPLOAD':
      return uploadWhatFits(situation);
    case 'ATTACK':
      return attackWith(strongestAttackers(situation));
    case 'BLOCK':
      return cheapestBlock(situation);
    case 'FREE_MEMORY':
      return cheapestToFree(situation);
    case 'CHOOSE':
      return choices(situation)[0] ?? PASS;
    default:
      return PASS;
  }
}

export function attackWith(viruses: readonly ProgramView[]): Action {
  return viruses.length > 0 ? { attack: { viruses: refsOf(viruses) } } : PASS;
}

export function blockWith(antiVirus: ProgramView, viruses: readonly ProgramView[]): Action {
  return viruses.length > 0 ? { block: { antiVirus: antiVirus.ref, viruses: refsOf(viruses) } } : PASS;
}

/** The attackers that it does some good to block, those that give most for their Memory first. */
export function worthBlocking({ enemy, options }: Situation): ProgramView[] {
  const viruses = among(enemy.desktop, options.block?.viruses ?? []).filter(({ card }) => harmPrevented(card) > 0);
  return ranked(viruses, ({ card, memory }) => harmPrevented(card) / (memory + 0.1));
}

/** As many of `viruses` as an Anti-Virus with this much Memory can block and survive. */
export function survivable(memory: number, viruses: readonly ProgramView[]): ProgramView[] {
  let left = memory;
  return viruses.filter((virus) => {
    if (virus.memory >= left) return false;
    left -= virus.memory;
    return true;
  });
}

/** All of them, or as many of the best as a limit allows. */
function strongestAttackers({ own, options: { attack, attackLimit, mustAttack } }: Situation): ProgramView[] {
  if (attackLimit === null) return among(own.desktop, attack);
  const value = ({ ref, card, damage }: ProgramView): number =>
    mustAttack.includes(ref) ? 1000 : damage + worthOf(card);
  return ranked(among(own.desktop, attackLimit.viruses), value).slice(0, attackLimit.max);
}

/** Anti-Viruses first, for the Memory that the Viruses need. */
function uploadWhatFits({ own, options }: Situation): Action {
  const fitting = refsOf(options.upload.filter(({ memoryAfter }) => memoryAfter >= 0));
  const sound = among(own.hand, fitting).filter(
    ({ card }) =>
      worthOf(card) + worthOfTrigger(card, 'UPLOADED') > 0 &&
      damageFrom(card, 'UPLOADED', 'TAKE_DAMAGE') < own.systemPoints,
  );
  const file = best(sound, ({ card }) => worthOf(card) + (card.kind === 'ANTI_VIRUS' ? 1000 : 0));
  return file ? { upload: { file: file.ref } } : PASS;
}

/** Either the largest Anti-Virus blocks what it can survive, or the one that is missed least blocks everything. */
function cheapestBlock(situation: Situation): Action {
  const { own, options, attack } = situation;
  const viruses = worthBlocking(situation);
  const unblocked = own.systemPoints - (attack?.viruses.length ?? 0);
  const antiViruses = among(own.desktop, options.block?.antiViruses ?? []);
  const lossOf = ({ card, memory }: ProgramView): number => worthOf(card) + Math.max(0, memory - own.memory);
  const sturdiest = best(antiViruses, ({ memory }) => memory);
  const cheapest = best(antiViruses, (antiVirus) => -lossOf(antiVirus));
  if (!sturdiest || !cheapest) return PASS;

  const blocks = [
    { blocker: sturdiest, blocked: survivable(sturdiest.memory, viruses), loss: 0 },
    { blocker: cheapest, blocked: viruses, loss: lossOf(cheapest) },
  ];
  const block = best(blocks, ({ blocked, loss }) => {
    const left = unblocked + sum(blocked, ({ card }) => harmPrevented(card));
    return unblocked + blocked.length > 0 ? worthOfSystemPoints(left) - loss : -Infinity;
  });
  return block ? blockWith(block.blocker, block.blocked) : PASS;
}

/** Gives up the least worth for each point of Memory that is missing. */
function cheapestToFree({ own, options }: Situation): Action {
  const virus = best(
    among(own.desktop, options.free),
    ({ card, memory }) => Math.min(memory, -own.memory) / Math.max(worthOf(card), 0.1),
  );
  return virus ? { free: { virus: virus.ref } } : PASS;
}

function harmPrevented(virus: Card): number {
  return 1 + worthOfTrigger(virus, 'DEALS_DAMAGE') - worthOfTrigger(virus, 'BLOCKED');
}
