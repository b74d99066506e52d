import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { nameKey } from '../../src/catalogue/cards/card-name.js';
import { checkCard } from '../../src/catalogue/cards/check-card.js';
import { mergeRows, readSheet } from '../../src/catalogue/sheets/codec/index.js';
import { CardIndex, DECK_LIST_LIMITS, readDeckList, writeDeckList } from '../../src/decks/text/index.js';

const named = (cards: Record<string, string>) => Object.entries(cards).map(([code, name]) => ({ code, name }));
const cards = new CardIndex(
  named({
    worm: 'Worm',
    'rm-rf': 'rm -rf',
    lb: 'Load Balancer',
    luck: "Hacker's Luck",
    hello: 'Hello, World',
    'worm-two': 'Worm 2',
    'worm-x3': 'Worm x3',
    'seven-worms': '7 Worm',
    'worm-beta': 'Worm (Beta)',
    'not-found': '404',
    sharp: 'C #',
  }),
);

function read(text: string) {
  const { name, entries, problems } = readDeckList(text, cards);
  return {
    name,
    deck: entries.map(({ code, count }) => `${String(count)} ${code}`).join(', '),
    problems: problems.map(({ line, code }) => `${String(line)} ${code}`),
  };
}

describe('reading a deck list', () => {
  it.each([
    '3 Load Balancer',
    '3x Load Balancer',
    '3 X Load Balancer',
    '3×Load Balancer',
    'x3 Load Balancer',
    '(3) Load Balancer',
    '3 - Load Balancer',
    '3 copies of Load Balancer',
    'Load Balancer x3',
    'Load Balancer ×3',
    'Load Balancer 3x',
    'Load Balancer 3',
    'Load Balancer (3)',
    'Load Balancer: 3',
    'Load Balancer - 3',
    'Load Balancer (Core) x3',
    'Load Balancer x3 [Core] // maybe two',
    '3 Load Balancer (CORE) 112 *F*',
    '3x Load Balancer (Core Set) ••',
    '3 [CORE] Load Balancer',
    '3 Load Balancer # the best blocker',
    '- 3 Load Balancer',
    '• 3x **Load Balancer**',
    '•\t3 Load Balancer',
    '12. 3x Load Balancer',
    '3\tLoad Balancer\tAnti-Virus',
    'Load Balancer;3',
    '"3","Load Balancer"',
    'lb,Load Balancer,3.0',
    '| 3 | Load Balancer |',
    '3 LB',
    '"Count"\t"Card"\n"３"\t"Load Balancer"',
    'Load Balancer\t3.00E+00',
    '\ufeff ３\u00a0 load\u200b–BALANCER ',
    'Load Balancer\n2 Load Balancer',
  ])('reads %j as three Load Balancers', (text) => {
    expect(read(text)).toEqual({ name: null, deck: '3 lb', problems: [] });
  });

  it.each([
    ['Worm 2', '1 worm-two'],
    ['Worm 3', '3 worm'],
    ['3 Worm 2', '3 worm-two'],
    ['Worm 2 x3', '3 worm-two'],
    ['Worm x3', '1 worm-x3'],
    ['Worm x3 x2', '2 worm-x3'],
    ['7 Worm', '1 seven-worms'],
    ['2 7 Worm', '2 seven-worms'],
    ['7\tWorm', '7 worm'],
    ['2 Worm (Beta)', '2 worm-beta'],
    ['2 Worm (Beta) (Core)', '2 worm-beta'],
    ['2 404', '2 not-found'],
    ['2 C #', '2 sharp'],
    ['2 Hello, World', '2 hello'],
    ['2,"Hello, World"', '2 hello'],
    ['2 hackers luck', '2 luck'],
  ])('prefers the longest name in %j', (text, deck) => {
    expect(read(text)).toEqual({ name: null, deck, problems: [] });
  });

  it.each([
    'Day Shift\n\nViruses (2)\n2 Worm\n\n== Inputs ==\n1 rm -rf\n\nTotal: 3 cards',
    '# Day Shift\r\n# a second comment\r\n2 Worm\r\n// 1 Load Balancer\r\nrm –rf\r\n',
    'Deck: Day Shift\rFormat: Standard\r\rMain deck:\r2 Worm\r1 rm -rf\rSideboard\r',
    '### Day Shift (3 cards)\nby Ada\n-----\n//Main\n2 Worm\n1 rm -rf\nBuilt on https://decks.example/1',
    'Day Shift,,\n,,\nName,Memory,Qty\nWorm,1,2\nrm -rf,6,1\nTotal,,3',
    'Day Shift\n#\tCard\tCopies\n1\tWorm\t2\n2\trm -rf\t1',
    '**Day Shift**\n| Count | Card |\n|---|---|\n| 2 | Worm |\n| 1 | rm -rf |',
  ])('finds the title and passes over headings, comments and totals in %j', (text) => {
    expect(read(text)).toEqual({ name: 'Day Shift', deck: '2 worm, 1 rm-rf', problems: [] });
  });

  it('offers a guess without taking it', () => {
    expect(readDeckList('2x Laod Balancer (Core)\n1 Worm', cards)).toEqual({
      name: null,
      entries: [{ code: 'worm', count: 1 }],
      problems: [
        {
          code: 'UNKNOWN_CARD',
          line: 1,
          message: 'There is no card called "Laod Balancer". Did you mean Load Balancer?',
        },
      ],
    });
  });

  it.each([
    ['3 Teapot', 'UNKNOWN_CARD'],
    ['Teapot x3', 'UNKNOWN_CARD'],
    ['3\tTeapot', 'UNKNOWN_CARD'],
    ['"3","Teapot"', 'UNKNOWN_CARD'],
    ['Teapot,3,Core', 'UNKNOWN_CARD'],
    ['2000 Teapot', 'UNKNOWN_CARD'],
    ['Load Balancr', 'UNKNOWN_CARD'],
    ['3 Virus', 'UNKNOWN_CARD'],
    ['3', 'UNKNOWN_CARD'],
    ['3 Load Balancer, 2 rm -rf', 'UNKNOWN_CARD'],
    ['0 Load Balancer', 'INVALID_COUNT'],
    ['-1 Load Balancer', 'INVALID_COUNT'],
    ['1.5 Load Balancer', 'INVALID_COUNT'],
    ['100 Load Balancer', 'INVALID_COUNT'],
    ['#REF!\tLoad Balancer', 'UNKNOWN_CARD'],
    ['3. Load Balancer', 'AMBIGUOUS_COUNT'],
    ['Load Balancer (Core) 12', 'AMBIGUOUS_COUNT'],
    ['1,Load Balancer,3', 'AMBIGUOUS_COUNT'],
    ['SB: 2 Load Balancer', 'SIDEBOARD'],
    ['w'.repeat(301), 'LINE_TOO_LONG'],
  ])('reports %j as %s, and never as a title', (line, code) => {
    expect(read(`${line}\nWorm`)).toEqual({ name: null, deck: '1 worm', problems: [`1 ${code}`] });
  });

  it.each(['Worms\n\nWorm', 'Worms\n1 Worm', 'Winter 2031\nWorm'])(
    'takes the first line of %j as the title',
    (text) => {
      expect(read(text)).toEqual({ name: text.split('\n')[0], deck: '1 worm', problems: [] });
    },
  );

  it('leaves a sideboard out and says so once', () => {
    expect(read('2 Worm\n\nSideboard (3)\nInputs\n1 rm -rf\n2 Worm\nMain\n1 Worm')).toEqual({
      name: null,
      deck: '3 worm',
      problems: ['3 SIDEBOARD'],
    });
  });

  it('refuses a list past its limits', () => {
    const { lines, characters } = DECK_LIST_LIMITS;
    expect(read('# note\n'.repeat(lines)).problems).toEqual([]);
    expect(read('# note\n'.repeat(lines + 1)).problems).toEqual(['null LIST_TOO_LONG']);
    expect(read(' '.repeat(characters + 1)).problems).toEqual(['null LIST_TOO_LONG']);
  });

  it('reads each starter deck as 30 cards of the core set', async () => {
    const sheet = readSheet('CSV', readFileSync('core-set/cards.csv'));
    const merge = sheet.ok ? await mergeRows(sheet.rows, []) : sheet;
    const coreSet = merge.ok ? merge.cards.map(({ card }) => card) : [];

    for (const deck of ['black-hat', 'blue-team', 'ghost', 'swarm']) {
      const { name, entries, problems } = readDeckList(readFileSync(`core-set/${deck}.txt`, 'utf8'), coreSet);
      expect([nameKey(name ?? ''), entries.reduce((sum, { count }) => sum + count, 0), problems]).toEqual([
        nameKey(deck),
        30,
        [],
      ]);
    }
  });
});

