// The core set as the built engine takes it, for scripts and benchmarks that need no server.
import { readdirSync, readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { compileText } from '../dist/engine/index.js';

const folder = new URL('../core-set/', import.meta.url);
const read = (file) => readFileSync(new URL(file, folder), 'utf8');

/** The compiled cards of a sheet that is laid out like core-set/cards.csv. */
export function cardsIn(sheet) {
  return Papa.parse(sheet, { header: true, skipEmptyLines: true }).data.map((row) => {
    const kind = row.kind.toUpperCase().replace('-', '_');
    const compiled = compileText(kind, row.text);
    if (!compiled.ok) throw new Error(`${row.name}: ${compiled.mistakes[0].message}`);
    return { code: row.code, name: row.name, kind, memory: Number(row.memory), sentences: compiled.sentences };
  });
}

export const coreCards = cardsIn(read('cards.csv'));

export const starterDecks = readdirSync(folder)
  .filter((file) => file.endsWith('.txt'))
  .map(read)
  .map((list) => ({
    name: /^# (.+)/.exec(list)[1],
    deck: [...list.matchAll(/^(\d+) (.+)$/gm)].map(([, count, name]) => ({
      card: coreCards.find((card) => card.name === name),
      count: Number(count),
    })),
  }));
