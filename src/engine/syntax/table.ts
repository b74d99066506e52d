import { z } from 'zod';
import { CARD_KINDS, type CardKind } from '../cards/card.js';
import type { Context } from './context.js';
import { breaks, either, fail, inContext, loosely, map, unoffered, type Parser, type Rule } from './parser.js';
import { pattern, type Parsers } from './pattern.js';

/** A blank in a phrase, and so a field of the compiled form. */
export interface Slot<T> {
  readonly parser: Parser<T>;
  /** How the vocabulary shows it. */
  readonly placeholder: string;
  /** What may be stored. */
  readonly schema: z.ZodType<T>;
  print(value: T): string;
}

/** One piece of the language, as the vocabulary lists it. In a phrase, N is a number and … is a choice of cards. */
export interface Term<Id extends string = string> {
  readonly id: Id;
  readonly phrase: string;
  readonly meaning: string;
  /** The kinds of card whose text may say it. */
  readonly kinds: readonly CardKind[];
}

/** What designers also write: each is a pattern with the same slots as the phrase, or a parser. */
export type Wordings<Reading> = readonly (string | Parser<Reading | readonly Reading[]>)[];

/** How something is written. Its parsing, printing, completion, stored form and vocabulary entry follow from this. */
export interface Syntax<T extends { type: string }, Reading = T> {
  readonly type: T['type'];
  /** The printed wording, with a slot in braces. "(s)" and "(es)" are dropped after the number 1. */
  readonly phrase: string;
  readonly slots: { readonly [Name in Exclude<keyof T, 'type'>]-?: Slot<T[Name]> };
  readonly wordings?: Wordings<Reading>;
  readonly meaning: string;
  /** The kinds of card that may say it; all, unless stated. */
  readonly kinds?: readonly CardKind[];
  /** The rule against saying it here, if there is one. */
  readonly forbidden?: (context: Context) => Rule | null;
  /** Whether completions leave it out here, though it is accepted. */
  readonly unoffered?: (context: Context) => boolean;
}

/** The members of a table, whatever their slots. */
type AnySyntax = Omit<Syntax<{ type: string }, unknown>, 'slots'> & { readonly slots: object };

const PLURALS: Record<CardKind, string> = { VIRUS: 'Viruses', ANTI_VIRUS: 'Anti-Viruses', INPUT: 'Inputs' };
const PLURAL_MARK = /\((e?s)\)/g;

/** All the phrases that can stand in one place of the grammar. */
export class Table<T extends { type: string }, Kind extends AnySyntax> {
  /** A designer's wording may mean several members in a row. */
  readonly parser: Parser<readonly T[]>;
  /** The first words of each phrase. */
  readonly openings: Parser<object>;
  readonly terms: readonly Term<T['type']>[];
  private readonly byType: ReadonlyMap<string, Kind>;

  constructor(readonly kinds: readonly Kind[]) {
    this.byType = new Map(kinds.map((kind) => [kind.type, kind]));
    this.terms = kinds.map(termOf);
    this.parser = either(...kinds.map((kind) => parserOf<T>(kind)));
    this.openings = either(...kinds.map(openingOf));
  }

  kindOf(type: T['type']): Kind {
    const kind = this.byType.get(type);
    if (kind === undefined) throw new Error(`Card text has no ${type}.`);
    return kind;
  }

  print(value: T): string {
    const { phrase, slots } = this.kindOf(value.type);
    const fields = value as Record<string, unknown>;
    return phrase
      .replace(/\{(\w+)\}/g, (_, name: string) => slotsOf(slots)[name]?.print(fields[name]) ?? '')
      .replace(PLURAL_MARK, fields.amount === 1 ? '' : '$1');
  }

  /** `more` are fields that any member may have besides its slots. */
  schema(more: z.ZodRawShape = {}): z.ZodType<T> {
    const members = this.kinds.map(({ type, slots }) =>
      z.strictObject({ type: z.literal(type), ...mapSlots(slots, ({ schema }) => schema), ...more }),
    );
    return z.discriminatedUnion('type', members as [(typeof members)[number]]) as z.ZodType as z.ZodType<T>;
  }
}

/** A slot for a few fixed phrases. Each is a value, its printed words, and perhaps a pattern of other words for it. */
export function oneOf<const T extends string>(
  placeholder: string,
  options: readonly (readonly [T, string, string?])[],
): Slot<T> {
  const parsers = options.map(([value, printed, others]) =>
    map(either(pattern(printed), others ? loosely(pattern(others)) : fail), () => value),
  );
  return {
    parser: either(...parsers),
    placeholder,
    schema: z.enum(options.map(([value]) => value)),
    print: (value) => options.find(([option]) => option === value)?.[1] ?? '',
  };
}

export function onlyFor({ kinds, phrase }: Pick<Term, 'kinds' | 'phrase'>, context: Context): Rule | null {
  if (kinds.some((kind) => context.kinds.includes(kind))) return null;
  const speakers = kinds.length === 1 && kinds[0] ? PLURALS[kinds[0]] : 'Programs';
  return { code: 'WRONG_CARD_KIND', message: `Only ${speakers} may say "${phrase}".` };
}

function slotsOf(slots: object): Partial<Record<string, Slot<unknown>>> {
  return slots;
}

function mapSlots<U>(slots: object, change: (slot: Slot<unknown>) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(slots).map(([name, slot]) => [name, change(slot as Slot<unknown>)]));
}

function termOf({ type, phrase, slots, meaning, kinds = CARD_KINDS }: AnySyntax): Term {
  const shown = phrase
    .replace(PLURAL_MARK, '$1')
    .replace(/\{(\w+)\}/g, (_, name: string) => slotsOf(slots)[name]?.placeholder ?? '');
  return { id: type, phrase: shown, meaning, kinds };
}

function openingOf({ phrase }: AnySyntax): Parser<object> {
  const opening = phrase.replace(/\{.*/, '').trim();
  return opening ? pattern(opening) : fail;
}

function parserOf<T>(kind: AnySyntax): Parser<readonly T[]> {
  const { type, phrase, wordings = [] } = kind;
  const slots: Parsers<object> = mapSlots(kind.slots, ({ parser }) => parser);
  const fromPattern = (text: string): Parser<unknown> => map(pattern(text, slots), (fields) => ({ type, ...fields }));
  const others = wordings.map((each) => (typeof each === 'string' ? fromPattern(each) : each));
  const readings = either(fromPattern(phrase.replace(PLURAL_MARK, '$1')), loosely(either(...others)));
  const parser = map(readings, (reading) => (Array.isArray(reading) ? reading : [reading]) as readonly T[]);

  if (!kind.kinds && !kind.forbidden && !kind.unoffered) return parser;

  const term = termOf(kind);
  return inContext((context) => {
    const rule = onlyFor(term, context) ?? kind.forbidden?.(context);
    if (rule) return breaks(rule, parser);
    return kind.unoffered?.(context) ? unoffered(parser) : parser;
  });
}
