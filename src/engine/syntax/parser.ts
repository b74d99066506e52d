import type { TextMistakeCode } from '../card-text/mistake.js';
import type { Context } from './context.js';
import { tokenise, type Token } from './tokens.js';

/*
 * Parser combinators that give every way in which a text can be read. So a wording with two meanings is simply listed
 * under both, and the compiler, finding two readings, offers them and does not guess.
 */

/** A rule of card text that a well-formed phrase can break. */
export interface Rule {
  readonly code: TextMistakeCode;
  readonly message: string;
  /** What to write in place of the phrase. */
  readonly suggestion?: string;
}

/** How far reading got, and what it looked for there. Mistakes and completions both come from this. */
export class Trail {
  furthest = 0;
  /** The printed words that fit at `furthest`. */
  wanted: string[] = [];
  /** The other words that would be accepted there. */
  accepted: string[] = [];
  /** The broken rule that reaches furthest, with the places of its first token and the one after its last. */
  broken: { rule: Rule; from: number; to: number } | null = null;

  want(at: number, words: string, offered: boolean): void {
    if (at < this.furthest) return;
    if (at > this.furthest) {
      this.furthest = at;
      this.wanted = [];
      this.accepted = [];
    }
    (offered ? this.wanted : this.accepted).push(words);
  }

  break(rule: Rule, from: number, to: number): void {
    if (this.broken === null || to > this.broken.to) this.broken = { rule, from, to };
  }
}

export interface Reader {
  readonly tokens: readonly Token[];
  readonly context: Context;
  readonly trail: Trail;
  /** Whether what is looked for may be offered as a completion. */
  readonly offered: boolean;
}

export interface Match<T> {
  readonly value: T;
  /** The place of the next token. */
  readonly end: number;
}

export type Parser<T> = (reader: Reader, at: number) => readonly Match<T>[];

const NO_MATCH: readonly never[] = [];
const NO_VALUE = {};

/** A few readings are enough to show that a text is ambiguous, and keeping more would let their number explode. */
const MAX_READINGS = 3;

/** Ambiguous wordings multiply the work, so a text that is full of them is given up. */
export class OverBudget extends Error {}

const grammarKeys = new Set<string>();

/** Whether any phrase has this word. Such a word is never taken for a tag unless "tagged" says so. */
export function isGrammarWord({ key }: Token): boolean {
  return grammarKeys.has(key);
}

/** Call it when a module loads, never while parsing, so that `isGrammarWord` does not change. */
export function words(phrase: string): Parser<object> {
  const wanted = tokenise(phrase).map(({ key, start }) => ({ key, rest: phrase.slice(start) }));
  for (const { key } of wanted) grammarKeys.add(key);
  return ({ tokens, context, trail, offered }, at) => {
    if (context.loose && --context.budget.left < 0) throw new OverBudget();
    let end = at;
    for (const { key, rest } of wanted) {
      if (tokens[end]?.key !== key) {
        trail.want(end, rest, offered);
        return NO_MATCH;
      }
      end += 1;
    }
    return [{ value: NO_VALUE, end }];
  };
}

/** One token that `read` makes something of. `wanted` gives the words to suggest in its place. */
export function token<T>(
  read: (found: Token, reader: Reader, at: number) => T | undefined,
  wanted: (context: Context) => readonly string[] = () => NO_MATCH,
): Parser<T> {
  return (reader, at) => {
    const found = reader.tokens[at];
    const value = found && read(found, reader, at);
    if (value !== undefined) return [{ value, end: at + 1 }];
    for (const word of wanted(reader.context)) reader.trail.want(at, word, reader.offered);
    return NO_MATCH;
  };
}

export function succeed<T>(value: T): Parser<T> {
  return (_, end) => [{ value, end }];
}

export const fail: Parser<never> = () => NO_MATCH;

export function either<T>(...parsers: readonly Parser<T>[]): Parser<T> {
  return (reader, at) => {
    let matches: readonly Match<T>[] = NO_MATCH;
    for (const parser of parsers) matches = joined(matches, parser(reader, at));
    return matches;
  };
}

/** Most parsers find nothing, so this makes a new list only when it must. */
function joined<T>(some: readonly T[], more: readonly T[]): readonly T[] {
  return more.length === 0 ? some : some.length === 0 ? more : some.concat(more);
}

export function optional<T>(parser: Parser<T>): Parser<T | undefined> {
  return either<T | undefined>(parser, succeed(undefined));
}

