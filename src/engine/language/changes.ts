import { z } from 'zod';
import { CARD_KINDS, type ProcessSentence } from '../cards/card.js';
import type { Filter } from '../cards/selector.js';
import type { Context } from '../syntax/context.js';
import {
  checked,
  either,
  loosely,
  map,
  repeat,
  succeed,
  withContext,
  type Parser,
  type Rule,
} from '../syntax/parser.js';
import { alsoMeans, means, pattern, wording } from '../syntax/pattern.js';
import { Table, type Slot, type Syntax } from '../syntax/table.js';
import { PROGRAMS_LIKE } from './descriptions.js';
import { AMOUNT, NUMBER, SIGNED_AMOUNT } from './numbers.js';
import { TRAIT_TABLE, TRAITS, type Trait } from './traits.js';

/* What a step can give a Program, and a lasting sentence can say that it has. */

export type BlockLimit =
  | { readonly type: 'CANNOT_BE_BLOCKED_BY'; readonly filter: Filter }
  | { readonly type: 'CANNOT_BLOCK_SOME'; readonly filter: Filter }
  | { readonly type: 'MAX_BLOCKED'; readonly amount: number };

export type Change =
  | { readonly type: 'MEMORY'; readonly amount: number }
  | { readonly type: 'DAMAGE'; readonly amount: number }
  | { readonly type: 'TRAIT'; readonly trait: Trait }
  | BlockLimit
  | { readonly type: 'PROCESS'; readonly sentence: ProcessSentence };

export type Duration = 'THIS_TURN' | 'YOUR_NEXT_TURN' | 'FOR_GOOD';

export const MAX_CHANGES = 4;

type KindOf<Type extends Change['type']> = Syntax<Extract<Change, { type: Type }>, Change>;

/** A Process can be given by a Process, so this slot is filled in by the grammar of sentences, which imports this file. */
export const quoted: { process?: Slot<ProcessSentence> } = {};

function quotedProcess(): Slot<ProcessSentence> {
  if (quoted.process === undefined) throw new Error('The grammar of sentences has not been loaded.');
  return quoted.process;
}

function ruleAgainstGiving(trait: Trait, { part }: Context): Rule | null {
  const { givenBy, phrase } = TRAIT_TABLE.kindOf(trait);
  if (givenBy.includes(part)) return null;
  const how = givenBy.length > 0 ? 'by a lasting sentence; give it in a step' : "; it can only be a card's own trait";
  return { code: 'CANNOT_BE_GIVEN', message: `"${phrase}" cannot be given ${how}.`.replace(' ;', ';') };
}

/** Any Program may be given any trait, whether or not its kind can use it. */
const GIVEN_TRAIT: Parser<Trait> = checked(
  withContext(
    { kinds: CARD_KINDS, inQuotes: true },
    map(TRAIT_TABLE.parser, ([trait]) => trait?.type ?? null),
  ),
  ruleAgainstGiving,
);

const offeredTraits = (['STEP', 'LASTING'] as const).map((part) =>
  TRAIT_TABLE.kinds.filter(({ givenBy }) => givenBy.includes(part)).map(({ phrase }) => phrase),
);

/** Reads every trait, so as to name the rule against one, but offers only those that can be given. */
const TRAIT_SLOT: Slot<Trait> = {
  parser: (reader, at) => {
    const matches = GIVEN_TRAIT({ ...reader, offered: false }, at);
    offers[reader.context.part === 'STEP' ? 0 : 1]?.(reader, at);
    return matches;
  },
  placeholder: 'trait',
  schema: z.enum(TRAITS),
  print: (trait) => TRAIT_TABLE.kindOf(trait).phrase,
};
const offers = offeredTraits.map((phrases) => either(...phrases.map((phrase) => pattern(phrase))));

const BLOCK_LIMIT_KINDS: [KindOf<'CANNOT_BE_BLOCKED_BY'>, KindOf<'CANNOT_BLOCK_SOME'>, KindOf<'MAX_BLOCKED'>] = [
  {
    type: 'CANNOT_BE_BLOCKED_BY',
    phrase: 'Cannot be blocked by {filter}',
    slots: { filter: PROGRAMS_LIKE },
    wordings: [
      wording(
        '(can (only be blocked|be blocked only)|cannot be blocked except) by {filter}',
        { filter: PROGRAMS_LIKE.parser },
        ({ filter }) => {
          const others = allOthers(filter);
          return others && { type: 'CANNOT_BE_BLOCKED_BY', filter: others };
        },
      ),
    ],
    meaning: 'No Anti-Virus that fits may block this Virus.',
    kinds: ['VIRUS'],
  },
  {
    type: 'CANNOT_BLOCK_SOME',
    phrase: 'Cannot block {filter}',
    slots: { filter: PROGRAMS_LIKE },
    wordings: [
      wording('can (only block|block only) {filter}', { filter: PROGRAMS_LIKE.parser }, ({ filter }) => {
        const others = allOthers(filter);
        return others && { type: 'CANNOT_BLOCK_SOME', filter: others };
      }),
    ],
    meaning: 'This Anti-Virus may block no Virus that fits.',
    kinds: ['ANTI_VIRUS'],
  },
  {
    type: 'MAX_BLOCKED',
    phrase: 'Cannot block more than {amount} Virus(es)',
    slots: { amount: AMOUNT },
    wordings: [
      '(cannot block more than|can (only block|block (only|at most|up to))) {amount} Virus [each turn|at a time|at once]',
    ],
    meaning: 'This Anti-Virus blocks at most N of the attackers.',
    kinds: ['ANTI_VIRUS'],
  },
];

