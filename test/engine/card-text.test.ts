import { readFileSync } from 'node:fs';
import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import Papa from 'papaparse';
import {
  CARD_KINDS,
  type CardKind,
  PICKS,
  TRAITS,
  TRIGGERS,
  compileText,
  completeText,
  KIND_NAMES,
  printOperation,
  printText,
  VOCABULARY,
} from '../../src/engine/index.js';
import { arbitraryCard } from '../support/arbitrary-cards.js';
import { TAGS } from '../support/random-text.js';

const seeded = { seed: 4, numRuns: 300 };

function sentences(kind: CardKind, text: string) {
  const result = compileText(kind, text, { tags: TAGS });
  if (!result.ok) throw new Error(result.mistakes.map(({ message }) => message).join('\n'));
  return result.sentences;
}

function mistakes(kind: CardKind, text: string) {
  const result = compileText(kind, text);
  return result.ok
    ? []
    : result.mistakes.map((mistake) => ({ ...mistake, at: text.slice(mistake.start, mistake.end) }));
}

describe('compiling and printing', () => {
  it('compiles traits, triggers, selectors and signed amounts', () => {
    const text =
      'Cannot block. When this blocks: give this -2 Memory this turn, then Buffer the largest enemy File with Memory 3 or less in the Recycle Bin.';
    const self = { pick: 'THIS', zone: 'DESKTOP', side: null, kind: null, maxMemory: null };
    const file = { pick: 'LARGEST', zone: 'RECYCLE_BIN', side: 'ENEMY', kind: null, maxMemory: 3 };

    expect(sentences('ANTI_VIRUS', text)).toEqual([
      { type: 'TRAIT', trait: 'CANNOT_BLOCK' },
      {
        type: 'PROCESS',
        trigger: 'BLOCKS',
        operations: [
          { type: 'CHANGE_MEMORY', selector: self, amount: -2 },
          { type: 'BUFFER', selector: file },
        ],
      },
    ]);
  });

  it('compiles the printed text of any card to the same card', () => {
    fc.assert(
      fc.property(arbitraryCard, (card) => {
        expect(sentences(card.kind, printText(card.sentences))).toEqual(card.sentences);
      }),
      seeded,
    );
  });

  it('reads any card the same in capitals, widely spaced, with other dashes and no last full stop', () => {
    fc.assert(
      fc.property(arbitraryCard, fc.constantFrom('‐', '‑', '–', '—', '−', ' - '), (card, dash) => {
        const text = printText(card.sentences)
          .toUpperCase()
          .replace(/\.$/, '')
          .replaceAll(/(?<!PLUG)-/g, dash);
        expect(sentences(card.kind, text.replaceAll(' ', ' \u00a0\n'))).toEqual(card.sentences);
      }),
      seeded,
    );
  });

  it('prints every card of the core set as it is written', () => {
    const csv = readFileSync('core-set/cards.csv', 'utf8');
    const { data } = Papa.parse<{ kind: string; text: string }>(csv, { header: true, skipEmptyLines: true });

    expect(data.length).toBeGreaterThan(40);
    for (const row of data) {
      const kind = CARD_KINDS.find((candidate) => KIND_NAMES[candidate] === row.kind) ?? 'INPUT';
      expect(printText(sentences(kind, row.text))).toBe(row.text);
    }
  });

  it.each([
    ['', ''],
    ['restore 1 system points', 'Restore 1 System Point.'],
    ['restore 2 system point', 'Restore 2 System Points.'],
    ['your opponent delete 2 at random', 'Your opponent Deletes 2 at random.'],
    ['terminate every enemy antiviruses', 'Terminate every enemy Anti-Virus.'],
    ['archive every anti virus ,then draw 1 .draw 2', 'Archive every Anti-Virus, then draw 1. Draw 2.'],
    ['buffer every files in the recycle bins', 'Buffer every File in the Recycle Bin.'],
    ['give every programs + 1 memory this turn', 'Give every Program +1 Memory this turn.'],
  ])('prints "%s" as "%s"', (text, printed) => {
    expect(printText(sentences('INPUT', text))).toBe(printed);
  });

  it('prints an operation as it reads inside a sentence', () => {
    expect(printOperation({ type: 'DRAW', amount: 2 })).toBe('draw 2');
    expect(printOperation({ type: 'DELETE', amount: 1 })).toBe('Delete 1 at random');
  });

  it('has words for every trait, trigger and pick', () => {
    const ids = [VOCABULARY.traits, VOCABULARY.triggers, VOCABULARY.picks].map((terms) => terms.map(({ id }) => id));
    expect(ids).toEqual([TRAITS, TRIGGERS, PICKS]);
  });
});

