import { z } from 'zod';
import { CARD_KINDS, KIND_NAMES, type CardKind } from '../cards/card.js';
import type { Description, Filter, Group, Whose } from '../cards/selector.js';
import {
  either,
  inContext,
  loosely,
  map,
  memoised,
  optional,
  repeat,
  succeed,
  unoffered,
  type Parser,
} from '../syntax/parser.js';
import { alsoMeans, means, pattern, wording } from '../syntax/pattern.js';
import type { Slot } from '../syntax/table.js';
import { endsInS } from '../syntax/tokens.js';
import { NUMBER, THRESHOLD, thresholdOf, type Threshold } from './numbers.js';
import { BARE_TAG, NON_TAG, TAG, TAG_SCHEMA } from './tags.js';

/* What a card is: "other friendly attacking Virus tagged Worm with Memory 2 or less". */

export type Noun = CardKind | 'PROGRAM' | 'FILE';

type Limit = Pick<Filter, 'minMemory'> & Partial<Pick<Filter, 'maxMemory'>>;

/** What has been said of some cards, piece by piece. */
export interface Parts extends Partial<
  Pick<Group, 'other' | 'created' | 'combat' | 'tag' | 'notTag' | 'zone' | 'top'>
> {
  readonly side?: Whose;
  readonly noun?: Noun | 'VIRUS_OR_ANTI_VIRUS';
  readonly plural?: boolean;
  readonly limit?: Limit;
  /** Whose place it is. */
  readonly whose?: Whose;
  /** Whether the place was given with "from". */
  readonly from?: true;
  /** Whether the cards are "from the top of" a Directory, so that their number says how many. */
  readonly fromTop?: true;
  /** A pick that follows the noun, such as "at random". */
  readonly pick?: 'RANDOM' | 'LARGEST' | 'SMALLEST';
}

export const OTHER = means<Parts>('other', { other: true });
export const SIDE = either<Parts>(means('friendly', { side: 'FRIENDLY' }), means('enemy', { side: 'ENEMY' }));
export const COMBAT = either<Parts>(
  means('attacking', { combat: 'ATTACKING' }),
  means('blocking', { combat: 'BLOCKING' }),
  unoffered(means('blocked', { combat: 'BLOCKED' })),
);

export const CREATED = unoffered(means<Parts>('created', { created: true }));

function noun(text: string, value: Parts['noun']): Parser<Parts> {
  const parser = pattern(text);
  return (reader, at) =>
    parser(reader, at).map(({ end }) => ({
      value: { noun: value, plural: reader.tokens.slice(at, end).some(endsInS) },
      end,
    }));
}

export const PROGRAM_NOUN = either(
  noun('Virus', 'VIRUS'),
  noun('Anti-Virus', 'ANTI_VIRUS'),
  noun('Program', 'PROGRAM'),
);
export const FILE_NOUN = either(
  noun('Input', 'INPUT'),
  noun('File', 'FILE'),
  unoffered(noun('Virus or Anti-Virus', 'VIRUS_OR_ANTI_VIRUS')),
);

const TAGGED: Parser<Parts> = pattern('tagged {tag}', { tag: TAG });
const NOT_TAGGED: Parser<Parts> = unoffered(pattern('not tagged {notTag}', { notTag: TAG }));

function limitOf({ amount, bound }: Threshold): Parts {
  return { limit: bound === 'OR_LESS' ? { maxMemory: amount } : { minMemory: amount } };
}

function exactly({ amount }: { amount: number }): Parts {
  return { limit: { minMemory: amount, maxMemory: amount } };
}

const LIMIT = either(
  map(pattern('with Memory {threshold}', { threshold: THRESHOLD.parser }), ({ threshold }) => limitOf(threshold)),
  unoffered(map(pattern('with Memory exactly {amount}', { amount: NUMBER }), exactly)),
);

/** Each of these may be left out, but they keep their order. */
export function inOrder(...parsers: readonly Parser<Parts | undefined>[]): Parser<Parts> {
  const slots = Object.fromEntries(parsers.entries());
  const text = parsers.map((_, place) => `{${place}}`).join(' ');
  return map(pattern(text, slots), (parts) => Object.assign({}, ...Object.values(parts)) as Parts);
}

export const TAG_AND_LIMIT = inOrder(optional(TAGGED), optional(NOT_TAGGED), optional(LIMIT));

/** Null if the two say different things of the same matter. */
export function merged(some: Parts, more: Parts): Parts | null {
  return Object.keys(more).some((key) => key in some) ? null : { ...some, ...more };
}

const ADJECTIVE = either<Parts>(
  OTHER,
  SIDE,
  COMBAT,
  CREATED,
  map(NON_TAG, (notTag) => ({ notTag })),
  means('(your|allied) [own]', { side: 'FRIENDLY' }),
  means("(your opponent's|opponent's|opposing|their)", { side: 'ENEMY' }),
  map(pattern('{amount} [-] Memory', { amount: NUMBER }), exactly),
);

