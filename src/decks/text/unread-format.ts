import type { CardIndex } from './card-index.js';

const COPY_AS_TEXT = 'Open it, and copy the list as text.';
const EXPORT_AS_TEXT = 'Export the deck as text or CSV.';

const SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^%PDF-/, `This is a PDF file. ${COPY_AS_TEXT}`],
  [/^\{\\rtf/, `This is an RTF document. ${COPY_AS_TEXT}`],
  [/^PK\p{Cc}{2}/u, `This is a workbook, a document or a ZIP file. ${COPY_AS_TEXT}`],
  [/\0/, 'This is not UTF-8 text. Save it as UTF-8.'],
  [/^(?:```\w*\s+)?(?:\[\s*)?(?:\{\s*["']|\[\s*["\d]|(?<=\[\s*)"[^"\n]*"\s*,)/, `This is JSON. ${EXPORT_AS_TEXT}`],
  [/^(?=<)[^]*?<(?:html|body|table|div|p|ul|ol|li|br|a|b|span|h\d)[\s/>]/i, `This is HTML. ${COPY_AS_TEXT}`],
  [/^[ -]+(?:count|qty|quantity|copies|amount): *\d/im, `This is YAML. ${EXPORT_AS_TEXT}`],
  [/^\[\[\w+\]\]\n\w+ ?=/m, `This is TOML. ${EXPORT_AS_TEXT}`],
  [/^https?:\/\/\S+$/, 'This is a link, and the server opens none. Copy the list from that page.'],
];

/** What is wrong with a text that must not be read line by line, since that would find some cards and miscount them. */
export function unreadFormat(text: string, cards: CardIndex): string | undefined {
  const signed = SIGNATURES.find(([signature]) => signature.test(text));
  if (signed) return signed[1];

  const lines = text.split('\n').flatMap((line) => line.trim() || []);
  const numbers = lines.filter((line) => /^[x×]?\d+[x×]?$/.test(line) && !cards.find(line));
  if (numbers.length < 2 || numbers.length * 4 < lines.length) return undefined;
  return numbers.every((number) => number.length > 3)
    ? `This list gives another tool's card numbers, not names. ${EXPORT_AS_TEXT}`
    : 'This list has its counts on lines of their own. Put each before its card, as in "3 Worm".';
}

/** What is wrong with a text in which no line named a card, or came near one. */
export function cardlessFormat(text: string, unreadLines: number): string | undefined {
  if (/^(?:\w+:\/\/)?(?=.*\d|.*[A-Z]{4})[\w+/=!-]{24,}$/m.test(text)) return `This is a deck code. ${EXPORT_AS_TEXT}`;
  if (unreadLines < 5) return undefined;
  return 'No line names a card of this game. A list has a count and a name on each line, as in "3 Worm".';
}
