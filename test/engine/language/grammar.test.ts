import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from '@jest/globals';
import { compileText, printText, warningsAbout } from '../../../src/engine/index.js';
import { virus } from '../../support/table.js';

const combined = (...lists) =>
  lists.reduce((texts, list) => texts.flatMap((text) => list.map((words) => `${text} ${words}`.trim())), ['']);

/** The texts that are refused, or whose printed form compiles to another card. */
const faultsIn = (kind, texts) =>
  texts.flatMap((text) => {
    const compiled = compileText(kind, text);
    if (!compiled.ok) return [`${text}: ${compiled.mistakes[0]?.code}`];
    const printed = printText(compiled.sentences);
    return isDeepStrictEqual(compileText(kind, printed), compiled) ? [] : [`${text}: printed as ${printed}`];
  });

const OPEN_GROUPS = [
  'Virus',
  'Program',
  'other enemy attacking Anti-Virus tagged Worm with Memory 9 or more',
  'friendly blocking Virus',
  'Input in the Recycle Bin',
  'other friendly attacking File tagged Worm with Memory 1 or less in the Archive',
];
const WHOLE_HIDDEN_PLACES = [
  'File in your Hand',
  "File in your opponent's Directory",
  'File in the top 9 of your Directory',
];
const GROUPS = [
  ...OPEN_GROUPS,
  ...WHOLE_HIDDEN_PLACES,
  "other blocking Virus tagged Worm with Memory 2 or less in your opponent's Hand",
  "Input in the top 1 of your opponent's Directory",
];
const COUNTED = [...OPEN_GROUPS, ...WHOLE_HIDDEN_PLACES];
const CARDS = [
  'this',
  'it',
  ...combined(['a chosen', 'every'], GROUPS),
  ...combined(['a random', 'the largest', 'the smallest'], ['other Virus', 'File in your Hand']),
];
const CHANGES = [
  '+1 Memory',
  '-9 Memory',
  ...['be blocked', 'block', 'attack', 'be Terminated', 'be chosen'].map((words) => `"Cannot ${words}"`),
];
const LASTING_COUNTS = [...COUNTED, 'counter on this'];
const LASTING_CONDITIONS = [
  ...combined(['you have', 'your opponent has'], ['0 or more', '99 or less'], ['System Points']),
  ...combined(['there is a', 'there is an', 'there is no', 'there are 0 or less', 'there are 99 or more'], COUNTED),
  'this has 0 or more counters',
  'this has 99 or more counters',
  'it is your turn',
];
const NUMBERED = [
  'deal 1 Critical Damage',
  'take 1 Critical Damage',
  'restore 1 System Points',
  'draw 9',
  'Delete 1 at random',
  'your opponent Deletes 1 at random',
  'your opponent draws 1',
  'create 1 Viruses with Memory 1',
  'create 9 Anti-Viruses tagged Bot with Memory 9',
  'put 1 counters on it',
  'remove 1 counters from it',
  'give it +1 Memory',
  'give it -1 Memory this turn',
  'give it +1 Memory until your next turn',
  'prevent the next 1 Critical Damage this turn',
];
const HEADS = [
  'When uploaded',
  'When Terminated',
  'When Buffered',
  'When freed',
  'In your Draw Phase',
  'In your End Phase',
  'When you activate an Input',
  'When your opponent activates an Input',
  'When you take damage',
  ...combined(
    ['When a', 'When another'],
    ['Virus', 'enemy Anti-Virus', 'friendly Program tagged Worm with Memory 2 or more'],
    ['is uploaded', 'is Terminated', 'attacks'],
  ),
];