/** The Programs that a tag, or a limit of Memory, rules out. Null if the filter says more than that. */
function allOthers({ kind, tag, notTag, minMemory, maxMemory }: Filter): Filter | null {
  if (notTag !== undefined) return null;
  if (tag !== undefined) return (minMemory ?? maxMemory) === null ? { kind, maxMemory: null, notTag: tag } : null;
  if (maxMemory === null) return minMemory && minMemory > 1 ? { kind, maxMemory: minMemory - 1 } : null;
  return minMemory === undefined && maxMemory < 9 ? { kind, maxMemory: null, minMemory: maxMemory + 1 } : null;
}

/** These can also be sentences of their own, like traits. */
export const BLOCK_LIMIT_TABLE = new Table<BlockLimit, (typeof BLOCK_LIMIT_KINDS)[number]>(BLOCK_LIMIT_KINDS);

const ANY_BLOCK_LIMIT = withContext({ kinds: CARD_KINDS }, BLOCK_LIMIT_TABLE.parser);

const OTHER_KINDS: [KindOf<'MEMORY'>, KindOf<'DAMAGE'>, KindOf<'TRAIT'>, KindOf<'PROCESS'>] = [
  {
    type: 'MEMORY',
    phrase: '{amount} Memory',
    slots: { amount: SIGNED_AMOUNT },
    wordings: ['an (additional|extra) {amount} Memory'],
    meaning: 'Added to its Memory, which never counts as less than 0.',
  },
  {
    type: 'DAMAGE',
    phrase: '{amount} Critical Damage',
    slots: { amount: SIGNED_AMOUNT },
    meaning: 'Added to the 1 that a Virus deals when it attacks unblocked.',
  },
  {
    type: 'TRAIT',
    phrase: '"{trait}"',
    slots: { trait: TRAIT_SLOT },
    wordings: ['" [this] {trait} [.] "', '{trait}'],
    meaning: 'A trait, or a limit on blocking. A Program holds at most 8 limits from steps.',
  },
  {
    type: 'PROCESS',
    phrase: '"{sentence}"',
    slots: {
      sentence: {
        // Text inside given text is never read, so quotation marks cannot nest without end.
        parser: (reader, at) => (reader.context.inQuotes ? [] : quotedProcess().parser(reader, at)),
        placeholder: 'When …: …',
        schema: z.lazy(() => quotedProcess().schema),
        print: (sentence) => quotedProcess().print(sentence),
      },
    },
    wordings: ['"{sentence} . "'],
    meaning: 'A triggered Process. Only a step can give one, and a Program holds at most 4.',
    forbidden: ({ part }) =>
      part === 'LASTING'
        ? {
            code: 'CANNOT_BE_GIVEN',
            message:
              'Only a printed step can give a Process. A lasting sentence cannot, but a trigger can watch other cards, as in "When another friendly Virus is Terminated: draw 1".',
          }
        : null,
    unoffered: () => true,
  },
];

export const CHANGE_TABLE = new Table<Exclude<Change, BlockLimit>, (typeof OTHER_KINDS)[number]>(OTHER_KINDS);

export function isBlockLimit(change: Change): change is BlockLimit {
  return change.type === 'CANNOT_BE_BLOCKED_BY' || change.type === 'CANNOT_BLOCK_SOME' || change.type === 'MAX_BLOCKED';
}

export function printChange(change: Change): string {
  return isBlockLimit(change) ? `"${BLOCK_LIMIT_TABLE.print(change)}"` : CHANGE_TABLE.print(change);
}

export function printChanges(changes: readonly Change[]): string {
  return changes.map(printChange).join(' and ');
}

const CHANGE = either<readonly Change[]>(
  CHANGE_TABLE.parser,
  map(pattern('" {limits} "', { limits: ANY_BLOCK_LIMIT }), ({ limits }) => limits),
  wording('" [this] {limits} [.] "', { limits: ANY_BLOCK_LIMIT }, ({ limits }) => limits),
);

function numbered(text: string, type: 'MEMORY' | 'DAMAGE', amountOf: (said: number) => number): Parser<Change[]> {
  return wording(text, { amount: AMOUNT.parser }, ({ amount }) =>
    amountOf(amount) === 0 ? null : [{ type, amount: amountOf(amount) }],
  );
}

