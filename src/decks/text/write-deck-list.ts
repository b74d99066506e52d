import type { CardIndex } from './card-index.js';
import { readDeckList } from './read-deck-list.js';
import { LINE_BREAK } from './source-lines.js';
import type { DeckListEntry } from './tally.js';

/**
 * Writes "# Night Shift" and then a line such as "3 Worm" for each entry. Each line is read back first, and gets
 * a more explicit form if the plain one would mean something else: a deck called Sideboard, a card called "3 Worm".
 */
export function writeDeckList(name: string | null, entries: readonly DeckListEntry[], cards: CardIndex): string {
  const title = name?.split(LINE_BREAK).join(' ').trim();
  const lines = entries.map((entry) => entryLine(entry, cards));
  if (title) lines.unshift(titleLine(title, cards));
  return lines.map((line) => `${line}\n`).join('');
}

function titleLine(title: string, cards: CardIndex): string {
  const plain = `# ${title}`;
  return readDeckList(plain, cards).name === title ? plain : `# Name: ${title}`;
}

function entryLine({ code, count }: DeckListEntry, cards: CardIndex): string {
  const cells = [String(count), cards.withCode(code)?.name ?? code];
  const [read] = readDeckList(cells.join(' '), cards).entries;
  return cells.join(read?.code === code && read.count === count ? ' ' : '\t');
}
