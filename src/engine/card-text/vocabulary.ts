import { CARD_KINDS, KIND_NAMES, PROGRAM_KINDS, type CardKind } from '../cards/card.js';
import type { Picking, Whose } from '../cards/selector.js';
import { BLOCK_LIMIT_TABLE, CHANGE_TABLE } from '../language/changes.js';
import { CONDITION_TABLE } from '../language/conditions/index.js';
import { COUNT_TABLE } from '../language/counts.js';
import type { Noun } from '../language/descriptions.js';
import { LASTING_TABLE } from '../language/lasting-effects.js';
import { OPERATION_TABLE, type Operation } from '../language/operations/index.js';
import { PICK_WORDS } from '../language/selectors.js';
import { TRAIT_TABLE, type Trait } from '../language/traits.js';
import { TRIGGER_TABLE, type Trigger } from '../language/triggers/index.js';
import type { Term } from '../syntax/table.js';

export interface Vocabulary {
  readonly traits: readonly Term<Trait>[];
  readonly triggers: readonly Term<Trigger>[];
  readonly operations: readonly Term<Operation['type']>[];
  readonly picks: readonly Term<Picking>[];
  readonly sides: readonly Term<Whose>[];
  readonly nouns: readonly Term<Noun>[];
  readonly qualifiers: readonly Term[];
  /** What may stand around an operation, or after a trigger. */
  readonly clauses: readonly Term[];
  readonly conditions: readonly Term[];
  readonly counts: readonly Term[];
  readonly changes: readonly Term[];
  readonly blockLimits: readonly Term[];
  readonly lasting: readonly Term[];
}

function term<Id extends string>(
  id: Id,
  phrase: string,
  meaning: string,
  kinds: readonly CardKind[] = CARD_KINDS,
): Term<Id> {
  return { id, phrase, meaning, kinds };
}

function pick(id: Picking, meaning: string, kinds?: readonly CardKind[]): Term<Picking> {
  return term(id, PICK_WORDS[id], meaning, kinds);
}

export const VOCABULARY: Vocabulary = {
  traits: TRAIT_TABLE.terms,
  triggers: TRIGGER_TABLE.terms,
  operations: OPERATION_TABLE.terms,
  picks: [
    pick('THIS', 'This Program, while it is on a Desktop.', PROGRAM_KINDS),
    pick(
      'CHOSEN',
      'You choose it: an Input\'s target on activating, and any other when its step runs. "2 chosen" takes two.',
    ),
    pick('RANDOM', 'One of the cards that fit, at random. "2 random" takes two.'),
    pick('EVERY', 'All the cards that fit, at once.'),
    pick('LARGEST', 'The card that fits with the most Memory. A tie is broken at random.'),
    pick('SMALLEST', 'The card that fits with the least Memory. A tie is broken at random.'),
    pick('IT', 'What the Process last picked or created, or else the card that its trigger is about.'),
    pick('REST', 'What the Process last took with "every", less what it has picked since.'),
  ],
  sides: [
    term('FRIENDLY', 'friendly', 'Only cards on your Desktop, or in your other zones.'),
    term('ENEMY', 'enemy', 'Only cards of the opponent.'),
  ],
  nouns: [
    term('VIRUS', KIND_NAMES.VIRUS, 'A Virus, on a Desktop unless a place is named.'),
    term('ANTI_VIRUS', KIND_NAMES.ANTI_VIRUS, 'An Anti-Virus, on a Desktop unless a place is named.'),
    term('PROGRAM', 'Program', 'Any card on a Desktop.'),
    term('INPUT', KIND_NAMES.INPUT, 'An Input. It needs a place.'),
    term('FILE', 'File', 'Any card. It needs a place.'),
  ],
  qualifiers: [
    term('MAX_MEMORY', 'with Memory N or less', 'Only cards whose current Memory is at most N.'),
    term('RECYCLE_BIN', 'in the Recycle Bin', 'Cards in the Recycle Bin, not on the Desktop.'),
    term(
      'MIN_MEMORY',
      'with Memory N or more',
      'Only cards whose current Memory is at least N. There is also "exactly N".',
    ),
    term('TAG', 'tagged TAG', 'Only cards with this tag, in any letter case. There is also "not tagged TAG".'),
    term('OTHER', 'other', 'Before the noun: not the card whose text it is.'),
    term('ATTACKING', 'attacking', 'Before the noun: from the declaration until the attack lands.'),
    term('BLOCKING', 'blocking', 'Before the noun: from the block until the attack lands.'),
    term('BLOCKED', 'blocked', 'Before the noun: an attacker that has been blocked.'),
    term('CREATED', 'created', 'Before the noun: only Programs that a Process created.'),
    term('ARCHIVE', 'in the Archive', 'Cards that are out of play.'),
    term('HAND', 'in your Hand', `Also "your opponent's". A hidden place, which takes no side.`),
    term('DIRECTORY', 'in your Directory', `Also "your opponent's". A hidden place, which takes no side.`),
    term('TOP', 'in the top N of your Directory', `Also "your opponent's". Its order stays secret.`),
  ],
  clauses: [
    term('IF', 'if …,', 'Before an operation. If the condition is false, the rest of the sentence is skipped.'),
    term('MAY', 'you may', 'Before an operation. A "no" skips the rest of the sentence.'),
    term(
      'FOR_EACH',
      'for each …',
      'After an operation: multiplies its first N, by at most 99. A count of 0 skips the step.',
    ),
    term('MODES', 'choose one: …; or …', 'Two to four modes, of which you choose one when the Process runs.'),
    term(
      'ONCE_A_TURN',
      ', once a turn',
      'After a trigger: it starts its Process only the first time in a turn.',
      PROGRAM_KINDS,
    ),
    term('WHILE', 'While …,', 'Before a lasting sentence, which then holds only if the condition does.', PROGRAM_KINDS),
  ],
  conditions: CONDITION_TABLE.terms,
  counts: COUNT_TABLE.terms,
  changes: CHANGE_TABLE.terms,
  blockLimits: BLOCK_LIMIT_TABLE.terms,
  lasting: LASTING_TABLE.terms,
};