/** What a designer says of a Program, verb and all: "gets +1 Memory", or "can't be blocked". */
const PREDICATE = either<readonly Change[]>(
  wording('[each|also] (get|gain|has|have) {changes}', { changes: CHANGE }, ({ changes }) => changes),
  loosely(map(GIVEN_TRAIT, (trait) => [{ type: 'TRAIT', trait }])),
  loosely(ANY_BLOCK_LIMIT),
  alsoMeans('cannot (attack or block|block or attack)', [
    { type: 'TRAIT', trait: 'CANNOT_ATTACK' },
    { type: 'TRAIT', trait: 'CANNOT_BLOCK' },
  ]),
  numbered('(get|gain) {amount} Memory', 'MEMORY', (amount) => amount),
  numbered('(lose {amount} Memory|has {amount} less Memory)', 'MEMORY', (amount) => -amount),
  numbered(
    'deal {amount} [Critical] damage instead of (1|one) [when it attack|when unblocked]',
    'DAMAGE',
    (amount) => amount - 1,
  ),
  wording(
    'deal {amount} (additional|extra|more) [Critical] damage',
    { amount: either(NUMBER, means('an', 1)) },
    ({ amount }) => [{ type: 'DAMAGE', amount }],
  ),
  wording('deal {amount} [Critical] damage', { amount: SIGNED_AMOUNT.parser }, ({ amount }) => [
    { type: 'DAMAGE', amount },
  ]),
  alsoMeans('deal double [Critical] damage', [{ type: 'DAMAGE', amount: 1 }]),
);

const AND = either(pattern('and'), alsoMeans(', [and]', {}));

function listOf(first: Parser<readonly Change[]>, next: Parser<readonly Change[]>): Parser<readonly Change[]> {
  const more = map(pattern('{and} {changes}', { and: AND, changes: next }), ({ changes }) => changes);
  return repeat(
    first,
    (some) => (reader, at) =>
      some.length < MAX_CHANGES
        ? map(more, (others) => (some.length + others.length > MAX_CHANGES ? null : [...some, ...others]))(
            { ...reader, offered: false },
            at,
          )
        : [],
    printChanges,
  );
}

export const CHANGES: Slot<readonly Change[]> = {
  parser: listOf(CHANGE, CHANGE),
  placeholder: 'a change',
  schema: z.array(z.union([CHANGE_TABLE.schema(), BLOCK_LIMIT_TABLE.schema()])).max(MAX_CHANGES),
  print: printChanges,
};

export const PREDICATES = listOf(PREDICATE, either(PREDICATE, CHANGE));

export const DURATION_WORDS: Readonly<Record<Duration, string>> = {
  THIS_TURN: 'this turn',
  YOUR_NEXT_TURN: 'until your next turn',
  FOR_GOOD: '',
};

export const STATED_DURATION = either<Duration>(
  means(DURATION_WORDS.THIS_TURN, 'THIS_TURN'),
  means(DURATION_WORDS.YOUR_NEXT_TURN, 'YOUR_NEXT_TURN'),
  alsoMeans(
    '(until [the] end of [the|this] turn|for [the rest of] (the|this) turn|until the turn end|this turn [if able|only])',
    'THIS_TURN',
  ),
  alsoMeans(
    "(until the (start|beginning) of your next turn|(during|on|in|until the end of) (your opponent's|their) next turn)",
    'YOUR_NEXT_TURN',
  ),
  alsoMeans('(permanently|for good|for the rest of the (game|match))', 'FOR_GOOD'),
);

export const DURATION: Slot<Duration> = {
  parser: either(STATED_DURATION, succeed<Duration>('FOR_GOOD')),
  placeholder: '',
  schema: z.enum(['THIS_TURN', 'YOUR_NEXT_TURN', 'FOR_GOOD']),
  print: (until) => (until === 'FOR_GOOD' ? '' : ` ${DURATION_WORDS[until]}`),
};

/** The changes with their first number multiplied, or null if they have none. */
export function multiplyChanges(changes: readonly Change[], times: number): Change[] | null {
  const place = changes.findIndex(({ type }) => type === 'MEMORY' || type === 'DAMAGE');
  const first = changes[place];
  return first && 'amount' in first ? changes.with(place, { ...first, amount: first.amount * times }) : null;
}

/** A rough guess, for the bot, of what changes are worth to the Host of a Program of this kind. */
export function worthOfChanges(changes: readonly Change[], isVirus: boolean): number {
  return changes.reduce((total, change) => {
    if (change.type === 'MEMORY') return total + change.amount * (isVirus ? -0.15 : 0.4);
    if (change.type === 'DAMAGE') return total + (isVirus ? change.amount : 0);
    if (change.type === 'TRAIT') return total + TRAIT_TABLE.kindOf(change.trait).worth;
    return total + (change.type === 'CANNOT_BLOCK_SOME' || change.type === 'MAX_BLOCKED' ? -0.3 : 0.7);
  }, 0);
}
