import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import {
  type CardKind,
  checkKeyword,
  compileText,
  completeText,
  printText,
  warningsAbout,
} from '../../src/engine/index.js';
import { antiVirus, table } from '../support/table.js';

// Model-written texts in a designer's words, each with its printed text or the code of its refusal, model-reviewed.
const { data: wordings } = Papa.parse<{ kind: CardKind; typed: string; result: string }>(
  readFileSync('test/sheets/wordings.csv', 'utf8'),
  { header: true, skipEmptyLines: true },
);

function read(kind: CardKind, text: string, lexicon = {}) {
  const compiled = compileText(kind, text, lexicon);
  return compiled.ok ? printText(compiled.sentences) : compiled.mistakes[0].code;
}

function mistakeIn(kind: CardKind, text: string) {
  const compiled = compileText(kind, text);
  if (compiled.ok) throw new Error(`"${text}" compiles.`);
  return compiled.mistakes[0];
}

describe("A designer's wording", () => {
  it('is printed in ours, or refused for the right reason', () => {
    expect(wordings.length).toBeGreaterThan(300);
    expect(wordings.map(({ kind, typed }) => ({ kind, typed, result: read(kind, typed) }))).toEqual(wordings);
  });

  it('that could mean two things is answered with both, and each compiles as it stands', () => {
    const ambiguous = wordings.filter(({ result }) => result === 'AMBIGUOUS_WORDING');
    expect(ambiguous.length).toBeGreaterThan(5);
    for (const { kind, typed } of ambiguous) {
      const { rewordings = [] } = mistakeIn(kind, typed);

      expect(rewordings.length).toBeGreaterThan(1);
      for (const { text } of rewordings) expect(read(kind, text)).toBe(text);
    }
  });

  it('with a word too many is answered with the text to use', () => {
    expect(mistakeIn('INPUT', 'Draw 1. Destroy target Virus immediately.')).toMatchObject({
      code: 'UNEXPECTED_WORD',
      rewordings: [{ start: 8, end: 41, text: 'Terminate a chosen Virus.' }],
    });
  });

  it("takes the spelling of a plural from the catalogue's tags", () => {
    expect(read('INPUT', 'Destroy all Proxies.', { tags: ['Proxy'] })).toBe('Terminate every Program tagged Proxy.');
    expect(read('INPUT', 'destroy all zombies', { tags: ['Zombie'] })).toBe('Terminate every Program tagged Zombie.');
  });

  it('may end a sentence with a line', () => {
    expect(read('VIRUS', "Can't be blocked\nWhen this attacks, draw a card")).toBe(
      'Cannot be blocked. When this attacks: draw 1.',
    );
  });

  it('cannot have counters of two names', () => {
    expect(read('VIRUS', 'When uploaded, put a fuse counter and then put a charge counter on this.')).not.toMatch(
      /^When/,
    );
    expect(read('VIRUS', 'When uploaded, put a fuse counter on this. Remove a charge counter: Draw a card.')).toBe(
      'NO_SUCH_MECHANIC',
    );
  });
});

describe('Reminder text', () => {
  it('is kept after its sentence, and is none of the four', () => {
    const text = '[Old.] Draw 1 (a card). Draw 1. Draw 1. Draw 1. ( Four,\n in all. )';
    const printed = '(Old.) Draw 1. (a card) Draw 1. Draw 1. Draw 1. (Four, in all.)';

    expect([read('INPUT', text), read('INPUT', printed)]).toEqual([printed, printed]);
  });

  it('does nothing, whatever it says', () => {
    const quiet = antiVirus('Quiet', 1, 'When uploaded: draw 1. (Deal 9 Critical Damage.)');

    expect(table({ first: { hand: [quiet] }, at: 'UPLOAD' }).upload('Quiet').second.systemPoints).toBe(10);
  });
});

