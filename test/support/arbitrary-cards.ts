import fc from 'fast-check';
import {
  type Card,
  CARD_KINDS,
  type CardKind,
  type Operation,
  type Selector,
  type Sentence,
  type Trait,
  type Trigger,
} from '../../src/engine/cards/card.js';

// Restated from the rules, not read from the vocabulary, so that a slip in either one fails a test.
const TRAITS: Record<CardKind, Trait[]> = {
  VIRUS: ['CANNOT_BE_BLOCKED', 'CANNOT_ATTACK_WHEN_NEW'],
  ANTI_VIRUS: ['CANNOT_BLOCK'],
  INPUT: ['CANNOT_BE_CANCELLED'],
};
const TRIGGERS: Record<CardKind, (Trigger | null)[]> = {
  VIRUS: ['UPLOADED', 'TERMINATED', 'END_PHASE', 'ATTACKS', 'BLOCKED', 'DEALS_DAMAGE'],
  ANTI_VIRUS: ['UPLOADED', 'TERMINATED', 'END_PHASE', 'BLOCKS'],
  INPUT: [null],
};
const THIS: Selector = { pick: 'THIS', zone: 'DESKTOP', side: null, kind: null, maxMemory: null };

/** Mostly small, so that matches between random cards last long enough to be interesting. */
const n = fc.oneof({ weight: 3, arbitrary: fc.integer({ min: 1, max: 3 }) }, fc.integer({ min: 1, max: 9 }));

const record = <T>(model: { [K in keyof T]: fc.Arbitrary<T[K]> }) => fc.record<T>(model, { noNullPrototype: true });

function selector(kind: CardKind, zone: Selector['zone']) {
  const chosen = kind === 'INPUT' ? (['CHOSEN', 'CHOSEN'] as const) : [];
  const inputs = zone === 'RECYCLE_BIN' ? (['INPUT'] as const) : [];
  return record<Selector>({
    pick: fc.constantFrom('RANDOM', 'EVERY', 'LARGEST', 'SMALLEST', ...chosen),
    zone: fc.constant(zone),
    side: fc.constantFrom(null, 'FRIENDLY', 'ENEMY'),
    kind: fc.constantFrom(null, 'VIRUS', 'ANTI_VIRUS', ...inputs),
    maxMemory: fc.oneof(fc.constant(null), n),
  });
}

function operation(kind: CardKind, trigger: Trigger | null): fc.Arbitrary<Operation> {
  const others = selector(kind, 'DESKTOP');
  const programs = kind === 'INPUT' || trigger === 'TERMINATED' ? others : fc.oneof(others, others, fc.constant(THIS));
  const counted = record({
    type: fc.constantFrom('DEAL_DAMAGE', 'TAKE_DAMAGE', 'RESTORE', 'DRAW', 'DELETE', 'OPPONENT_DELETES'),
    amount: n,
  });
  return fc.oneof(
    { weight: 3, arbitrary: counted },
    record({ type: fc.constantFrom('TERMINATE', 'BUFFER', 'ARCHIVE'), selector: programs }),
    record({ type: fc.constantFrom('BUFFER', 'ARCHIVE'), selector: selector(kind, 'RECYCLE_BIN') }),
    record({
      type: fc.constant('CHANGE_MEMORY'),
      selector: programs,
      amount: fc.oneof(
        n,
        n.map((loss) => -loss),
      ),
    }),
    { weight: kind === 'INPUT' ? 1 : 0, arbitrary: fc.constant({ type: 'CANCEL' } as const) },
  );
}

/** The compiled text of a valid card of this kind, drawn from the whole grammar. */
export function arbitrarySentences(kind: CardKind): fc.Arbitrary<Sentence[]> {
  const trait = record({ type: fc.constant('TRAIT'), trait: fc.constantFrom(...TRAITS[kind]) });
  const processes = TRIGGERS[kind].map((trigger) =>
    record({
      type: fc.constant('PROCESS'),
      trigger: fc.constant(trigger),
      operations: fc.array(operation(kind, trigger), { minLength: 1, maxLength: 4 }),
    }),
  );
  return fc.array(fc.oneof(trait, { weight: 4, arbitrary: fc.oneof(...processes) }), { maxLength: 4 });
}

export function arbitraryCardOf(kind: CardKind): fc.Arbitrary<Card> {
  return record<Card>({
    code: fc.constant('card'),
    name: fc.constant('Card'),
    kind: fc.constant(kind),
    memory: n,
    sentences: arbitrarySentences(kind),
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
