import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import Papa from 'papaparse';
import { checkCard } from '../../src/catalogue/cards/check-card.js';
import type { CardContent } from '../../src/catalogue/cards/released-card.js';
import {
  mergeRows,
  readSheet,
  SHEET_LIMITS,
  type SheetFormat,
  writeCsv,
  writeJson,
} from '../../src/catalogue/sheets/codec/index.js';
import { printText } from '../../src/engine/index.js';
import { arbitraryCards } from '../support/arbitrary-cards.js';

const plain = {
  text: '',
  sentences: [],
  flavour: null,
  imageUrl: null,
  setName: null,
  retired: false,
  tags: [],
  rarity: null,
  artist: null,
};
const moat: CardContent = {
  ...plain,
  code: 'moat',
  name: 'Moat',
  kind: 'ANTI_VIRUS',
  memory: 3,
  text: 'Cannot block.',
  sentences: [{ type: 'TRAIT', trait: 'CANNOT_BLOCK' }],
  flavour: 'Wet, deep; cold.',
};
const naive: CardContent = { ...plain, code: 'naive', name: 'Naïve Bot', kind: 'VIRUS', memory: 1 };

async function merge(file: string | Buffer, existing: CardContent[] = [], format: SheetFormat = 'CSV') {
  const sheet = readSheet(format, Buffer.from(file));
  return sheet.ok ? mergeRows(sheet.rows, existing) : sheet;
}

async function cardsOf(...args: Parameters<typeof merge>) {
  const result = await merge(...args);
  if (!result.ok) throw new Error(JSON.stringify(result.mistakes));
  return result.cards.map(({ card, change }) => ({ ...card, change }));
}

async function mistakesOf(...args: Parameters<typeof merge>) {
  const result = await merge(...args);
  return result.ok ? [] : result.mistakes.map(({ row, column, code }) => [row, column, code]);
}

describe('reading a sheet', () => {
  it.each([
    [
      'commas',
      'code,name,kind,memory,text,flavour\nmoat,Moat,Anti-Virus,3,Cannot block.,"Wet, deep; cold."\nnaive,Naïve Bot,Virus,1,,\n',
    ],
    [
      'semicolons under a title',
      '\ufeffAutumn, second draft;;\r\n;;\r\n Code ;Card Name;TYPE;Memory;Text;Flavor text;\r\nMOAT;Moat;antivirus;3,0;cannot block;"Wet, deep; cold.";\r\n;;\r\nnaive;Naïve Bot;virus;1;;;',
    ],
    [
      'tabs in another order',
      '\tmemory\tkind\tname\tcode\ttext\tflavour\r0\t3.0\tANTI_VIRUS\tMoat\tmoat\tCannot block\tWet, deep; cold.\r1\t1\tVIRUS\tNai\u0308ve Bot\tnaive',
    ],
    [
      'a separator line and a repeated header',
      'sep=;\ncode;name;kind;memory;text;flavour\nmoat;Moat;Anti-Virus;3;Cannot block.;"Wet, deep; cold."\ncode;name;kind;memory;text;flavour\nnaive;Naïve Bot;Virus;1;;',
    ],
  ])('gives the same cards for %s', async (_, file) => {
    expect(await cardsOf(file)).toMatchObject([moat, naive]);
  });

  it('reads JSON as a bare list, with any spelling of the keys', async () => {
    const file = '[{"Code":"naive","name":"Naïve Bot","kind":"Virus","memory":"1","set_name":null}]';
    expect(await cardsOf(file, [], 'JSON')).toMatchObject([naive]);
  });

  it('names the columns that it ignores', () => {
    expect(readSheet('CSV', Buffer.from('code,memory,Notes\nmoat,2,too strong'))).toMatchObject({
      ok: true,
      rows: [{ row: 2, cells: { code: 'moat', memory: '2' } }],
      ignoredColumns: ['Notes'],
    });
  });

  it.each(['latin1', 'utf16le'] as const)('refuses %s and says how to save the file', async (encoding) => {
    expect(await merge(Buffer.from('code,name\nnaive,Naïve Bot', encoding))).toMatchObject({
      mistakes: [{ code: 'NOT_UTF8', message: expect.stringContaining('CSV UTF-8') }],
    });
  });

  it.each<[SheetFormat, string, unknown[]]>([
    ['CSV', '', [null, null, 'NO_HEADER']],
    ['CSV', 'moat,Moat,Virus,1', [null, null, 'NO_HEADER']],
    ['CSV', 'Title\ncode,name,flavuor', [2, 'flavour', 'MISSPELT_COLUMN']],
    ['CSV', 'code,flavuor\nmoat,Wet', [1, 'flavour', 'MISSPELT_COLUMN']],
    ['CSV', 'code,flavour,Flavor', [1, 'flavour', 'DUPLICATE_COLUMN']],
    ['CSV', 'code,flavour\nmoat,Wet, deep', [2, null, 'MALFORMED_ROW']],
    ['CSV', 'code,flavour\n\nmoat,"Wet\nnaive,Dry', [3, null, 'MALFORMED_ROW']],
    ['JSON', '[{', [null, null, 'MALFORMED_SHEET']],
    ['JSON', '{"code":"moat"}', [null, null, 'MALFORMED_SHEET']],
    ['JSON', '{"version":2,"cards":[]}', [null, null, 'MALFORMED_SHEET']],
    ['JSON', '[{"code":"moat"},null]', [2, null, 'MALFORMED_ROW']],
    ['JSON', '[{"code":"moat","name":["Moat"]}]', [1, 'name', 'INVALID_VALUE']],
    ['JSON', '[{"code":"moat","memroy":2}]', [1, 'memory', 'MISSPELT_COLUMN']],
  ])('refuses the %s %j', async (format, file, mistake) => {
    expect(await mistakesOf(file, [moat], format)).toEqual([mistake]);
  });

  it('takes 20,000 cards, and refuses a sheet past any limit', async () => {
    const rows = (count: number) => `code,name\n${'a,b\n'.repeat(count)}`;
    const tooLarge = [[null, null, 'SHEET_TOO_LARGE']];

    expect(readSheet('CSV', Buffer.from(rows(20_000))).ok).toBe(true);
    expect(await mistakesOf(rows(20_001))).toEqual(tooLarge);
    expect(await mistakesOf(JSON.stringify(Array(20_001).fill({})), [], 'JSON')).toEqual(tooLarge);
    expect(await mistakesOf(`code,name${'\n'.repeat(SHEET_LIMITS.rows)}a,b`)).toEqual(tooLarge);
    expect(await mistakesOf(`code,name${',x'.repeat(SHEET_LIMITS.columns)}`)).toEqual(tooLarge);
    expect(await mistakesOf(Buffer.alloc(SHEET_LIMITS.bytes + 1))).toEqual(tooLarge);
  });
});

