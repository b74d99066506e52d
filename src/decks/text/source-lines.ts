import type { CardIndex } from './card-index.js';
import { withoutMarkup } from './markup.js';

export interface SourceLine {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

export const LINE_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;

/** To the end of a line, but past any line break in a quoted cell that has another cell beside it. */
const ROW = /(?:(?<=[\t,;|] ?)"(?:[^"]|"")*"(?=[\t,;|]|$)|^"(?:[^"]|"")*"(?=[\t,;|])|.)*/my;

/** The lines to read: each row of a table as one line, and none with markup. */
export function sourceLines(lines: readonly string[], cards: CardIndex): SourceLine[] {
  const text = lines.join('\n');
  const found: SourceLine[] = [];
  for (let index = 0, offset = 0; index < lines.length;) {
    const line = lines[index] ?? '';
    const verbatim = isVerbatim(line, cards);
    ROW.lastIndex = offset;
    const row = verbatim ? line : (ROW.exec(text)?.[0] ?? line);
    found.push({ number: index + 1, text: verbatim ? line : withoutMarkup(row.replaceAll('\n', ' ')) });
    index += row.split('\n').length;
    offset += row.length + 1;
  }
  return found;
}

/** A name may hold what looks like markup or an open quotation, and an exported list must still read back. */
function isVerbatim(line: string, cards: CardIndex): boolean {
  const name = /^\d+[ \t]([^\t]+)$/.exec(line)?.[1];
  if (name) return cards.find(name) !== undefined;
  return line.startsWith('# Name: ') || (line.startsWith('# ') && line.includes('"'));
}