describe('the grammar accepts, and prints so that it compiles to the same card,', () => {
  it.each([
    'Terminate',
    'Buffer',
    'Archive',
    'Delete',
    'Upload',
    'reveal',
    'take control of',
    'create a copy of',
    'put 2 counters on',
    'remove 2 counters from',
  ])('"%s" with any cards', (verb) => {
    expect(faultsIn('VIRUS', combined([`Run: ${verb}`], CARDS))).toEqual([]);
  });

  it('"give" with any cards, change and duration', () => {
    expect(
      faultsIn('VIRUS', [
        ...combined(['Run: give'], CARDS, ['+1 Memory this turn']),
        ...combined(['Run: give'], ['this', 'every Anti-Virus', 'a chosen Virus'], CHANGES, [
          '',
          'this turn',
          'until your next turn',
        ]),
      ]),
    ).toEqual([]);
  });

  it('any count, on any operation with a number', () => {
    expect(
      faultsIn('VIRUS', [
        ...combined(['Run: draw 1 for each'], [...LASTING_COUNTS, 'point of its Memory', 'point of your Memory']),
        ...combined(['Run: you may'], NUMBERED, ['for each Virus']),
      ]),
    ).toEqual([]);
  });

  it('any condition', () => {
    const conditions = [
      ...LASTING_CONDITIONS,
      'you did',
      'you have 0 or less Memory',
      'your opponent has 99 or more Memory',
      ...combined(
        ['it is a', 'it is an'],
        ['Virus', 'Anti-Virus', 'Program', 'Input', 'File'],
        ['', 'tagged Worm with Memory 2 or less'],
      ),
    ];
    expect(
      faultsIn(
        'VIRUS',
        conditions.map((condition) => `Run: reveal this, then if ${condition}, you may draw 1`),
      ),
    ).toEqual([]);
  });

  it.each(['VIRUS', 'ANTI_VIRUS'])('any head on a card of kind %s', (kind) => {
    const heads = [
      ...HEADS,
      ...HEADS.map((head) => `${head}, once a turn`),
      'Run',
      'Run, pay 9',
      'Run, remove 1 counters',
    ];
    expect(
      faultsIn(
        kind,
        heads.map((head) => `${head}: Buffer it, then Terminate every other Virus`),
      ),
    ).toEqual([]);
  });

  it.each(['VIRUS', 'ANTI_VIRUS'])('any lasting sentence on a card of kind %s', (kind) => {
    expect(
      faultsIn(kind, [
        ...combined(['This has', 'Every Virus has', 'Every Anti-Virus has'], CHANGES),
        ...combined(['Every'], OPEN_GROUPS.slice(0, 4), ['has +1 Memory']),
        ...combined(['This has -1 Memory for each'], LASTING_COUNTS),
        ...LASTING_CONDITIONS.map((condition) => `While ${condition}, this has +1 Memory`),
        ...combined(['', 'While it is your turn,'], ['your', "your opponent's"], ['Inputs cost 1'], ['more', 'less']),
      ]),
    ).toEqual([]);
  });

  it('a lasting sentence about cards that are not Programs', () => {
    expect(faultsIn('VIRUS', combined(['Every'], GROUPS.slice(4), ['has +1 Memory']))).toEqual([]);
  });

  it('"it" after any operation, and "it" and "other" on an Input', () => {
    expect(
      faultsIn('INPUT', [
        'Buffer it',
        'Terminate every other Virus',
        'If it is an Input, draw 1 for each point of its Memory',
        ...combined(
          NUMBERED.map((step) => `${step}, then`),
          ['Upload it', 'if it is a Virus, draw 1'],
        ),
      ]),
    ).toEqual([]);
  });

  it('four modes of four steps', () => {
    const mode = 'Buffer a chosen Virus, then if you did, draw 1, then you may draw 2, then draw 3';
    const body = `choose one: ${[mode, mode, mode, mode].join('; or ')}.`;
    expect([...faultsIn('INPUT', [body]), ...faultsIn('VIRUS', [`Run, pay 1: ${body}`])]).toEqual([]);
  });

  it('a tag that is also a word of the game', () => {
    const tags = ['Virus', 'Memory', 'Firewall', 'Token', 'Hand', 'Draw', 'Other', 'This', 'Counter', 'Target'];
    expect(
      faultsIn(
        'INPUT',
        tags.flatMap((tag) => [`Terminate every Virus tagged ${tag}`, `Create 2 Viruses tagged ${tag} with Memory 1`]),
      ),
    ).toEqual([]);
  });
});

