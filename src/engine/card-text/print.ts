import type { Operation, Selector, Sentence } from '../cards/card.js';
import { phraseOf, VOCABULARY } from './vocabulary.js';

/** Card text in its one printed spelling, which compiles to the same sentences. */
export function printText(sentences: readonly Sentence[]): string {
  return sentences
    .map(printSentence)
    .map((sentence) => `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`)
    .join(' ');
}

/** An operation as it reads in the middle of a sentence. */
export function printOperation(operation: Operation): string {
  let words = phraseOf(VOCABULARY.operations, operation.type);
  if ('amount' in operation) {
    words = words.replace('±', operation.amount < 0 ? '-' : '+').replace('N', String(Math.abs(operation.amount)));
    if (operation.amount === 1) words = words.replace('Points', 'Point');
  }
  return 'selector' in operation ? words.replace('…', printSelector(operation.selector)) : words;
}

function printSentence(sentence: Sentence): string {
  if (sentence.type === 'TRAIT') return phraseOf(VOCABULARY.traits, sentence.trait);
  const operations = sentence.operations.map(printOperation).join(', then ');
  return sentence.trigger ? `${phraseOf(VOCABULARY.triggers, sentence.trigger)}: ${operations}` : operations;
}

function printSelector({ pick, zone, side, kind, maxMemory }: Selector): string {
  const words = [phraseOf(VOCABULARY.picks, pick)];
  if (pick === 'THIS') return words.join(' ');
  if (side) words.push(phraseOf(VOCABULARY.sides, side));
  words.push(phraseOf(VOCABULARY.nouns, kind ?? (zone === 'DESKTOP' ? 'PROGRAM' : 'FILE')));
  if (maxMemory !== null) words.push(phraseOf(VOCABULARY.qualifiers, 'MAX_MEMORY').replace('N', String(maxMemory)));
  if (zone === 'RECYCLE_BIN') words.push(phraseOf(VOCABULARY.qualifiers, 'RECYCLE_BIN'));
  return words.join(' ');
}
