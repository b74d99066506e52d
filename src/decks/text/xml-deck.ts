import { Parser } from 'htmlparser2';
import { meansOutside } from './boards.js';
import type { CardIndex } from './card-index.js';
import { Columns } from './columns.js';
import type { Tally } from './tally.js';

const CARD = /^(?:cards?|entry|item)$/;
const TITLE = /^(?:deck_?name|name|title)$/;
const HOLDS_TITLE = /deck(?:list)?$|^meta|^info/;

interface Element {
  readonly tag: string;
  readonly line: number;
  readonly outside: boolean;
  /** Its attributes, and the text of each child. */
  readonly fields: Map<string, string>;
  text: string;
}

export function isXml(text: string): boolean {
  return text.startsWith('<') && /^<\?xml|<\/\w|\/>/.test(text);
}

/**
 * Reads the deck files of Cockatrice, OCTGN, Lackey, Magic Online and their like, in which a card is an element whose
 * attributes or children are as the columns of a table. Returns why not, if it cannot.
 */
export function readXmlDeck(text: string, cards: CardIndex, tally: Tally): string | undefined {
  const open: Element[] = [];
  const seen = { cards: 0, unclosed: 0, line: 1, offset: 0 };

  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        seen.line += text.slice(seen.offset, parser.startIndex).split('\n').length - 1;
        seen.offset = parser.startIndex;
        const fields = new Map(Object.entries(attributes));
        // The root's name is the deck's, and a card's is its own.
        const isZone = open.length > 0 && !(CARD.test(tag) && fields.has('name') && fields.size > 1);
        const outside = open.at(-1)?.outside === true || (isZone && [tag, ...fields.values()].some(meansOutside));
        open.push({ tag, line: seen.line, outside, fields, text: '' });
      },
      ontext(content) {
        const element = open.at(-1);
        if (element) element.text += content;
      },
      onclosetag(_, isImplied) {
        const element = open.pop();
        if (!element) return;
        if (isImplied && text.slice(parser.endIndex - 1, parser.endIndex + 1) !== '/>') seen.unclosed += 1;
        const { tag, line, outside, fields } = element;
        const content = element.text.trim();
        if (CARD.test(tag)) {
          if (content && !fields.has('name')) fields.set('name', content);
          const reading = new Columns([...fields.keys()]).read([...fields.values()], cards);
          if (!reading) return;
          tally.add(line, { ...reading, outside: outside || reading.outside });
          seen.cards += 1;
        } else if (HOLDS_TITLE.test(tag) && (open.length === 0 || !tag.includes('deck'))) {
          tally.name ??= [...fields].find(([key]) => TITLE.test(key))?.[1];
        } else if (content) open.at(-1)?.fields.set(tag, content);
      },
    },
    { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true },
  );
  parser.end(text);

  if (seen.unclosed > 0) return 'This XML is cut short or damaged. Copy the whole file.';
  return seen.cards > 0 ? undefined : 'This is XML with no <card> elements. Export the deck as text or CSV.';
}