describe('reading tags', () => {
  const tagsOf = async (cell: string) => (await cardsOf(`code,Subtype\nnaive,"${cell}"`, [naive]))[0]?.tags;

  it.each([
    'Worm Bot',
    ' Worm,Bot, ',
    'Worm; Bot',
    'Worm/Bot',
    'Worm | Bot',
    'Worm & Bot',
    'Worm and Bot',
    'Worm — Bot',
    '#Worm #Bot',
    'Worm\nBot',
    'Worm\u00a0Bot',
  ])('finds two in %j', async (cell) => {
    expect(await tagsOf(cell)).toEqual(['Worm', 'Bot']);
  });

  it.each(['', '-', '—', 'N/A', 'none'])('finds none in %j', async (cell) => {
    expect(await tagsOf(cell)).toEqual([]);
  });

  it.each<[SheetFormat, string]>([
    ['CSV', 'code,tribe\nnaive,"Trojan Horse, Worm"'],
    ['CSV', 'code,tribe\nnaive,Worm worm'],
    ['CSV', 'code,tribe\nnaive,A B C D'],
    ['JSON', '[{"code":"naive","tags":["Trojan Horse"]}]'],
    ['JSON', '[{"code":"naive","tags":[1]}]'],
  ])('refuses the %s %j', async (format, file) => {
    expect(await mistakesOf(file, [naive], format)).toEqual([[expect.any(Number), 'tags', 'INVALID_VALUE']]);
  });

  it('still ignores columns that only resemble the tags, the rarity or the artist', () => {
    const headings = ['Tabs', 'Clarity', 'Arts'];
    expect(readSheet('CSV', Buffer.from(`code,name,${headings.join()}`))).toMatchObject({ ignoredColumns: headings });
  });
});

describe('a sheet without codes', () => {
  const sheetOf = (...names: string[]) =>
    ['Autumn', 'Name;Type;Memory', ...names.map((name) => `${name};Virus;1`)].join('\n');

  it('makes a free code from each name', async () => {
    const cards = await cardsOf(sheetOf('Café Wi-Fi', 'Root’s Key', 'C', 'C++', 'Naive', '病毒', 'Червь'), [naive]);
    expect(cards.map(({ code }) => code)).toEqual(['cafe-wi-fi', 'roots-key', 'c', 'c-2', 'naive-2', 'card', 'card-2']);
  });

  it('passes over a card that is already as the row says', async () => {
    expect(await cardsOf(sheetOf('Naïve Bot'), [naive])).toMatchObject([{ code: 'naive', change: 'UNCHANGED' }]);
  });

  it('does not change a card that merely has the same name', async () => {
    expect(await merge(sheetOf('Naïve Bot'), [{ ...naive, memory: 2 }])).toMatchObject({
      mistakes: [
        { row: 3, code: 'CODE_NEEDED', message: expect.stringMatching(/\(naive\).*no "code" column.*another name/) },
      ],
    });
  });

  it('refuses a name twice, and a misspelt column of codes', async () => {
    expect(await mistakesOf(sheetOf('Moth', 'moth'))).toEqual([[4, 'name', 'DUPLICATE_NAME']]);
    expect(await mistakesOf('cod,name,kind,memory\nm,Moth,Virus,1')).toEqual([[1, 'code', 'MISSPELT_COLUMN']]);
  });
});