describe('A keyword', () => {
  const keywords = [
    { name: 'Stealth', text: 'Cannot be blocked. Cannot be chosen.' },
    { name: 'Drain', text: 'When this deals damage: restore N System Points.' },
  ];

  it('is printed with what it means, and that compiles again', () => {
    const printed =
      'Stealth. (Cannot be blocked. Cannot be chosen.) Drain 2. (When this deals damage: restore 2 System Points.)';

    expect(read('VIRUS', 'stealth, drain two (Hard to find.)', { keywords })).toBe(printed);
    expect(read('VIRUS', printed, { keywords })).toBe(printed);
  });

  it('is spelt out where it is given', () => {
    expect(read('VIRUS', 'Other Worms you control have Stealth.', { keywords })).toBe(
      'Every other friendly Program tagged Worm has "Cannot be blocked" and "Cannot be chosen".',
    );
  });

  it('is refused on a kind of card that cannot say it, and counts as all its sentences', () => {
    expect(read('INPUT', 'Stealth.', { keywords })).toBe('WRONG_CARD_KIND');
    expect(read('VIRUS', 'Stealth. Stealth. Drain 1.', { keywords })).toBe('TOO_MANY_SENTENCES');
  });

  it('is completed', () => {
    expect(completeText('VIRUS', 'Ste', { keywords }).words).toEqual(['Stealth']);
  });

  it.each([
    [
      { name: ' Leech ', text: 'Whenever this attacks, gain N System Points' },
      { keyword: { name: 'Leech', text: 'When this attacks: restore N System Points.' }, kinds: ['VIRUS'] },
    ],
    [
      { name: 'Virus', text: 'Draw 1.' },
      { ok: false, field: 'name' },
    ],
    [
      { name: 'Fast!', text: 'Draw 1.' },
      { ok: false, field: 'name' },
    ],
    [
      { name: 'Lucky', text: 'Flip a coin.' },
      { ok: false, field: 'text', inText: { code: 'NO_SUCH_MECHANIC' } },
    ],
    [
      { name: 'Empty', text: '' },
      { ok: false, field: 'text' },
    ],
  ])('is checked when it is defined: %j', (keyword, verdict) => {
    expect(checkKeyword(keyword)).toMatchObject(verdict);
  });
});

describe('A text that would take too long to read', () => {
  it('is refused when its wording has too many readings', () => {
    const mode = Array(4).fill('if you control two Proxies you may remove target Proxies').join(' and ');

    const mistake = mistakeIn('INPUT', `Choose one: ${Array(4).fill(mode).join(', or ')}.`);

    expect(mistake).toMatchObject({ code: 'AMBIGUOUS_WORDING', message: expect.stringContaining('too many ways') });
  });

  it('is never one in the printed wording', () => {
    const step = 'if there is a friendly Program tagged Worm, Terminate a chosen enemy Virus with Memory 2 or less';
    const mode = Array(4).fill(step).join(', then ');
    const text = `Choose one: ${Array(4).fill(mode).join('; or ')}.`;

    expect(read('INPUT', text)).toBe(text);
  });

  it('is refused where a given Process begins to give another', () => {
    const outer = 'Give a chosen Virus "When this attacks: give this "';

    expect(mistakeIn('INPUT', `${outer}When this attacks: draw 1."" until end of turn.`).start).toBe(outer.length);
  });
});

describe('A warning', () => {
  it.each<[CardKind, string, string[]]>([
    ['INPUT', 'Terminate a chosen Virus in your Hand.', ['NEVER_ACTS']],
    ['VIRUS', 'When Terminated: you may draw 1.', ['CHOICE_OUTSIDE_VISIT']],
    ['VIRUS', 'When uploaded: you may draw 1.', []],
    ['VIRUS', 'When uploaded: draw 1, then Buffer it.', ['IT_IS_NOT_THAT_CARD']],
    ['INPUT', 'Terminate every Virus tagged Wrom.', ['UNKNOWN_TAG']],
    ['INPUT', 'Create 1 Virus tagged Bot with Memory 1, then draw 1 for each Virus tagged bot.', []],
  ])('for the %s "%s" is %j', (kind, text, codes) => {
    const compiled = compileText(kind, text);

    expect(compiled.ok && warningsAbout(kind, compiled.sentences, ['Worm']).map(({ code }) => code)).toEqual(codes);
  });
});

describe('Turns in which nobody could act', () => {
  it('stop being passed once Processes have run 500 steps', () => {
    const busy = antiVirus(
      'Busy',
      1,
      `In every End Phase: ${Array(4).fill('restore 9 System Points').join(', then ')}.`,
    );
    const side = { desktop: Array(30).fill(busy), directory: [] };
    const match = table({ first: side, second: side });

    // Each turn has 240 steps.
    expect([match.game.turn, match.asked]).toEqual([5, 'FIRST END']);
  });
});
