import { describe, expect, it } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { checkCard } from '../../src/catalogue/cards/check-card.js';
import { mergeRows, readSheet } from '../../src/catalogue/sheets/codec/index.js';
import { TEXT_MISTAKE_CODES, TEXT_WARNING_CODES, VOCABULARY } from '../../src/engine/index.js';

const page = ['card-text', 'writing-cards'].map((name) => readFileSync(`docs/${name}.md`, 'utf8')).join('\n');

function tableUnder(heading: string) {
  const section = page.split(/^#+ /m).find((text) => text.startsWith(`${heading}\n`)) ?? '';
  const rows = section.split('\n').filter((line) => line.startsWith('|'));
  return rows.slice(2).map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim().replaceAll('`', '')),
  );
}

const check = (kind: string, text: string) => checkCard({ code: 'example', name: 'Example', memory: 1, kind, text });
const block = (language: string) => Buffer.from(page.split(`\`\`\`${language}\n`)[1]?.split('```')[0] ?? '');

describe('the guide to writing cards', () => {
  it.each(tableUnder('What you can type'))('prints the %s "%s" as shown', (kind, typed, printed) => {
    expect(check(kind, typed)).toMatchObject({ card: { text: printed } });
  });

  it.each(tableUnder('Mistakes'))('refuses the %s "%s" as shown', (kind, typed, code, message) => {
    expect(check(kind, typed)).toMatchObject({ mistakes: [{ code, message }] });
  });

  it('shows every kind of mistake and every phrase', () => {
    const { sides: _sides, nouns: _nouns, ...tables } = VOCABULARY;
    const phrases = Object.values(tables).flatMap((terms) => terms.flatMap(({ phrase, meaning }) => [phrase, meaning]));

    expect(tableUnder('Mistakes').map(([, , code]) => code)).toEqual(TEXT_MISTAKE_CODES);
    expect(tableUnder('Warnings').map(([code]) => code)).toEqual(TEXT_WARNING_CODES);
    expect(phrases.filter((phrase) => !page.includes(phrase))).toEqual([]);
  });

  it('shows sheets that import', async () => {
    const [csv, json] = [readSheet('CSV', block('csv')), readSheet('JSON', block('json'))];
    const first = await mergeRows(csv.ok ? csv.rows : [], []);
    const second = await mergeRows(json.ok ? json.rows : [], first.ok ? first.cards.map(({ card }) => card) : []);

    expect(second).toMatchObject({ cards: [{ change: 'CHANGED', card: { name: 'Moat', memory: 4 } }] });
  });
});
