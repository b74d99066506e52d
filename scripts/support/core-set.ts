// The core set as the engine takes it, for scripts and benchmarks that need no server.
import { readdirSync, readFileSync } from 'node:fs';
import Papa from 'papaparse';
import type { NamedDeck } from '../../src/workshop/frozen-decks.js';
import { compileText, type Card, type CardKind } from '../../src/engine/index.js';
import { required } from './required.js';

type SheetRow = Record<'code' | 'name' | 'kind' | 'memory' | 'text', string> & { tags?: string };

const folder = new URL('../../core-set/', import.meta.url);
const read = (file: string): string => readFileSync(new URL(file, folder), 'utf8');

/** The compiled cards of a sheet that is laid out like core-set/cards.csv. */
export function cardsIn(sheet: string): Card[] {
  return Papa.parse<SheetRow>(sheet, { header: true, skipEmptyLines: true }).data.map((row) => {
    const kind = row.kind.toUpperCase().replace('-', '_') as CardKind;
    const compiled = compileText(kind, row.text);
    if (!compiled.ok) throw new Error(`${row.name}: ${compiled.mistakes.map(({ message }) => message).join(' ')}`);
    const tags = row.tags ? row.tags.split(' ') : [];
    return { code: row.code, name: row.name, kind, memory: Number(row.memory), tags, sentences: compiled.sentences };
  });
}

export const coreCards = cardsIn(read('cards.csv'));

export const starterDecks: NamedDeck[] = readdirSync(folder)
  .filter((file) => file.endsWith('.txt'))
  .map(read)
  .map((list) => ({
    name: required(/^# (.+)/.exec(list)?.[1], 'a deck list to begin with its name'),
    deck: [...list.matchAll(/^(\d+) (.+)$/gm)].map(([, count, name]) => ({
      card: required(
        coreCards.find((card) => card.name === name),
        `a card named ${String(name)}`,
      ),
      count: Number(count),
    })),
  }));