describe('merging rows', () => {
  it('leaves absent columns as they are, and clears a field whose cell is empty', async () => {
    expect(await cardsOf('code,flavour,retired\nmoat,,YES\nnaive,,', [moat, naive])).toMatchObject([
      { ...moat, flavour: null, retired: true, change: 'CHANGED' },
      { ...naive, change: 'UNCHANGED' },
    ]);
  });

  it('checks the text that a card keeps against its new kind', async () => {
    expect(await mistakesOf('code,kind\nmoat,Virus', [moat])).toEqual([[2, 'text', 'WRONG_CARD_KIND']]);
  });

  it('reports every mistake, numbering rows as a spreadsheet does', async () => {
    const file = [
      'Autumn',
      '',
      'code,name,kind,memory,text,flavour,retired',
      'one,One,Virus,1,,"Two\nlines",',
      'two,Two,Spell,many,,,perhaps',
      '',
      'three,Three,Input,1,Darw 1. Cannot block.,,',
      'ONE,One,Virus,1,,,',
      'four,t-w-o,Virus,1,,,',
      'five,MOAT,Virus,1,,,',
      ',Six,Virus,1,,,',
      'seven,Seven,Virus,1,,a,b,c',
    ].join('\n');

    expect(await mistakesOf(file, [moat])).toEqual([
      [5, 'kind', 'INVALID_VALUE'],
      [5, 'memory', 'INVALID_VALUE'],
      [5, 'retired', 'INVALID_VALUE'],
      [7, 'text', 'UNEXPECTED_WORD'],
      [7, 'text', 'WRONG_CARD_KIND'],
      [8, 'code', 'DUPLICATE_CODE'],
      [9, 'name', 'DUPLICATE_NAME'],
      [10, 'name', 'DUPLICATE_NAME'],
      [11, 'code', 'REQUIRED'],
      [12, null, 'MALFORMED_ROW'],
    ]);
  });

  it('lets two cards swap names', async () => {
    expect(await cardsOf('code,name\nmoat,Naïve Bot\nnaive,Moat', [moat, naive])).toMatchObject([
      { name: 'Naïve Bot' },
      { name: 'Moat' },
    ]);
  });
});

describe('writing a sheet', () => {
  const awkward = fc.string({ unit: fc.constantFrom(..."''=+-@＝\",;| \né😀a1"), maxLength: 6 });
  const catalogue = fc
    .tuple(arbitraryCards(0, 6), fc.infiniteStream(awkward), fc.boolean())
    .map(([cards, words, retired]) =>
      cards.flatMap((card) => {
        const word = () => String(words.next().value);
        const text = printText(card.sentences);
        const checked = checkCard({
          ...card,
          name: `${word()}${card.name}`,
          text,
          flavour: word(),
          setName: word(),
          rarity: word(),
          artist: word(),
          imageUrl: 'https://cards.example/a,b',
        });
        return checked.ok ? [{ ...checked.card, retired }] : [];
      }),
    );
  const seeded = { seed: 4, numRuns: 150 };

  it('writes the columns in order, after a byte-order mark', async () => {
    expect(String(await writeCsv([{ ...naive, flavour: '=1+1', setName: "'Tis", tags: ['Worm', 'Bot'] }]))).toBe(
      '\ufeffcode,name,kind,memory,text,flavour,image_url,set_name,retired,tags,rarity,artist\r\nnaive,Naïve Bot,Virus,1,,"\'=1+1",,\'Tis,false,Worm Bot,,\r\n',
    );
  });

  it('never writes a cell that a spreadsheet would run', async () => {
    await fc.assert(
      fc.asyncProperty(catalogue, async (cards) => {
        const cells = Papa.parse<string[]>(String(await writeCsv(cards)), { delimiter: ',' }).data.flat();
        expect(cells.filter((cell) => /^\s*[=+\-@＝]/.test(cell))).toEqual([]);
      }),
      seeded,
    );
  });

  it.each([
    ['CSV', writeCsv],
    ['JSON', writeJson],
  ] as const)('writes %s that imports again unchanged', async (format, write) => {
    await fc.assert(
      fc.asyncProperty(catalogue, async (cards) => {
        expect(await cardsOf(await write(cards), [], format)).toEqual(
          cards.map((card) => ({ ...card, change: 'ADDED' })),
        );
      }),
      seeded,
    );
  });
});
