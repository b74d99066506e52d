import {
  CARD_KINDS,
  type CardKind,
  type Operation,
  type Picking,
  type Selector,
  type Trait,
  type Trigger,
} from '../cards/card.js';

export const MAX_SENTENCES = 4;
export const MAX_OPERATIONS = 4;

export const KIND_NAMES: Readonly<Record<CardKind, string>> = {
  VIRUS: 'Virus',
  ANTI_VIRUS: 'Anti-Virus',
  INPUT: 'Input',
};

/** One piece of the language. In a phrase, N is a number from 1 to 9 and … is a choice of cards. */
export interface Term<Id extends string = string> {
  readonly id: Id;
  readonly phrase: string;
  readonly meaning: string;
  /** The kinds of card whose text may say it. */
  readonly kinds: readonly CardKind[];
}

export type Noun = CardKind | 'PROGRAM' | 'FILE';

export interface Vocabulary {
  readonly traits: readonly Term<Trait>[];
  readonly triggers: readonly Term<Trigger>[];
  readonly operations: readonly Term<Operation['type']>[];
  readonly picks: readonly Term<Picking>[];
  readonly sides: readonly Term<NonNullable<Selector['side']>>[];
  readonly nouns: readonly Term<Noun>[];
  readonly qualifiers: readonly Term<'MAX_MEMORY' | 'RECYCLE_BIN'>[];
}

const PROGRAMS: readonly CardKind[] = ['VIRUS', 'ANTI_VIRUS'];

function term<Id extends string>(
  id: Id,
  phrase: string,
  meaning: string,
  kinds: readonly CardKind[] = CARD_KINDS,
): Term<Id> {
  return { id, phrase, meaning, kinds };
}

/** The parser and the printer both take their words from here. */
export const VOCABULARY: Vocabulary = {
  traits: [
    term('CANNOT_BE_BLOCKED', 'Cannot be blocked', 'No Anti-Virus may block this Virus.', ['VIRUS']),
    term('CANNOT_ATTACK_WHEN_NEW', 'Cannot attack the turn it is uploaded', 'This Virus waits a turn.', ['VIRUS']),
    term('CANNOT_BLOCK', 'Cannot block', 'This Anti-Virus gives Memory but never blocks.', ['ANTI_VIRUS']),
    term('CANNOT_BE_CANCELLED', 'Cannot be Cancelled', 'A Cancel that answers this Input does nothing.', ['INPUT']),
  ],
  triggers: [
    term('UPLOADED', 'When uploaded', 'This Program has gone from the Hand to the Desktop.', PROGRAMS),
    term('TERMINATED', 'When Terminated', 'This Program was Terminated. Freeing Memory does not count.', PROGRAMS),
    term('END_PHASE', 'In your End Phase', "Its owner's turn is ending.", PROGRAMS),
    term('ATTACKS', 'When this attacks', 'This Virus was named as an attacker.', ['VIRUS']),
    term('BLOCKED', 'When this is blocked', 'An Anti-Virus has blocked this Virus.', ['VIRUS']),
    term('DEALS_DAMAGE', 'When this deals damage', 'This Virus attacked unblocked, and the attack landed.', ['VIRUS']),
    term('BLOCKS', 'When this blocks', 'This Anti-Virus was named as the blocker.', ['ANTI_VIRUS']),
  ],
  operations: [
    term('DEAL_DAMAGE', 'deal N Critical Damage', 'The opponent loses N System Points.'),
    term('TAKE_DAMAGE', 'take N Critical Damage', "This card's owner loses N System Points."),
    term('RESTORE', 'restore N System Points', "This card's owner regains N System Points, up to the starting value."),
    term('DRAW', 'draw N', "This card's owner draws N cards."),
    term('DELETE', 'Delete N at random', "N random cards go from the owner's Hand to the Recycle Bin."),
    term(
      'OPPONENT_DELETES',
      'your opponent Deletes N at random',
      "N random cards go from the opponent's Hand to the Recycle Bin.",
    ),
    term('CANCEL', 'Cancel the Input this answers', 'The Input below this one on the chain does nothing.', ['INPUT']),
    term('TERMINATE', 'Terminate …', 'Programs go from the Desktop to the Recycle Bin.'),
    term('BUFFER', 'Buffer …', "Programs, or Files in the Recycle Bin, return to their owner's Hand."),
    term('ARCHIVE', 'Archive …', 'Programs, or Files in the Recycle Bin, are removed from play.'),
    term('CHANGE_MEMORY', 'give … ±N Memory this turn', 'Programs gain (+) or lose (-) N Memory until the turn ends.'),
  ],
  picks: [
    term('THIS', 'this', 'This Program, while it is on the Desktop.', PROGRAMS),
    term('CHOSEN', 'a chosen', 'A target that the Host names on activating the Input.', ['INPUT']),
    term('RANDOM', 'a random', 'One of the cards that fit, at random.'),
    term('EVERY', 'every', 'All the cards that fit, at once.'),
    term('LARGEST', 'the largest', 'The card that fits with the most Memory. A tie is broken at random.'),
    term('SMALLEST', 'the smallest', 'The card that fits with the least Memory. A tie is broken at random.'),
  ],
  sides: [
    term('FRIENDLY', 'friendly', "Only cards of this card's owner."),
    term('ENEMY', 'enemy', 'Only cards of the opponent.'),
  ],
  nouns: [
    term('VIRUS', KIND_NAMES.VIRUS, 'A Virus, on the Desktop unless the Recycle Bin is named.'),
    term('ANTI_VIRUS', KIND_NAMES.ANTI_VIRUS, 'An Anti-Virus, on the Desktop unless the Recycle Bin is named.'),
    term('PROGRAM', 'Program', 'Any card on the Desktop.'),
    term('INPUT', KIND_NAMES.INPUT, 'An Input in the Recycle Bin.'),
    term('FILE', 'File', 'Any card in the Recycle Bin.'),
  ],
  qualifiers: [
    term('MAX_MEMORY', 'with Memory N or less', 'Only cards whose current Memory is at most N.'),
    term('RECYCLE_BIN', 'in the Recycle Bin', 'Cards in the Recycle Bin, not on the Desktop.'),
  ],
};

export function phraseOf<Id extends string>(terms: readonly Term<Id>[], id: Id): string {
  const found = terms.find((candidate) => candidate.id === id);
  if (!found) throw new Error(`Card text has no words for ${id}.`);
  return found.phrase;
}
