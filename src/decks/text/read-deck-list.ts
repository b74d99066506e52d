import { CardIndex, type NamedCard } from './card-index.js';
import { DECK_LIST_LIMITS } from './limits.js';
import { ListReader } from './list-reader.js';
import { LINE_BREAK, sourceLines } from './source-lines.js';
import { type DeckListProblem, type DeckListReading, Tally } from './tally.js';
import { cardlessFormat, unreadFormat } from './unread-format.js';
import { isXml, readXmlDeck } from './xml-deck.js';

/** `deckSizes` are those of the formats, by which a sideboard is known that only an empty line sets off. */
export function readDeckList(
  pasted: string,
  catalogue: CardIndex | readonly NamedCard[],
  deckSizes: readonly number[] = [],
): DeckListReading {
  const { characters, lines: maxLines } = DECK_LIST_LIMITS;
  const lines =
    pasted.length > characters
      ? null
      : pasted
          .replace(/^\ufeff/, '')
          .trimEnd()
          .split(LINE_BREAK);
  if (!lines || lines.length > maxLines) {
    const message = `A deck list may have at most ${maxLines} lines and ${characters.toLocaleString('en')} characters. Paste one deck at a time.`;
    return refused('LIST_TOO_LONG', message);
  }

  const cards = catalogue instanceof CardIndex ? catalogue : new CardIndex(catalogue);
  const tally = new Tally(cards);
  const text = lines.join('\n');
  let refusal = unreadFormat(text.trimStart(), cards);
  if (isXml(text.trimStart())) refusal ??= readXmlDeck(text, cards, tally);
  else if (!refusal) {
    new ListReader(cards, tally, deckSizes).read(sourceLines(lines, cards));
    if (!tally.recognisedAny) refusal = cardlessFormat(text, tally.reading.problems.length);
  }
  return refusal ? refused('UNSUPPORTED_FORMAT', refusal) : tally.reading;
}

function refused(code: DeckListProblem['code'], message: string): DeckListReading {
  return { name: null, entries: [], problems: [{ code, message, line: null }] };
}
