import { z } from 'zod';
import { type Term, VOCABULARY } from '../../engine/index.js';
import { connection, PageArgs } from '../../platform/api/paging.js';
import { enumShape, Id, identifier, shape } from '../../platform/api/shapes.js';
import { CARD_LIMITS } from './check-card.js';

function meanings<Value extends string>(terms: readonly Term<Value>[]): Record<Value, string> {
  const entries = terms.map(({ id, phrase, meaning }) => [id, `"${phrase}". ${meaning}`]);
  return Object.fromEntries(entries) as Record<Value, string>;
}

export const CardCode = identifier(
  z.string().trim().toLowerCase().max(CARD_LIMITS.code).describe("A card's code, which never changes."),
);

export const CardKind = enumShape('CardKind', 'What a card is.', {
  VIRUS: 'A Program that uses Memory, and attacks.',
  ANTI_VIRUS: 'A Program that gives Memory, and blocks.',
  INPUT: 'A card that is activated from the Hand, and runs once.',
});

export const Trait = enumShape('Trait', 'A standing rule of one card.', meanings(VOCABULARY.traits));
export const Trigger = enumShape('Trigger', "What starts a Program's Process.", meanings(VOCABULARY.triggers));

const Selector = shape('Selector', 'Which cards an operation acts on.', {
  pick: enumShape('SelectorPick', 'Which of the cards that fit are taken.', meanings(VOCABULARY.picks)),
  zone: enumShape('SelectorZone', 'Where the cards lie.', {
    DESKTOP: 'On a Desktop.',
    RECYCLE_BIN: 'In a Recycle Bin.',
  }),
  side: enumShape('SelectorSide', 'Whose cards fit.', meanings(VOCABULARY.sides))
    .nullable()
    .describe("Null for either Host's."),
  kind: CardKind.nullable().describe('Null for any kind.'),
  maxMemory: z.int().nullable().describe('The most Memory that fits. Null for any.'),
});

const Operation = shape('Operation', 'One step of a Process.', {
  type: enumShape('OperationType', 'What an operation does.', meanings(VOCABULARY.operations)),
  text: z.string().describe('The step in words.'),
  amount: z.int().nullable().describe('Its number, if it has one. Below 0 only for `CHANGE_MEMORY`.'),
  selector: Selector.nullable().describe('The cards that it acts on, if any.'),
});

const Process = shape('Process', "A sentence of a card's text that does something.", {
  trigger: Trigger.nullable().describe('Null on an Input, whose Processes run in order when it resolves.'),
  operations: z.array(Operation).describe('In the order in which they run.'),
});

export const Behaviour = z.object({
  traits: z.array(Trait).describe('The traits in the text, compiled.'),
  processes: z.array(Process).describe('The Processes in the text, compiled, in order.'),
});
export type Behaviour = z.infer<typeof Behaviour>;

export const Card = shape('Card', 'One revision of a card. `id` differs between revisions; `code` never changes.', {
  id: Id,
  code: CardCode,
  name: z.string().describe('Unique within a release.'),
  kind: CardKind,
  memory: z.int().describe('What a Virus uses, an Anti-Virus gives, or an Input costs.'),
  text: z.string().describe('What the card does, in printed spelling. It may be empty.'),
  flavour: z.string().nullable().describe('Words that have no effect on play.'),
  imageUrl: z.string().nullable().describe('The address of its picture, which this server never fetches.'),
  setName: z.string().nullable().describe('The set that it belongs to.'),
  retired: z.boolean().describe('A retired card can still be read, but no new match can use it.'),
  ...Behaviour.shape,
});
export type Card = z.infer<typeof Card>;

export const CardConnection = connection('Card', Card, 'One page of cards, by name.');

export const CardSearch = PageArgs.extend({
  search: z.string().max(200).nullish().describe('Words that must all be in the name, code or text, in any case.'),
  kind: CardKind.nullish().describe('Only cards of this kind.'),
  memory: z.int32().nullish().describe('Only cards with this Memory.'),
  setName: z.string().max(CARD_LIMITS.setName).nullish().describe('Only cards of this set, in any letter case.'),
  includeRetired: z.boolean().nullish().describe('Retired cards are left out unless this is true.'),
});
export type CardSearch = z.infer<typeof CardSearch>;
