import { z } from 'zod';
import { PROGRAM_KINDS } from '../cards/card.js';
import { THIS, type Selector, type Whose } from '../cards/selector.js';
import { breaks, chain, either, fail, map, succeed, withContext, type Parser, type Rule } from '../syntax/parser.js';
import { means, pattern, wording } from '../syntax/pattern.js';
import { oneOf, Table, type Slot, type Syntax } from '../syntax/table.js';
import { CHANGES, multiplyChanges, PREDICATES, type Change } from './changes.js';
import { COUNT_TABLE, FOR_EACH, type Count } from './counts.js';
import { LOOSE_GROUP_PARTS, looseGroup } from './groups.js';
import { AMOUNT, NUMBER } from './numbers.js';
import { LASTING_SUBJECT } from './selectors.js';

export interface Changes {
  readonly type: 'CHANGES';
  readonly selector: Selector;
  readonly changes: readonly Change[];
  readonly forEach?: Count;
}

/** What a lasting sentence says. */
export type LastingEffect =
  | Changes
  | { readonly type: 'INPUT_COST'; readonly whose: Whose; readonly amount: number }
  | { readonly type: 'MAX_ATTACKERS'; readonly whose: Whose; readonly amount: number };

type KindOf<Type extends LastingEffect['type']> = Syntax<
  Omit<Extract<LastingEffect, { type: Type }>, 'forEach'>,
  LastingEffect
>;

export const NEEDS_NUMBER: Rule = {
  code: 'NEEDS_NUMBER',
  message: '"for each" multiplies a number, and there is none here. To act on all the cards that fit, write "every".',
};

const MORE_OR_LESS: Slot<number> = {
  parser: map(
    pattern('{amount} {sign}', {
      amount: NUMBER,
      sign: either(
        means('more', 1),
        means('less', -1),
        wording('Memory {sign}', { sign: either(means('more', 1), means('less', -1)) }, ({ sign }) => sign),
      ),
    }),
    ({ amount, sign }) => amount * sign,
  ),
  placeholder: 'N more',
  schema: z.int().min(-9).max(9),
  print: (amount) => `${Math.abs(amount)} ${amount > 0 ? 'more' : 'less'}`,
};

const COSTS = 'cost {amount} [Memory] [to (activate|upload|play)]';
const BOTH: readonly Whose[] = ['FRIENDLY', 'ENEMY'];

const KINDS: [KindOf<'CHANGES'>, KindOf<'INPUT_COST'>, KindOf<'MAX_ATTACKERS'>] = [
  {
    type: 'CHANGES',
    phrase: '{selector} has {changes}',
    slots: { selector: LASTING_SUBJECT, changes: CHANGES },
    wordings: [
      wording('{selector} {changes}', { selector: LASTING_SUBJECT.parser, changes: PREDICATES }, (fields) => ({
        type: 'CHANGES',
        ...fields,
      })),
    ],
    meaning: 'This Program, or every one that fits, has the change for as long as this is on a Desktop.',
    kinds: PROGRAM_KINDS,
  },
  {
    type: 'INPUT_COST',
    phrase: '{whose} Inputs cost {amount}',
    slots: {
      whose: oneOf<Whose>('your', [
        ['FRIENDLY', 'your'],
        ['ENEMY', "your opponent's", '(enemy|opposing)'],
      ]),
      amount: MORE_OR_LESS,
    },
    wordings: [
      `{whose} Input [card] ${COSTS}`,
      wording(
        `Input [card] {whose} (activate|play|control) ${COSTS}`,
        {
          whose: either<Whose>(means('you', 'FRIENDLY'), means('your opponent', 'ENEMY')),
          amount: MORE_OR_LESS.parser,
        },
        (fields) => ({ type: 'INPUT_COST', ...fields }),
      ),
      wording(`[all|each|every] Input [card] ${COSTS}`, { amount: MORE_OR_LESS.parser }, ({ amount }) =>
        BOTH.map((whose) => ({ type: 'INPUT_COST', whose, amount })),
      ),
    ],
    meaning: 'Or "N less". An Input never costs less than 1.',
    kinds: PROGRAM_KINDS,
  },
  {
    type: 'MAX_ATTACKERS',
    phrase: '{whose} cannot attack with more than {amount} Virus(es)',
    slots: {
      whose: oneOf<Whose>('your opponent', [
        ['FRIENDLY', 'you'],
        ['ENEMY', 'your opponent'],
      ]),
      amount: AMOUNT,
    },
    wordings: [
      '{whose} (cannot attack with more than|(can|may) (only attack with|attack with (only|at most|no more than))) {amount} Virus [(each|per|a) turn|at a time]',
      wording(
        '(no more than|only|at most) {amount} Virus (can|may) attack you [(each|per|a) turn]',
        { amount: NUMBER },
        ({ amount }) => ({ type: 'MAX_ATTACKERS', whose: 'ENEMY', amount }),
      ),
      wording(
        '(no more than|only|at most) {amount} Virus (can|may) attack [(each|per|a) turn]',
        { amount: NUMBER },
        ({ amount }) => BOTH.map((whose) => ({ type: 'MAX_ATTACKERS', whose, amount })),
      ),
    ],
    meaning: 'A limit on the size of an attack, read when it is declared.',
    kinds: PROGRAM_KINDS,
  },
];

