import {
  targetedOperations,
  type Action,
  type ActivateOption,
  type Card,
  type ProgramView,
  type Ref,
  type RunOption,
} from '../../engine/index.js';
import { best, distinct, ranked, sum } from './ranking.js';
import { among, refsOf, type Situation } from './situation.js';
import { gainFrom, worthOfTrigger } from './worth.js';

const MAX_TARGET_LISTS = 3;

/** For each Input that can be activated: its most promising targets, each with a cheap payment or two. */
export function activations(situation: Situation): Action[] {
  const { own, options } = situation;
  const inputs = options.activate.flatMap((option) =>
    among(own.hand, [option.ref]).map(({ card }) => ({ option, card })),
  );
  return distinct(inputs, ({ card }) => card.code).flatMap(({ option, card }) => {
    const pays = payments(situation, option);
    return targetLists(situation, card, option).flatMap((targets) =>
      pays.map((pay) => ({ activate: { input: option.ref, pay, targets } })),
    );
  });
}

/** Each Command that can be run, but for those of further copies of a card, with a cheap payment or two. */
export function commands(situation: Situation): Action[] {
  const { own, options } = situation;
  const keyOf = ({ ref, command }: RunOption): string => `${among(own.desktop, [ref])[0]?.card.code} ${command}`;
  return distinct(options.run, keyOf).flatMap((option) =>
    (option.cost > 0 ? payments(situation, option) : [[]]).map((pay) => ({
      run: { program: option.ref, command: option.command, pay },
    })),
  );
}

/** Lists of targets. Within a list each "a chosen" takes the next card down, so that two do not hit the same one. */
function targetLists({ own, enemy }: Situation, input: Card, { targets }: ActivateOption): Ref[][] {
  const rankings = targetedOperations(input).map((operation, place) => {
    const fitting = [own, enemy].flatMap((side) =>
      among([...side.desktop, ...side.recycleBin, ...side.archive], targets[place]?.refs ?? []).map(
        ({ ref, card }) => ({
          ref,
          key: side.seat + card.code,
          gain: gainFrom(operation, card, side === own),
        }),
      ),
    );
    const ranking = ranked(fitting, ({ gain }) => gain);
    return refsOf(targets.length > 1 ? ranking : distinct(ranking, ({ key }) => key));
  });
  const count = Math.min(MAX_TARGET_LISTS, Math.max(1, ...rankings.map((ranking) => ranking.length)));
  return Array.from({ length: count }, (_, list) =>
    rankings.map((ranking, place) => ranking[(list + place) % ranking.length] as Ref),
  );
}

/** A blocker that pays escapes the attack while its Viruses stay blocked, so that payment is always tried too. */
function payments({ own, attack }: Situation, { cost, payWith }: Pick<ActivateOption, 'cost' | 'payWith'>): Ref[][] {
  const payers = among(own.desktop, payWith);
  const blocker = payers.find(({ ref }) => ref === attack?.blocker);
  const cheap = refsOf(cheapest(payers, cost));
  if (blocker === undefined || cheap.includes(blocker.ref)) return [cheap];

  const others = payers.filter((payer) => payer !== blocker);
  return [cheap, refsOf([blocker, ...cheapest(others, cost - blocker.memory)])];
}

/** The payers that reach `cost` for the least Memory, preferring those that gain by being uploaded again. */
function cheapest(payers: readonly ProgramView[], cost: number): ProgramView[] {
  const price = (chosen: ProgramView[]): number =>
    sum(chosen, ({ card, memory }) => memory + 0.1 - worthOfTrigger(card, 'UPLOADED'));

  // The best way found so far to pay each total, where all totals from `cost` up count as one.
  const ways = new Map<number, ProgramView[]>([[0, []]]);
  for (const payer of payers) {
    for (const [paid, chosen] of [...ways]) {
      if (paid >= cost) continue;
      const total = Math.min(cost, paid + payer.memory);
      const rivals = [ways.get(total), [...chosen, payer]].filter((way) => way !== undefined);
      ways.set(total, best(rivals, (way) => -price(way)) ?? []);
    }
  }
  return ways.get(cost) ?? [];
}
