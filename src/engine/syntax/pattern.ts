import type { Context } from './context.js';
import { chain, either, loosely, map, succeed, words, type Parser } from './parser.js';

export type Parsers<Values> = { readonly [Name in keyof Values]: Parser<Values[Name]> };

const PIECE = /\{\w+\}|[[\]()|]|[^{[\]()|]+/g;
const NOTHING = succeed({});

/**
 * A parser from a pattern such as `[you] (deal|inflict) {amount} damage`. Square brackets are optional, round ones hold
 * alternatives, and braces name a slot. It gives the value of each slot that has one.
 */
export function pattern<Values extends object = object>(text: string, slots?: Parsers<Values>): Parser<Values> {
  const pieces = (text.match(PIECE) ?? []).map((piece) => piece.trim()).filter(Boolean);

  function alternatives(): Parser<object> {
    const options = [sequence()];
    while (pieces.shift() === '|') options.push(sequence());
    return options.length === 1 && options[0] ? options[0] : either(...options);
  }

  function sequence(): Parser<object> {
    let parser: Parser<object> = NOTHING;
    while (pieces[0] !== undefined && !'|])'.includes(pieces[0])) {
      const [before, next] = [parser, item(pieces.shift() ?? '')];
      parser = before === NOTHING ? next : chain(before, (some) => map(next, (more) => ({ ...some, ...more })));
    }
    return parser;
  }

  function item(piece: string): Parser<object> {
    if (piece === '(') return alternatives();
    if (piece === '[') return either(alternatives(), NOTHING);
    if (!piece.startsWith('{')) return words(piece);
    const name = piece.slice(1, -1);
    const slot = (slots as Parsers<Record<string, unknown>> | undefined)?.[name];
    if (slot === undefined) throw new Error(`"${text}" has no parser for ${piece}.`);
    return map(slot, (value) => (value === undefined ? {} : { [name]: value }));
  }

  return alternatives() as Parser<Values>;
}

/** A designer's way to say something. `build` gives what it means, or null if it means nothing here. */
export function wording<Values extends object, T>(
  text: string,
  slots: Parsers<Values>,
  build: (values: Values, context: Context) => T | null,
): Parser<T> {
  return loosely(map(pattern(text, slots), build));
}

/** A pattern with no slots, and what it means. */
export function means<const T>(text: string, value: T): Parser<T> {
  return map(pattern(text), () => value);
}

/** The same, for a designer's wording. */
export function alsoMeans<const T>(text: string, value: T): Parser<T> {
  return loosely(means(text, value));
}
