import { PASS, type Action, type FileView, type Trigger } from '../../engine/index.js';
import { activations, commands } from './activations.js';
import { choices } from './choices.js';
import { attackWith, blockWith, defaultAction, survivable, worthBlocking } from './default-action.js';
import { distinct, ranked, sum } from './ranking.js';
import { among, refsOf, type Situation } from './situation.js';
import { damageFrom, worthOf, worthOfTrigger } from './worth.js';

const ATTACK_TRIGGERS: readonly Trigger[] = ['ATTACKS', 'BLOCKED', 'DEALS_DAMAGE'];
const MAX_BLOCKERS = 3;

/** The legal actions that deserve a look. The default action comes first, so it wins a tie. */
export function candidates(situation: Situation): Action[] {
  const usual = defaultAction(situation);
  // Commands wait for the uploads, which may give them more to work with.
  const others = [...alternatives(situation, usual), ...('upload' in usual ? [] : commands(situation))];
  return others.length > 0 ? distinct([usual, ...others], (action) => JSON.stringify(action)) : [usual];
}

function alternatives(situation: Situation, usual: Action): Action[] {
  switch (situation.kind) {
    case 'UPLOAD':
      return isPlainlyRight(situation, usual) ? [] : [PASS, ...uploads(situation)];
    case 'ATTACK':
      return [...cautiousAttacks(situation), ...activations(situation)];
    case 'BLOCK':
      return [PASS, ...blocks(situation), ...activations(situation)];
    // Paying on the eve of the opponent's attack gives up blockers, and their attack brings a better moment anyway.
    case 'END':
      return situation.ownTurn && !holdsFinisher(situation) ? [] : activations(situation);
    case 'CHOOSE':
      return choices(situation);
    case 'DRAW':
      return situation.ownTurn ? activations(situation) : [];
    default:
      return activations(situation);
  }
}

/** An upload with no drawback that keeps no other card out needs no thought. */
function isPlainlyRight({ own, options }: Situation, usual: Action): boolean {
  if (!('upload' in usual)) return options.upload.length === 0;
  const viruses = among(own.hand, refsOf(options.upload)).filter(({ card }) => card.kind === 'VIRUS');
  const allFit = sum(viruses, ({ card }) => card.memory) <= own.memory;
  return among(own.hand, [usual.upload.file]).every(
    ({ card }) => worthOfTrigger(card, 'UPLOADED') >= 0 && (card.kind === 'ANTI_VIRUS' || allFit),
  );
}

function holdsFinisher({ own, enemy }: Situation): boolean {
  const damage = sum(own.hand ?? [], ({ card }) => damageFrom(card, null, 'DEAL_DAMAGE'));
  return damage >= enemy.systemPoints;
}

export function uploads({ own, options }: Situation): Action[] {
  const files = oneOfEach(among(own.hand, refsOf(options.upload)));
  return ranked(files, ({ card }) => worthOf(card)).map(({ ref }) => ({ upload: { file: ref } }));
}

/** Viruses take no harm in an attack, so only card text can make it better to hold some or all of them back. */
function cautiousAttacks({ own, enemy, options }: Situation): Action[] {
  const viruses = among(own.desktop, options.attack);
  const safe = viruses.filter(({ card }) => ATTACK_TRIGGERS.every((trigger) => worthOfTrigger(card, trigger) >= 0));
  const blockersPunish = enemy.desktop.some(({ card }) => worthOfTrigger(card, 'BLOCKS') > 0);
  return [attackWith(safe), ...(blockersPunish ? [PASS] : [])];
}

/** Each blocker tries everything, what it would survive, and a little more, in case its text makes up the difference. */
function blocks(situation: Situation): Action[] {
  const { own, enemy, options } = situation;
  if (options.block === null) return [];

  const all = among(enemy.desktop, options.block.viruses);
  const viruses = worthBlocking(situation);
  const byMemory = ranked(oneOfEach(among(own.desktop, options.block.antiViruses)), ({ memory }) => -memory);
  const blockers =
    byMemory.length > MAX_BLOCKERS ? byMemory.toSpliced(MAX_BLOCKERS - 1, byMemory.length - MAX_BLOCKERS) : byMemory;
  const usual = blockers.flatMap((blocker) => {
    const reach = worthOfTrigger(blocker.card, 'BLOCKS') > 0 ? [0, 1, 2] : [0];
    const choices = [all, viruses, ...reach.map((more) => survivable(blocker.memory + more, viruses))];
    return choices.map((blocked) => blockWith(blocker, among(all, refsOf(blocked))));
  });
  const limited = (options.blockLimits ?? []).slice(0, MAX_BLOCKERS).flatMap(({ antiVirus, viruses: refs, max }) =>
    among(own.desktop, [antiVirus]).flatMap((blocker) => {
      const allowed = ranked(among(enemy.desktop, refs), ({ memory }) => -memory).slice(0, max);
      return [blockWith(blocker, allowed), blockWith(blocker, survivable(blocker.memory, allowed))];
    }),
  );
  return [...usual, ...limited];
}

function oneOfEach<T extends FileView>(files: readonly T[]): T[] {
  return distinct(files, ({ card }) => card.code);
}
