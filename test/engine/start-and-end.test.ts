import { describe, expect, it } from '@jest/globals';
import { deckProblems, type Format, play, startGame, viewOf } from '../../src/engine/index.js';
import { coreCard, STARTER_DECKS } from '../support/core-set.js';
import { setUpWith } from '../support/matches.js';
import { BLANK, input, Table, table } from '../support/table.js';

describe('Start-up', () => {
  const match = new Table(startGame(setUpWith()));

  it('starts each Host with 0 Memory and the System Points of the format', () => {
    const { sides } = viewOf(startGame(setUpWith({ systemPoints: 17 })), null);

    expect(sides.FIRST).toMatchObject({ memory: 0, systemPoints: 17 });
    expect(sides.SECOND).toMatchObject({ memory: 0, systemPoints: 17 });
  });

  it('has both Hosts draw 5, and the first draw again on turn 1', () => {
    expect(match.story).toEqual([
      'First draws 5 cards.',
      'Second draws 5 cards.',
      "Turn 1 is First's.",
      'First draws 1 card.',
    ]);
    expect(match.first).toMatchObject({ handSize: 6, directorySize: 24 });
    expect(match.second).toMatchObject({ handSize: 5, directorySize: 25 });
  });

  it('offers no mulligan: the first thing asked is what to upload', () => {
    expect(match.asked).toBe('FIRST UPLOAD');
  });

  it('sets no limit on a Hand', () => {
    let later = match;
    while (later.game.turn < 21) later = later.pass();

    expect(later.first).toMatchObject({ handSize: 16, recycleBin: [] });
  });

  it('forbids the Host who goes first to attack on turn 1', () => {
    const first = table({ turn: 1, first: { desktop: ['Scanner', 'Worm'], hand: [BLANK] } });

    expect(first.options?.attack).toEqual([]);
    expect(() => first.attack('Worm')).toThrow('The Host who goes first may not attack on turn 1.');
  });

  it('lets the second Host attack on turn 2, and the first on turn 3', () => {
    const side = { desktop: ['Swap File', 'Worm'] };

    expect(table({ turn: 2, second: side }).attack('Worm').first.systemPoints).toBe(9);
    expect(table({ turn: 3, first: side }).attack('Worm').second.systemPoints).toBe(9);
  });

  it('refuses a version of the rules that it does not know', () => {
    expect(() => startGame(setUpWith({ rulesVersion: 99 }))).toThrow('Rules version 99 is not known.');
  });
});

describe('The end of a match', () => {
  const attacker = { desktop: ['Scanner', 'Worm', 'Worm'] };

  it("goes to the Host who reduces the opponent's System to 0", () => {
    const match = table({ first: attacker, second: { systemPoints: 1 } }).attack('Worm');

    expect(match.game.result).toEqual({ winner: 'FIRST', reason: 'SYSTEM_DOWN' });
    expect(match.asked).toBeNull();
    expect(match.story.at(-1)).toBe("Second's System is down. First wins.");
  });

  it('never takes System Points below 0', () => {
    const match = table({ first: attacker, second: { systemPoints: 1 } }).attack('Worm', 'Worm');

    expect(match.second.systemPoints).toBe(0);
  });

  it('comes at once, before the next operation could save the Host or hit the other', () => {
    const gamble = input(
      'Gamble',
      1,
      'Take 2 Critical Damage, then restore 5 System Points, then deal 9 Critical Damage.',
    );
    const match = table({ first: { systemPoints: 2, hand: [gamble], desktop: ['Scanner'] } }).activate('Gamble', {
      pay: ['Scanner'],
    });

    expect(match.game.result?.winner).toBe('SECOND');
    expect([match.first.systemPoints, match.second.systemPoints]).toEqual([0, 10]);
  });

  it('deals 1 Critical Damage for the first draw from an empty Directory, 2 for the second, and so on', () => {
    let match = table({ at: 'UPLOAD', first: { hand: [BLANK] }, second: { directory: [], hand: [BLANK] } });
    const left = [];
    while (match.asked) {
      match = match.pass();
      if (match.game.turnSeat === 'SECOND') left.push(match.second.systemPoints);
    }

    expect(left).toEqual([9, 7, 4, 0]);
    expect(match.first).toMatchObject({ systemPoints: 10, missedDraws: 0 });
  });

  it.each([
    ['CONCEDED', 'SECOND', 'FIRST', 'Second concedes. First wins.'],
    ['TIMED_OUT', 'FIRST', 'SECOND', 'First runs out of time. Second wins.'],
    ['DRAW_AGREED', 'SECOND', null, 'The Hosts agree to a draw.'],
    ['ABORTED', null, null, 'The match is aborted.'],
  ] as const)('can come from outside the rules, as %s', (end, seat, winner, text) => {
    const match = table({ first: attacker }).act({ end }, seat);

    expect(match.game.result).toEqual({ winner, reason: end });
    expect(match.story).toEqual([text]);
  });

  it('times out only the Host who is asked, and takes nothing but an abort from neither Host', () => {
    const match = table({ first: attacker });

    expect(() => match.act({ end: 'TIMED_OUT' }, 'SECOND')).toThrow('Only the Host who is asked can time out.');
    expect(() => match.act({ end: 'CONCEDED' }, null)).toThrow('Only an abort can come from neither Host.');
  });

  it('is final', () => {
    const { game } = table({ first: attacker }).act({ end: 'CONCEDED' });

    expect(play(game, { seat: 'SECOND', action: { end: 'CONCEDED' } })).toMatchObject({
      refusal: { code: 'MATCH_OVER' },
    });
  });
});

describe('A format', () => {
  const standard: Format = {
    code: 'standard',
    name: 'Standard',
    systemPoints: 10,
    deckSize: 30,
    copies: 3,
    limits: [],
  };
  const worms = (count: number) => [{ card: coreCard('Worm'), count }];
  const problems = (count: number, format: Partial<Format>) =>
    deckProblems(worms(count), { ...standard, deckSize: count, ...format }).map(({ message }) => message);

  it.each(Object.entries(STARTER_DECKS))('admits %s to Standard', (_, deck) => {
    expect(deckProblems(deck, standard)).toEqual([]);
  });

  it('sets the exact deck size', () => {
    expect(problems(9, { deckSize: 10, copies: 99 })).toEqual([
      'The deck has 9 cards, but Standard needs exactly 10: add 1.',
    ]);
    expect(problems(12, { deckSize: 10, copies: 99 })).toEqual([
      'The deck has 12 cards, but Standard needs exactly 10: remove 2.',
    ]);
  });

  it('sets the copies allowed, which a single card can lower but not raise', () => {
    expect(problems(3, {})).toEqual([]);
    expect(problems(2, { limits: [{ code: 'worm', copies: 1 }] })).toEqual([
      'The deck has 2 copies of Worm, but Standard allows 1.',
    ]);
    expect(problems(4, { limits: [{ code: 'worm', copies: 9 }] })).toEqual([
      'The deck has 4 copies of Worm, but Standard allows 3.',
    ]);
  });

  it('bans a card with a limit of 0', () => {
    expect(problems(1, { limits: [{ code: 'worm', copies: 0 }] })).toEqual(['Worm is banned in Standard.']);
  });
});
