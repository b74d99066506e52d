import type { Sentence } from '../cards/card.js';
import { printText } from '../language/sentences.js';
import type { Context } from '../syntax/context.js';
import { OverBudget, Trail } from '../syntax/parser.js';
import type { Token } from '../syntax/tokens.js';
import { SENTENCE_FORMS } from './grammar.js';
import { neverActing } from './warnings.js';

/** One attempt to read a written sentence, in the printed wording alone or in designers' too. */
export interface Attempt {
  readonly tokens: readonly Token[];
  readonly trail: Trail;
  /** The card's sentences so far, for each thing that it could mean. */
  readonly readings: readonly (readonly Sentence[])[];
}

export function attempt(tokens: readonly Token[], context: Context): Attempt {
  const trail = new Trail();
  for (const form of SENTENCE_FORMS) {
    const readings = form({ tokens, context, trail, offered: true }, 0).map(({ value }) => value);
    if (readings.length > 0)
      return { tokens, trail, readings: readings.length > 1 ? plausible(readings, context) : readings };
  }
  return { tokens, trail, readings: [] };
}

/** Every form, even after one has matched, for all that could come next. */
export function continuations(tokens: readonly Token[], context: Context): string[] {
  const trail = new Trail();
  try {
    for (const form of SENTENCE_FORMS) form({ tokens, context, trail, offered: true }, 0);
  } catch (error) {
    if (error instanceof OverBudget) return [];
    throw error;
  }
  return trail.furthest === tokens.length ? [...new Set(trail.wanted)] : [];
}

/** The sentences of a reading that are new or amended, as printed. */
export function printReading(reading: readonly Sentence[], { before }: Context): string {
  const first = reading.findIndex((sentence, place) => sentence !== before[place]);
  return printText(reading.slice(first));
}

/** The distinct readings, less those that could never act if any other could. */
function plausible(readings: Attempt['readings'], { kinds: [kind = 'INPUT'] }: Context): Attempt['readings'] {
  const distinct = [
    ...new Map(readings.toReversed().map((reading) => [printText(reading), reading])).values(),
  ].reverse();
  const faults = distinct.map((reading) => neverActing(kind, reading).length);
  return distinct.filter((_, place) => faults[place] === Math.min(...faults));
}
