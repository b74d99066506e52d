import { z } from 'zod';
import { VOCABULARY, type Term, type Zone } from '../../engine/index.js';
import { enumShape, shape } from '../../platform/api/shapes.js';

function meanings<Value extends string>(terms: readonly Term<Value>[]): Record<Value, string> {
  const entries = terms.map(({ id, phrase, meaning }) => [id, `"${phrase}". ${meaning}`]);
  return Object.fromEntries(entries) as Record<Value, string>;
}

export const CardKind = enumShape('CardKind', 'What a card is.', {
  VIRUS: 'A Program that uses Memory, and attacks.',
  ANTI_VIRUS: 'A Program that gives Memory, and blocks.',
  INPUT: 'A card that is activated from the Hand, and runs once.',
});

export const Trait = enumShape('Trait', 'A standing rule of one card.', meanings(VOCABULARY.traits));
export const Trigger = enumShape('Trigger', 'What starts a Process.', meanings(VOCABULARY.triggers));

const Selector = shape('Selector', 'Which cards an operation acts on. For THIS, IT and REST only `pick` counts.', {
  pick: enumShape('SelectorPick', 'Which of the cards that fit are taken.', meanings(VOCABULARY.picks)),
  many: z.int().nullable().describe('How many different cards are chosen or taken at random. Null for one, or all.'),
  zone: enumShape<Zone>('SelectorZone', 'Where the cards lie.', {
    DESKTOP: 'On a Desktop.',
    RECYCLE_BIN: 'In a Recycle Bin.',
    ARCHIVE: 'In an Archive.',
    HAND: 'In the Hand that `side` names.',
    DIRECTORY: 'In the Directory that `side` names.',
  }),
  top: z.int().nullable().describe('Only this many cards from the top of the Directory. Null for all.'),
  side: enumShape('SelectorSide', 'Whose cards fit.', meanings(VOCABULARY.sides))
    .nullable()
    .describe("Null for either Host's."),
  other: z.boolean().describe('Whether the card whose text it is is left out.'),
  created: z.boolean().describe('Whether only created Programs fit.'),
  combat: enumShape('SelectorCombat', 'A part in the attack under way.', {
    ATTACKING: 'An attacker.',
    BLOCKING: 'The blocker.',
    BLOCKED: 'An attacker that has been blocked.',
  })
    .nullable()
    .describe('Null for any or none.'),
  kind: CardKind.nullable().describe('Null for any kind.'),
  noInput: z.boolean().describe('Whether Inputs are left out, where `kind` is null.'),
  tag: z.string().nullable().describe('A tag that the cards must have. Null for any.'),
  notTag: z.string().nullable().describe('A tag that the cards must not have.'),
  minMemory: z.int().nullable().describe('The least Memory that fits. Null for any.'),
  maxMemory: z.int().nullable().describe('The most Memory that fits. Null for any.'),
});

const Operation = shape('Operation', 'One step of a Process.', {
  type: enumShape('OperationType', 'What an operation does.', meanings(VOCABULARY.operations)),
  text: z.string().describe('The step in words.'),
  amount: z.int().nullable().describe('Its number, if it has one. Below 0 only for `CHANGE_MEMORY`.'),
  selector: Selector.nullable().describe('The cards that it acts on, if any.'),
  condition: z.string().nullable().describe('What must hold, in words, or the rest of the sentence is skipped.'),
  optional: z.boolean().describe('Whether it says "you may".'),
  forEach: z.string().nullable().describe('What its number is multiplied by, in words.'),
});

const Mode = shape('Mode', 'One of the things that a Host may choose for a Process to do.', {
  operations: z.array(Operation).describe('In the order in which they run.'),
});

const Process = shape('Process', "A sentence of a card's text that does something.", {
  text: z.string().describe('The sentence.'),
  trigger: Trigger.nullable().describe(
    'Null on an Input, whose sentences run in order when it resolves, and for a sentence that goes on from the one before.',
  ),
  oncePerTurn: z.boolean().describe('Whether its trigger says "once a turn".'),
  operations: z.array(Operation).describe('In the order in which they run. Empty if it has modes.'),
  modes: z.array(Mode).describe('Those of "choose one".'),
});

export const Behaviour = z.object({
  traits: z.array(Trait).describe('The traits in the text, compiled.'),
  processes: z.array(Process).describe('The Processes in the text, compiled, in order.'),
  lasting: z.array(z.string()).describe('The sentences that hold for as long as the card is on a Desktop.'),
  keywords: z.array(z.string()).describe('The keywords in the text. What they mean is spelt out in the fields above.'),
});
export type Behaviour = z.infer<typeof Behaviour>;
