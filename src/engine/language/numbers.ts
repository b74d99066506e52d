import { z } from 'zod';
import type { Context } from '../syntax/context.js';
import { either, loosely, map, token, type Parser } from '../syntax/parser.js';
import { alsoMeans, means, pattern, wording } from '../syntax/pattern.js';
import type { Slot } from '../syntax/table.js';
import { isWord } from '../syntax/tokens.js';

export const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];
export const NUMBER_WORDS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );

function isInRange(number: number, { inCondition }: Context): boolean {
  return inCondition ? number >= 0 && number <= 99 : number >= 1 && number <= 9;
}

/** From 1 to 9; in a condition, from 0 to 99. */
export const NUMBER: Parser<number> = token(
  ({ key }, { context }) => {
    const number = /^(0|[1-9]\d*)$/.test(key) ? Number(key) : context.loose ? NUMBER_WORDS.indexOf(key) : -1;
    return isInRange(number, context) ? number : undefined;
  },
  ({ inCondition }) => (inCondition ? ['0', ...DIGITS] : DIGITS),
);

/** The "a" of "a card". */
const ARTICLE = token(({ key }, { tokens }, at) =>
  ['a', 'an', 'another'].includes(key) && isWord(tokens[at + 1]) ? 1 : undefined,
);

export const AMOUNT: Slot<number> = {
  parser: either(
    NUMBER,
    loosely(ARTICLE),
    wording('{amount} (additional|extra|more)', { amount: either(NUMBER, ARTICLE) }, ({ amount }) => amount),
  ),
  placeholder: 'N',
  schema: z.int().min(1).max(9),
  print: String,
};

export const SIGNED_AMOUNT: Slot<number> = {
  parser: map(
    pattern('{sign} {amount}', { sign: either(means('+', 1), means('-', -1)), amount: NUMBER }),
    ({ sign, amount }) => sign * amount,
  ),
  placeholder: '±N',
  schema: z.int().min(-9).max(9),
  print: (amount) => (amount < 0 ? String(amount) : `+${amount}`),
};

/** "3 or more", or "3 or less". */
export interface Threshold {
  readonly bound: 'OR_MORE' | 'OR_LESS';
  readonly amount: number;
}

export const BOUND: Parser<Threshold['bound']> = either(
  means('or more', 'OR_MORE'),
  means('or less', 'OR_LESS'),
  alsoMeans('or (greater|higher|above)', 'OR_MORE'),
  alsoMeans('or (lower|below)', 'OR_LESS'),
);

function bounded(text: string, bound: Threshold['bound'], offset: number): Parser<Threshold> {
  return wording(`${text} {amount}`, { amount: NUMBER }, ({ amount }, context) =>
    isInRange(amount + offset, context) ? { amount: amount + offset, bound } : null,
  );
}

export const THRESHOLD: Slot<Threshold> = {
  parser: either(
    pattern('{amount} {bound}', { amount: NUMBER, bound: BOUND }),
    bounded('at least', 'OR_MORE', 0),
    bounded('(at most|no more than)', 'OR_LESS', 0),
    bounded('(more than|greater than|over|above)', 'OR_MORE', 1),
    bounded('(less than|lower than|under|below)', 'OR_LESS', -1),
  ),
  placeholder: 'N or more',
  schema: z.strictObject({ amount: z.int().min(0).max(99), bound: z.enum(['OR_MORE', 'OR_LESS']) }),
  print: ({ amount, bound }) => `${amount} ${bound === 'OR_MORE' ? 'or more' : 'or less'}`,
};

/** A threshold around a unit, in either order: "3 or less Memory", or "3 Memory or less". */
export function thresholdOf(unit: string): Parser<Threshold> {
  return either(
    wording(`{threshold} ${unit}`, { threshold: THRESHOLD.parser }, ({ threshold }) => threshold),
    wording(`{amount} ${unit} {bound}`, { amount: NUMBER, bound: BOUND }, (threshold) => threshold),
  );
}

export function meets(value: number, { amount, bound }: Threshold): boolean {
  return bound === 'OR_MORE' ? value >= amount : value <= amount;
}

/** Null where that would be out of range. */
function oppositeOf({ amount, bound }: Threshold): Threshold | null {
  if (bound === 'OR_MORE') return amount > 0 ? { amount: amount - 1, bound: 'OR_LESS' } : null;
  return amount < 99 ? { amount: amount + 1, bound: 'OR_MORE' } : null;
}

/** A condition with the opposite threshold. */
export function withOpposite<T extends { threshold: Threshold }>(condition: T): T | null {
  const threshold = oppositeOf(condition.threshold);
  return threshold && { ...condition, threshold };
}