describe('mistakes', () => {
  it('gives the place of a misspelt word, a guess, and the words that fit there', () => {
    expect(mistakes('INPUT', 'Terminate a chosen Virsu.')).toEqual([
      {
        code: 'UNEXPECTED_WORD',
        message:
          '"Virsu" does not fit: did you mean Virus? Write "other", "friendly", "enemy", "attacking", "blocking", "Virus", "Anti-Virus" or "Program" here.',
        start: 19,
        end: 24,
        at: 'Virsu',
        expected: ['other', 'friendly', 'enemy', 'attacking', 'blocking', 'Virus', 'Anti-Virus', 'Program'],
        suggestion: 'Virus',
      },
    ]);
  });

  it.each([
    ['Darw 1', 'draw'],
    ['Cannot be Cancelld', 'Cancelled'],
    ['Destroy targte Virus', 'target'],
    ['Archive every Anti-Virsu', 'Anti-Virus'],
    ['Shuffle 1', null],
    ['Draw 1 / draw 1', null],
  ])('guesses that "%s" meant %s', (text, suggestion) => {
    expect(mistakes('INPUT', text)).toMatchObject([{ code: 'UNEXPECTED_WORD', suggestion }]);
  });

  it.each<[CardKind, string, string, string, string]>([
    ['VIRUS', 'Cannot block', 'WRONG_CARD_KIND', 'Cannot block', 'Only Anti-Viruses'],
    [
      'VIRUS',
      'When uploaded: Cancel the Input this answers',
      'WRONG_CARD_KIND',
      'Cancel the Input this answers',
      'Only Inputs',
    ],
    ['ANTI_VIRUS', 'When this attacks: draw 1', 'WRONG_CARD_KIND', 'When this attacks', 'Only Viruses'],
    ['INPUT', 'When uploaded: draw 1', 'WRONG_CARD_KIND', 'When uploaded', 'Only Programs'],
    ['INPUT', 'Buffer this', 'WRONG_CARD_KIND', 'this', 'Only Programs'],
    ['VIRUS', 'Draw 1', 'TRIGGER_REQUIRED', 'Draw', 'needs a trigger'],
    ['VIRUS', 'When Terminated: draw 1, then Buffer this', 'THIS_AFTER_TERMINATED', 'this', 'left the Desktop'],
    ['INPUT', 'Terminate every File', 'WRONG_ZONE', 'File', 'on the Desktop'],
    [
      'INPUT',
      'Destroy all Viruses in your discard pile',
      'WRONG_ZONE',
      'all Viruses in your discard pile',
      'on the Desktop',
    ],
    ['INPUT', 'Buffer every Program in the Recycle Bin', 'WRONG_ZONE', 'in the Recycle Bin', 'write "File"'],
    ['INPUT', 'Buffer every Input.', 'UNFINISHED_SENTENCE', '.', '"in the Recycle Bin"'],
    ['INPUT', 'Draw 1, then', 'UNFINISHED_SENTENCE', '', '"draw"'],
    ['INPUT', 'Draw 1,', 'UNFINISHED_SENTENCE', '', '"then"'],
    ['INPUT', 'Draw 0', 'NUMBER_OUT_OF_RANGE', '0', 'from 1 to 9'],
    ['INPUT', 'Draw 10', 'NUMBER_OUT_OF_RANGE', '10', 'from 1 to 9'],
    ['INPUT', `Draw 1${', then draw 1'.repeat(4)}`, 'TOO_MANY_OPERATIONS', ', then', 'at most 4 operations'],
    ['INPUT', `${'Draw 1. '.repeat(4)}Draw 2. Draw 3.`, 'TOO_MANY_SENTENCES', 'Draw 2. Draw 3.', 'at most 4 sentences'],
  ])('refuses a %s that says "%s" with %s', (kind, text, code, at, words) => {
    expect(mistakes(kind, text)).toMatchObject([{ code, at, message: expect.stringContaining(words) }]);
  });

  it('reports each faulty sentence', () => {
    const found = mistakes('INPUT', 'Drew 1. Draw 1. Deal 1 Critical Damadge. Cannot block.');
    expect(found.map(({ at }) => at)).toEqual(['Drew', 'Damadge', 'Cannot block']);
  });
});

describe('completions', () => {
  it.each<[CardKind, string, number, string[]]>([
    ['ANTI_VIRUS', 'Cannot bl', 7, ['block', 'block more than']],
    ['ANTI_VIRUS', 'Run, ', 5, ['pay', 'remove']],
    ['INPUT', 'Terminate every Virus tagged ', 29, TAGS],
    ['VIRUS', 'When this ', 10, ['attacks', 'is blocked', 'deals damage', 'leaves the Desktop', 'reaches']],
    ['VIRUS', 'When Terminated: Buffer ', 24, ['a chosen', 'a random', 'every', 'the largest', 'the smallest', 'it']],
    ['INPUT', 'Draw 1. de', 8, ['deal', 'Delete']],
    ['INPUT', 'Buffer every Anti-', 13, ['Anti-Virus']],
    ['INPUT', 'Draw 1', 6, ['for each', ', then', '.']],
    [
      'INPUT',
      'Buffer every File ',
      18,
      ['tagged', 'with Memory', 'in the Recycle Bin', 'in the Archive', 'in', 'in the top'],
    ],
    ['INPUT', 'Drew 1 ', 7, []],
    ['INPUT', 'Draw 1. '.repeat(4), 32, []],
  ])('offers what a %s may say after "%s"', (kind, text, start, words) => {
    expect(completeText(kind, text, { tags: TAGS })).toEqual({ start, words });
  });

  it('leads only to text that compiles', () => {
    fc.assert(
      fc.property(fc.constantFrom(...CARD_KINDS), fc.infiniteStream(fc.nat()), (kind, rolls) => {
        let text = '';
        for (const roll of rolls) {
          const { words } = completeText(kind, text, { tags: TAGS });
          if (words.length === 0) break;
          text += `${words[roll % words.length] ?? ''} `;
        }
        expect(sentences(kind, text)).toHaveLength(4);
      }),
      { ...seeded, numRuns: 50 },
    );
  });
});
