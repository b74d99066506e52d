import fc from 'fast-check';
import { seededRandom } from '../../src/bots/random.js';
import { type Card, CARD_KINDS, type CardKind, compileText } from '../../src/engine/index.js';
import { randomText, TAGS } from './random-text.js';

/** Mostly small, so that matches between random cards last long enough to be interesting. */
const memory = fc.oneof({ weight: 3, arbitrary: fc.integer({ min: 1, max: 3 }) }, fc.integer({ min: 1, max: 9 }));

export function arbitraryText(kind: CardKind): fc.Arbitrary<string> {
  return fc.noBias(fc.integer()).map((seed) => randomText(kind, seededRandom(seed)));
}

export function arbitraryCardOf(kind: CardKind): fc.Arbitrary<Card> {
  return fc.tuple(memory, fc.subarray(TAGS), arbitraryText(kind)).map(([value, tags, text]) => {
    const compiled = compileText(kind, text);
    if (!compiled.ok)
      throw new Error(`${kind} "${text}": ${compiled.mistakes.map(({ message }) => message).join(' ')}`);
    return { code: 'card', name: 'Card', kind, memory: value, tags, sentences: compiled.sentences };
  });
}

export const arbitraryCard: fc.Arbitrary<Card> = fc.oneof(...CARD_KINDS.map(arbitraryCardOf));

/** Cards with distinct codes (`card-1`, `card-2`, …) and names. */
export function arbitraryCards(minLength = 1, maxLength = 12): fc.Arbitrary<Card[]> {
  return fc
    .array(arbitraryCard, { minLength, maxLength })
    .map((cards) =>
      cards.map((card, i) => ({ ...card, code: `card-${String(i + 1)}`, name: `Card ${String(i + 1)}` })),
    );
}