describe('writing a deck list', () => {
  it('writes a title and a count before each name', () => {
    const entries = [
      { code: 'lb', count: 3 },
      { code: 'rm-rf', count: 1 },
    ];
    expect(writeDeckList('Day Shift', entries, cards)).toBe('# Day Shift\n3 Load Balancer\n1 rm -rf\n');
  });

  it('uses a tab where a space would name another card, and keeps a name that looks like a header', () => {
    const index = new CardIndex(named({ a: 'Worm', b: '7 Worm', c: 'Rank, Name, Number' }));
    const entries = [
      { code: 'a', count: 7 },
      { code: 'c', count: 1 },
    ];
    const text = writeDeckList('Sideboard', entries, index);

    expect(text).toBe('# Name: Sideboard\n7\tWorm\n1 Rank, Name, Number\n');
    expect(readDeckList(text, index)).toEqual({ name: 'Sideboard', entries, problems: [] });
  });

  it('reads back unchanged, however awkward the names', () => {
    const pieces = [
      'Worm',
      'Virus',
      'Sideboard',
      'cards',
      'Total',
      'Name',
      'Count',
      'Deck:',
      'SB:',
      'by',
      'x',
      'x3',
      'c0',
      '1',
      '2',
      '3',
      '(3)',
      '(Core)',
      '[',
      ...'-,;|."\'*#•é😀\u200b',
      '//',
    ];
    const awkward = fc
      .array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom(' ', ' ', '')), { minLength: 1, maxLength: 4 })
      .map((parts) => parts.flat().join('').trim());
    const cardName = awkward.filter((name) => checkCard({ code: 'c', name, kind: 'VIRUS', memory: 1 }).ok);
    const deck = fc.uniqueArray(fc.tuple(cardName, fc.integer({ min: 1, max: 3 })), {
      selector: ([name]) => nameKey(name),
      size: 'medium',
      maxLength: 30,
    });

    fc.assert(
      fc.property(fc.option(awkward), deck, (name, drawn) => {
        const index = new CardIndex(drawn.map(([written], i) => ({ code: `c${String(i)}`, name: written })));
        const entries = drawn.map(([, count], i) => ({ code: `c${String(i)}`, count }));
        expect(readDeckList(writeDeckList(name, entries, index), index)).toEqual({ name, entries, problems: [] });
      }),
      { seed: 4, numRuns: 150 },
    );
  });
});