/** Goes on with a parser that depends on what was read. */
export function chain<T, U>(parser: Parser<T>, next: (value: T, context: Context) => Parser<U>): Parser<U> {
  return (reader, at) => {
    let matches: readonly Match<U>[] = NO_MATCH;
    for (const { value, end } of parser(reader, at))
      matches = joined(matches, next(value, reader.context)(reader, end));
    return matches;
  };
}

/** Turns each value into another. Null drops the reading. */
export function map<T, U>(parser: Parser<T>, change: (value: T, context: Context) => U | null): Parser<U> {
  return (reader, at) => {
    let matches: readonly Match<U>[] = NO_MATCH;
    for (const { value, end } of parser(reader, at)) {
      const changed = change(value, reader.context);
      if (changed !== null) matches = joined(matches, [{ value: changed, end }]);
    }
    return matches;
  };
}

export function inContext<T>(parserFor: (context: Context) => Parser<T>): Parser<T> {
  return (reader, at) => parserFor(reader.context)(reader, at);
}

export function withContext<T>(changes: Partial<Context>, parser: Parser<T>): Parser<T> {
  return ({ tokens, context, trail, offered }, at) =>
    parser({ tokens, context: { ...context, ...changes }, trail, offered }, at);
}

/** Accepted, but never offered. */
export function unoffered<T>(parser: Parser<T>): Parser<T> {
  return (reader, at) =>
    parser(
      reader.offered ? { tokens: reader.tokens, context: reader.context, trail: reader.trail, offered: false } : reader,
      at,
    );
}

/** A designer's wording: read only when the printed one has failed, and never offered. */
export function loosely<T>(parser: Parser<T>): Parser<T> {
  const hidden = unoffered(parser);
  return (reader, at) => (reader.context.loose ? hidden(reader, at) : NO_MATCH);
}

/** Recognises a phrase only to name the rule that it breaks. */
export function breaks(rule: Rule, parser: Parser<unknown>): Parser<never> {
  return (reader, at) => {
    const { tokens, context, trail } = reader;
    for (const { end } of parser({ tokens, context, trail: new Trail(), offered: false }, at))
      trail.break(rule, at, end);
    return NO_MATCH;
  };
}

export function unless<T>(ruleIn: (context: Context) => Rule | null, parser: Parser<T>): Parser<T> {
  return inContext((context) => {
    const rule = ruleIn(context);
    return rule ? breaks(rule, parser) : parser;
  });
}

/** For a rule that can be checked only once the phrase has been read. */
export function checked<T>(parser: Parser<T>, ruleAgainst: (value: T, context: Context) => Rule | null): Parser<T> {
  return (reader, at) =>
    parser(reader, at).filter(({ value, end }) => {
      const rule = ruleAgainst(value, reader.context);
      if (rule) reader.trail.break(rule, at, end);
      return rule === null;
    });
}

/** For a costly parser that many wordings try in the same place. */
export function memoised<T>(parser: Parser<T>): Parser<T> {
  let last: { reader: Reader; at: number; matches: readonly Match<T>[] } | undefined;
  return (reader, at) => {
    const { context, trail, offered } = reader;
    if (
      last?.at !== at ||
      last.reader.context !== context ||
      last.reader.trail !== trail ||
      last.reader.offered !== offered
    ) {
      last = { reader, at, matches: parser(reader, at) };
    }
    return last.matches;
  };
}

/** Drops readings that end in the same place and have the same key. */
export function distinct<T>(parser: Parser<T>, keyOf: (value: T) => string): Parser<T> {
  return (reader, at) => {
    const matches = parser(reader, at);
    if (matches.length < 2) return matches;
    const kept: Match<T>[] = [];
    for (const match of matches) {
      const rivals = kept.filter(({ end }) => end === match.end);
      const key = rivals.length > 0 && rivals.length < MAX_READINGS ? keyOf(match.value) : null;
      if (rivals.length === 0 || (key !== null && rivals.every(({ value }) => keyOf(value) !== key))) kept.push(match);
    }
    return kept;
  };
}

/** Takes `step` any number of times from `start`, and gives every state on the way. Each step must read a token. */
export function repeat<T>(start: Parser<T>, step: (state: T) => Parser<T>, keyOf: (state: T) => string): Parser<T> {
  return distinct((reader, at) => {
    const all: Match<T>[] = [];
    for (let last = start(reader, at); last.length > 0;) {
      all.push(...last);
      const from = last;
      last = distinct(() => from.flatMap(({ value, end }) => step(value)(reader, end)), keyOf)(reader, at);
    }
    return all;
  }, keyOf);
}