const LOOSE_NOUN = either<Parts>(
  PROGRAM_NOUN,
  FILE_NOUN,
  noun('card', 'FILE'),
  noun('Virus (card|Program|File)', 'VIRUS'),
  noun('Anti-Virus (card|Program|File)', 'ANTI_VIRUS'),
  noun('Input (card|File)', 'INPUT'),
  noun('(Virus and Anti-Virus|Anti-Virus (and|or) Virus|Virus or Anti-Virus card|Program card)', 'VIRUS_OR_ANTI_VIRUS'),
);

const TOKEN = map(noun('token', 'PROGRAM'), (parts): Parts => ({ ...parts, created: true }));

const LOOSE_HEAD = either<Parts>(
  LOOSE_NOUN,
  BARE_TAG,
  map(pattern('{bare} {noun}', { bare: BARE_TAG, noun: LOOSE_NOUN }), ({ bare, noun: parts }) =>
    bare.plural ? null : { ...parts, tag: bare.tag },
  ),
  TOKEN,
  map(pattern('{kind} {token}', { kind: either<Parts>(PROGRAM_NOUN, BARE_TAG), token: TOKEN }), ({ kind, token }) => ({
    ...token,
    ...kind,
    plural: token.plural,
  })),
  map(noun('attacker', 'VIRUS'), (parts): Parts => ({ ...parts, combat: 'ATTACKING' })),
);

const HAVING = '(with|that (has|have)|having)';
const COSTING = '(that cost|costing|with [a] [Memory] cost [of]|with [a] Memory [of]|whose Memory is|of Memory)';

const QUALIFIER = either<Parts>(
  TAGGED,
  NOT_TAGGED,
  LIMIT,
  means('([that] you control|under your control)', { side: 'FRIENDLY' }),
  means("([that] (your opponent control|they control|you do not control)|under your opponent's control)", {
    side: 'ENEMY',
  }),
  means('that (is|are) attacking', { combat: 'ATTACKING' }),
  means('other than this', { other: true }),
  map(
    pattern(`${COSTING} {threshold}`, { threshold: either(THRESHOLD.parser, thresholdOf('Memory')) }),
    ({ threshold }) => limitOf(threshold),
  ),
  map(pattern(`${HAVING} {threshold}`, { threshold: thresholdOf('Memory') }), ({ threshold }) => limitOf(threshold)),
  map(pattern(`${COSTING} {amount}`, { amount: NUMBER }), exactly),
  map(pattern(`${HAVING} [exactly] {amount} Memory`, { amount: NUMBER }), exactly),
);

function anyOf(start: Parser<Parts>, piece: Parser<Parts>): Parser<Parts> {
  return repeat(start, (some) => map(piece, (more) => merged(some, more)), JSON.stringify);
}

/** A description in a designer's words and order. `more` are further pieces that may follow the noun. */
export function looseParts(...more: readonly Parser<Parts>[]): Parser<Parts> {
  const start = pattern('{before} {head}', { before: anyOf(succeed({}), ADJECTIVE), head: memoised(LOOSE_HEAD) });
  return loosely(
    anyOf(
      map(start, ({ before, head }) => merged(before, head)),
      either(QUALIFIER, ...more),
    ),
  );
}

/** `amongInputs` is whether an Input could be meant, which "Program" must then rule out. */
export function filterOf({ noun: what, tag, notTag, limit }: Parts, amongInputs: boolean): Filter {
  const isProgram = what === 'PROGRAM' || what === 'VIRUS_OR_ANTI_VIRUS';
  return {
    kind: what === undefined || what === 'FILE' || isProgram ? null : what,
    maxMemory: null,
    ...(isProgram && amongInputs && { noInput: true }),
    ...(tag !== undefined && { tag }),
    ...(notTag !== undefined && { notTag }),
    ...limit,
  };
}

export function descriptionOf(parts: Parts, amongInputs: boolean): Description {
  return {
    side: parts.side ?? null,
    ...filterOf(parts, amongInputs),
    ...(parts.other && { other: true }),
    ...(parts.created && { created: true }),
  };
}

const memory = z.int().min(0).max(99);

export const FILTER_SCHEMA = z.strictObject({
  kind: z.enum(CARD_KINDS).nullable(),
  noInput: z.literal(true).optional(),
  tag: TAG_SCHEMA.optional(),
  notTag: TAG_SCHEMA.optional(),
  maxMemory: memory.nullable(),
  minMemory: memory.optional(),
});

export const DESCRIPTION_SCHEMA = FILTER_SCHEMA.extend({
  side: z.enum(['FRIENDLY', 'ENEMY']).nullable(),
  other: z.literal(true).optional(),
  created: z.literal(true).optional(),
});