describe('the grammar refuses', () => {
  it.each([
    ['INPUT', 'Run: draw 1.'],
    ['INPUT', 'When you take damage: draw 1.'],
    ['INPUT', 'Your Inputs cost 1 less.'],
    ['INPUT', 'While it is your turn, every Virus has +1 Memory.'],
    ['INPUT', 'Every Virus has +1 Memory.'],
    ['INPUT', 'Put 1 counter on this.'],
    ['INPUT', 'Choose one: draw 1.'],
    ['INPUT', 'Choose one: draw 1; or draw 2; or draw 3; or draw 4; or draw 5.'],
    ['INPUT', 'Choose one: draw 1; or draw 1, then draw 1, then draw 1, then draw 1, then draw 1.'],
    ['INPUT', 'Buffer every Program in the Archive.'],
    ['INPUT', 'Archive every Input.'],
    ['INPUT', 'Archive every File.'],
    ['INPUT', 'Delete every enemy Virus in your Hand.'],
    ['INPUT', 'Draw 0.'],
    ['INPUT', 'Create 10 Viruses with Memory 1.'],
    ['INPUT', 'Create 1 Virus with Memory 0.'],
    ['INPUT', 'If you have 100 or more Memory, draw 1.'],
    ['INPUT', 'If there is a Virus in your Hand, draw 1.'],
    ['INPUT', 'Draw 1 for each File tagged Worm in your Directory.'],
    ['INPUT', "Draw 1 for each File with Memory 2 or less in your opponent's Hand."],
    ['INPUT', 'Draw 1 for each other File in your Hand.'],
    ['INPUT', 'Terminate every Virus for each Virus.'],
    ['INPUT', 'Give every Virus "Cannot attack" for each Virus.'],
    ['INPUT', 'If you did, draw 1.'],
    ['INPUT', 'Delete 1 at random, then if you did, draw 1.'],
    ['INPUT', 'Choose one: Buffer every Virus; or if you did, draw 1.'],
    ['INPUT', 'Give every Virus "Cannot attack the turn it is uploaded".'],
    ['VIRUS', 'When Buffered: Upload this.'],
    ['VIRUS', 'When freed: draw 1 for each counter on this.'],
    ['VIRUS', 'When Terminated: if this has 1 or more counters, draw 1.'],
    ['VIRUS', 'While it is a Virus, this has +1 Memory.'],
    ['VIRUS', 'While you did, this has +1 Memory.'],
    ['VIRUS', 'While your opponent has 1 or more Memory, this has +1 Memory.'],
    ['VIRUS', 'This has +1 Memory for each point of its Memory.'],
    ['VIRUS', 'This has "Cannot attack" for each Virus.'],
    ['VIRUS', 'While there is a Virus in your Hand, this has +1 Memory.'],
  ])('on a card of kind %s: %s', (kind, text) => {
    const compiled = compileText(kind, text);
    expect(compiled.ok && printText(compiled.sentences)).toBe(false);
  });
});

it.each([
  ['Run: Terminate a chosen Virus in your Hand.', ['NEVER_ACTS']],
  ['When you take damage: you may draw 1.', ['CHOICE_OUTSIDE_VISIT']],
  ['When Terminated: Buffer a chosen Virus.', ['CHOICE_OUTSIDE_VISIT']],
  ['Run: Buffer a chosen Virus.', []],
])('"%s" earns the warnings %j', (text, codes) => {
  expect(warningsAbout('VIRUS', virus('Card', 1, text).sentences).map(({ code }) => code)).toEqual(codes);
});
