import { PASS, type Action, type Card, type FileView, type Trigger } from '../../engine/index.js';
import { activations } from './activations.js';
import { attackWith, blockWith, habit, survivable, worthBlocking } from './habits.js';
import { distinct, ranked } from './ranking.js';
import { among, refsOf, type Situation } from './situation.js';
import { worthOf, worthOfTrigger } from './worth.js';

const ATTACK_TRIGGERS: readonly Trigger[] = ['ATTACKS', 'BLOCKED', 'DEALS_DAMAGE'];
const MOST_BLOCKERS = 3;

/** The legal actions that deserve a look. The habit comes first, so it wins a tie. */
export function candidates(situation: Situation): Action[] {
  const actions = [
    habit(situation),
    ...(situation.options.pass ? [PASS] : []),
    ...uploads(situation),
    ...attacks(situation),
    ...blocks(situation),
    ...activations(situation),
  ];
  return actions.length > 1 ? distinct(actions, (action) => JSON.stringify(action)) : actions;
}

function uploads({ own, options }: Situation): Action[] {
  const files = oneOfEach(among(own.hand, refsOf(options.upload)));
  return ranked(files, ({ card }) => worthOf(card)).map(({ ref }) => ({ upload: { file: ref } }));
}

/** Viruses take no harm in an attack, so only one whose own text works against it may be better held back. */
function attacks({ own, options }: Situation): Action[] {
  const viruses = among(own.desktop, options.attack);
  const backfires = (card: Card): boolean => ATTACK_TRIGGERS.some((trigger) => worthOfTrigger(card, trigger) < 0);
  return [attackWith(viruses.filter(({ card }) => !backfires(card)))].filter(() => viruses.length > 0);
}

/** Each blocker tries everything, what it would survive, and a little more, in case its text makes up the difference. */
function blocks(situation: Situation): Action[] {
  const { own, enemy, options } = situation;
  if (options.block === null) return [];

  const all = among(enemy.desktop, options.block.viruses);
  const viruses = worthBlocking(situation);
  const byMemory = ranked(oneOfEach(among(own.desktop, options.block.antiViruses)), ({ memory }) => -memory);
  const blockers =
    byMemory.length > MOST_BLOCKERS ? byMemory.toSpliced(MOST_BLOCKERS - 1, byMemory.length - MOST_BLOCKERS) : byMemory;
  return blockers.flatMap((blocker) => {
    const reach = worthOfTrigger(blocker.card, 'BLOCKS') > 0 ? [0, 1, 2] : [0];
    const choices = [all, viruses, ...reach.map((more) => survivable(blocker.memory + more, viruses))];
    return choices.map((blocked) => blockWith(blocker, among(all, refsOf(blocked))));
  });
}

function oneOfEach<T extends FileView>(files: readonly T[]): T[] {
  return distinct(files, ({ card }) => card.code);
}