export const LASTING_TABLE = new Table<LastingEffect, (typeof KINDS)[number]>(KINDS);

const FOR_EACH_OF_THIS = withContext({ it: 'THIS' }, FOR_EACH);

function multiplied(effect: Changes): Parser<Changes> {
  return multiplyChanges(effect.changes, 1)
    ? map(effect.selector.pick === 'THIS' ? FOR_EACH_OF_THIS : FOR_EACH, (forEach) => ({ ...effect, forEach }))
    : breaks(NEEDS_NUMBER, FOR_EACH);
}

/** With "for each", which a designer may also put first. */
export const LASTING_EFFECTS: Parser<readonly LastingEffect[]> = either(
  chain(LASTING_TABLE.parser, (effects) => {
    const [effect] = effects;
    return either(succeed(effects), effect?.type === 'CHANGES' ? map(multiplied(effect), (each) => [each]) : fail);
  }),
  wording(
    '{forEach} , {effects}',
    { forEach: FOR_EACH, effects: LASTING_TABLE.parser },
    ({ forEach, effects: [effect] }) =>
      effect?.type === 'CHANGES' && multiplyChanges(effect.changes, 1) ? [{ ...effect, forEach }] : null,
  ),
);

export function printEffect(effect: LastingEffect): string {
  const count = effect.type === 'CHANGES' && effect.forEach;
  return LASTING_TABLE.print(effect) + (count ? ` for each ${COUNT_TABLE.print(count)}` : '');
}

export const EFFECT_SCHEMA = LASTING_TABLE.schema({ forEach: COUNT_TABLE.schema().optional() });

/** "Bots you upload cost 1 less": the cards, and the change to their Memory. A Program has no cost apart from that. */
export const PROGRAM_COST = wording(
  `[all] {parts} {side} ${COSTS}`,
  {
    parts: LOOSE_GROUP_PARTS,
    side: either<Whose | null>(
      means('you (upload|play)', 'FRIENDLY'),
      means('your opponent (upload|play)', 'ENEMY'),
      succeed(null),
    ),
    amount: MORE_OR_LESS.parser,
  },
  ({ parts, side, amount }) => {
    const group = looseGroup({ ...parts, ...(side && { side }) }, { zones: ['DESKTOP'] });
    return group === null || 'message' in group || group.kind === 'ANTI_VIRUS'
      ? null
      : { group: { ...group, kind: 'VIRUS' as const }, amount };
  },
);

/** A lasting change to the card itself. */
export function thisHas(changes: readonly Change[]): LastingEffect {
  return { type: 'CHANGES', selector: THIS, changes };
}
