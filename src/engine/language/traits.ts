import { PROGRAM_KINDS } from '../cards/card.js';
import { Table, type Syntax } from '../syntax/table.js';

export interface TraitKind<Type extends string = string> extends Syntax<{ type: Type }> {
  /** Where it may be said besides a card's own text: given by a step, and by a lasting sentence. */
  readonly givenBy: readonly ('STEP' | 'LASTING')[];
  /** A rough guess, for the bot, of what it is worth to a Program's Host, in System Points. */
  readonly worth: number;
}

const ANYWHERE = ['STEP', 'LASTING'] as const;
const CHOSEN = 'cannot be (chosen|targeted|the target of)';

function trait<const Type extends string>(kind: Omit<TraitKind<Type>, 'slots'>): TraitKind<Type> {
  return { ...kind, slots: {} };
}

const KINDS = [
  trait({
    type: 'CANNOT_BE_BLOCKED',
    phrase: 'Cannot be blocked',
    wordings: ['[is|are|become] unblockable'],
    meaning: 'No Anti-Virus may block this Virus.',
    kinds: ['VIRUS'],
    givenBy: ANYWHERE,
    worth: 1.5,
  }),
  trait({
    type: 'CANNOT_ATTACK_WHEN_NEW',
    phrase: 'Cannot attack the turn it is uploaded',
    wordings: [
      'cannot attack [on|in|during] the turn [that] ((it|this) (is|was) uploaded|you (upload|uploaded) (it|this))',
    ],
    meaning: 'This Virus waits a turn.',
    kinds: ['VIRUS'],
    givenBy: [],
    worth: 0,
  }),
  trait({
    type: 'CANNOT_BLOCK',
    phrase: 'Cannot block',
    meaning: 'This Anti-Virus gives Memory but never blocks.',
    kinds: ['ANTI_VIRUS'],
    givenBy: ANYWHERE,
    worth: -0.7,
  }),
  trait({
    type: 'CANNOT_BE_CANCELLED',
    phrase: 'Cannot be Cancelled',
    meaning: 'A Cancel that answers this Input does nothing.',
    kinds: ['INPUT'],
    givenBy: [],
    worth: 0,
  }),
  trait({
    type: 'CANNOT_ATTACK',
    phrase: 'Cannot attack',
    meaning: 'This Virus never attacks.',
    kinds: ['VIRUS'],
    givenBy: ANYWHERE,
    worth: -1.6,
  }),
  trait({
    type: 'CANNOT_BE_TERMINATED',
    phrase: 'Cannot be Terminated',
    wordings: ['[is|are|become] indestructible'],
    meaning: 'Neither a Process nor an attack Terminates it. It can still be freed.',
    kinds: PROGRAM_KINDS,
    givenBy: ANYWHERE,
    worth: 1.5,
  }),
  trait({
    type: 'CANNOT_BE_CHOSEN',
    phrase: 'Cannot be chosen',
    wordings: [`${CHOSEN} [[by] (your opponent|(your opponent's|enemy) (card|effect|Process|Processes))]`],
    meaning: `The other Host's "a chosen" does not fit it while it is on a Desktop.`,
    kinds: PROGRAM_KINDS,
    givenBy: ANYWHERE,
    worth: 0.5,
  }),
  trait({
    type: 'CANNOT_BE_CHOSEN_BY_ENEMY_INPUTS',
    phrase: 'Cannot be chosen by enemy Inputs',
    wordings: [`${CHOSEN} [by] ((your opponent's|enemy|opposing) Input [card]|Input your opponent (control|activate))`],
    meaning: `"A chosen" on the other Host's Inputs does not fit it.`,
    kinds: PROGRAM_KINDS,
    givenBy: ANYWHERE,
    worth: 0.4,
  }),
  trait({
    type: 'CANNOT_BE_CHOSEN_BY_INPUTS',
    phrase: 'Cannot be chosen by Inputs',
    wordings: [`${CHOSEN} [by] Input [card]`],
    meaning: `"A chosen" on either Host's Inputs does not fit it.`,
    kinds: PROGRAM_KINDS,
    givenBy: ANYWHERE,
    worth: 0.3,
  }),
  trait({
    type: 'MUST_ATTACK',
    phrase: 'Must attack',
    wordings: ['must attack [(each|every) turn] [if able|if it can|if possible]', 'attack (each|every) turn if able'],
    meaning: 'If it may attack it does, whatever its Host sends, a pass included.',
    kinds: ['VIRUS'],
    givenBy: ANYWHERE,
    worth: -0.1,
  }),
  trait({
    type: 'SURVIVES_ONCE',
    phrase: 'Survives its first Termination each turn',
    wordings: [
      'the first time [each turn] [that] this would be Terminated [each turn] [,] (it is not [Terminated]|it survive|prevent (it|that)) [instead]',
    ],
    meaning: 'The first time in a turn that it would be Terminated, it is not.',
    kinds: PROGRAM_KINDS,
    givenBy: ANYWHERE,
    worth: 1.2,
  }),
  trait({
    type: 'LOSES_TEXT',
    phrase: 'Loses its text',
    wordings: [
      'lose (its|their|all [of] [its|their]) (text|ability|abilities|effect|Process|Processes)',
      '(is|are) silenced',
    ],
    meaning: 'Its printed text does nothing. What it has been given stays. Only a step can give this.',
    kinds: PROGRAM_KINDS,
    forbidden: ({ inQuotes }) =>
      inQuotes ? null : { code: 'WRONG_CARD_KIND', message: 'Only a step can make a Program lose its text.' },
    givenBy: ['STEP'],
    worth: -0.8,
  }),
];

export type Trait = (typeof KINDS)[number]['type'];

export const TRAIT_TABLE = new Table<{ type: Trait }, TraitKind>(KINDS);
export const TRAITS: readonly Trait[] = KINDS.map(({ type }) => type);