/** `anyKind` is the noun for a filter that names no kind. */
export function printFilter(filter: Filter, anyKind: 'Program' | 'File', plural = false): string {
  const { kind, noInput, tag, notTag, minMemory, maxMemory } = filter;
  const name = kind ? KIND_NAMES[kind] : noInput ? 'Virus or Anti-Virus' : anyKind;
  const parts = [plural ? name.replace(/Virus/g, 'Viruses').replace(/(?<!s)$/, 's') : name];
  if (tag !== undefined) parts.push(`tagged ${tag}`);
  if (notTag !== undefined) parts.push(`not tagged ${notTag}`);
  if (minMemory === maxMemory) parts.push(`with Memory exactly ${minMemory}`);
  else if (maxMemory !== null) parts.push(`with Memory ${maxMemory} or less`);
  else if (minMemory !== undefined) parts.push(`with Memory ${minMemory} or more`);
  return parts.join(' ');
}

export function withArticle(words: string): string {
  if (words.startsWith('other ')) return `an${words}`;
  return `${/^[aeiou]/i.test(words) ? 'an' : 'a'} ${words}`;
}

const PLAIN_FILTER = inOrder(either(PROGRAM_NOUN, unoffered(FILE_NOUN)), TAG_AND_LIMIT);
const LOOSE_PARTS = looseParts();

function filterIn(amongInputs: boolean): Parser<Filter> {
  return inContext(({ loose }) =>
    map(loose ? LOOSE_PARTS : PLAIN_FILTER, (parts) =>
      (parts.side ?? parts.other ?? parts.created ?? parts.combat) ? null : filterOf(parts, amongInputs),
    ),
  );
}

/** "Anti-Viruses with Memory 2 or less". */
export const PROGRAMS_LIKE: Slot<Filter> = {
  parser: map(
    pattern('{article} {filter}', { article: optional(alsoMeans('(a|an|any)', true)), filter: filterIn(false) }),
    ({ filter }) => filter,
  ),
  placeholder: '…',
  schema: FILTER_SCHEMA,
  print: (filter) => printFilter(filter, 'Program', true),
};

/** "a Virus tagged Worm", wherever it is. */
export const A_CARD_LIKE: Slot<Filter> = {
  parser: map(pattern('(a|an) {filter}', { filter: filterIn(true) }), ({ filter }) => filter),
  placeholder: 'a …',
  schema: FILTER_SCHEMA,
  print: (filter) => withArticle(printFilter(filter, 'File').replace('Virus or Anti-Virus', 'Program')),
};

const WATCHED_ARTICLE = either<Parts>(
  means('a', {}),
  unoffered(means('an', {})),
  means('another', { other: true }),
  alsoMeans('(any|one of)', {}),
  alsoMeans('another (one of|of)', { other: true }),
);
const PLAIN_WATCHED = inOrder(optional(SIDE), optional(CREATED), PLAIN_FILTER);

/** "another friendly Virus", for a trigger to watch. */
export const WATCHED: Slot<Description> = {
  parser: map(
    pattern('{article} {parts}', {
      article: WATCHED_ARTICLE,
      parts: inContext(({ loose }) => (loose ? LOOSE_PARTS : PLAIN_WATCHED)),
    }),
    ({ article, parts }, { loose }) =>
      parts.combat || (loose && parts.noun === 'INPUT') ? null : descriptionOf({ ...parts, ...article }, false),
  ),
  placeholder: 'a …',
  schema: DESCRIPTION_SCHEMA,
  print: (watched) => withArticle([...adjectivesOf(watched), printFilter(watched, 'Program')].join(' ')),
};

export function adjectivesOf({ other, side, combat, created }: Description & Pick<Group, 'combat'>): string[] {
  return [other && 'other', side?.toLowerCase(), combat?.toLowerCase(), created && 'created'].filter(
    (word) => word !== undefined,
  );
}

/** A watching trigger whose last words say whose Program it is: "a Virus attacks you" watches an enemy one. */
export function watchedOf<T>(side: Whose, words: string, build: (watched: Description) => T): Parser<T> {
  return wording(`When {watched} ${words}`, { watched: WATCHED.parser }, ({ watched }) =>
    (watched.side ?? side) === side ? build({ ...watched, side }) : null,
  );
}

/** A watching trigger with its Host as the subject: "you upload a Virus" watches a friendly one. */
export function watchedBy<T>(verb: string, build: (watched: Description) => T): Parser<T> {
  const subject = either<Whose | 'ANY'>(
    means('you', 'FRIENDLY'),
    means('your opponent', 'ENEMY'),
    means('(a|any|either) Host', 'ANY'),
  );
  return wording(
    `When {subject} ${verb} {watched}`,
    { subject, watched: WATCHED.parser },
    ({ subject: side, watched }) =>
      watched.side === null ? build({ ...watched, side: side === 'ANY' ? null : side }) : null,
  );
}
