import { describe, expect, it } from '@jest/globals';
import { type Action, play } from '../../src/engine/index.js';
import { antiVirus, BLANK, input, RACK, type Table, table } from '../support/table.js';

/** A Host whom every window asks. */
const alert = { desktop: ['Scanner', 'Packet Filter', 'Honeypot', 'Worm'], hand: ['Ping'] };

function promptsWhilePassing(start: Table) {
  const prompts = [];
  for (let match = start; match.game.turn === start.game.turn; match = match.pass()) {
    prompts.push(`${match.view.phase}: ${String(match.asked)}`);
  }
  return prompts;
}

describe('A turn', () => {
  it('runs through the Draw, Upload, System and End Phases, skipping BLOCK and DAMAGE without an attack', () => {
    expect(promptsWhilePassing(table({ at: 'DRAW', first: alert, second: alert }))).toEqual([
      'DRAW: FIRST DRAW',
      'DRAW: SECOND DRAW',
      'UPLOAD: FIRST UPLOAD',
      'SYSTEM: FIRST ATTACK',
      'END: FIRST END',
      'END: SECOND END',
    ]);
  });

  it('follows its one attack with a block and a window', () => {
    expect(promptsWhilePassing(table({ first: alert, second: alert }).attack('Worm'))).toEqual([
      'SYSTEM: SECOND BLOCK',
      'SYSTEM: FIRST DAMAGE',
      'SYSTEM: SECOND DAMAGE',
      'END: FIRST END',
      'END: SECOND END',
    ]);
  });

  it('begins with the turn Host drawing the top card of their Directory, before the window', () => {
    const match = table({ first: alert, second: { ...alert, directory: ['Grep', 'DDoS'] } }).passUntil('NEXT_TURN');

    expect(match.asked).toBe('SECOND DRAW');
    expect([match.first.hand, match.second.hand]).toEqual([['Ping'], ['Ping', 'Grep']]);
  });

  it('takes no action from the Host who is not asked', () => {
    const { game } = table({ first: alert, second: alert });

    expect(play(game, { seat: 'SECOND', action: { pass: true } })).toMatchObject({
      refusal: { code: 'NOT_YOUR_MOVE' },
    });
  });

  it.each([{}, { attack: { viruses: [] }, pass: true }])('takes one action at a time, and so refuses %j', (action) => {
    expect(() => table({ first: alert }).act(action as Action)).toThrow(
      'Name exactly one action: attack, activate or pass.',
    );
  });
});

describe('The Upload Phase', () => {
  const hand = ['Scanner', 'Scanner', 'Worm', 'Worm', 'Keylogger', 'Ping'];
  const match = table({ at: 'UPLOAD', first: { hand } });

  it('takes any number of Viruses and Anti-Viruses, until the Host passes', () => {
    const after = match.upload('Scanner', 'Worm', 'Scanner', 'Keylogger', 'Worm');

    expect(after.first.desktop).toEqual(['Scanner', 'Worm', 'Scanner', 'Keylogger', 'Worm']);
    expect([after.asked, after.pass().asked]).toEqual(['FIRST UPLOAD', 'FIRST ATTACK']);
  });

  it('lets no Input be activated, or uploaded', () => {
    expect(() => match.upload('Scanner').activate('Ping', { pay: ['Scanner'] })).toThrow('You cannot activate');
    expect(() => match.upload('Ping')).toThrow('Ping is an Input: it is activated, outside the Upload Phase.');
  });

  it('is the only time to upload', () => {
    expect(() => match.upload('Scanner').pass().upload('Worm')).toThrow('You cannot upload at the ATTACK prompt');
  });

  it('takes each copy at most once a turn', () => {
    const yoYo = antiVirus('Yo-Yo', 1, 'When uploaded: Buffer this.');
    const both = table({ at: 'UPLOAD', first: { hand: [yoYo, yoYo] } }).upload('Yo-Yo', 'Yo-Yo');

    expect(both.options?.upload).toEqual([]);
    expect(() => both.upload('Yo-Yo')).toThrow('This Yo-Yo has been uploaded once this turn already.');
    expect(both.pass().pass().options?.upload).toHaveLength(2);
  });
});

describe('A window', () => {
  it('closes only when both Hosts have passed in a row', () => {
    const match = table({ at: 'DRAW', first: alert, second: alert })
      .pass()
      .activate('Ping', { pay: ['Honeypot'] })
      .pass();

    expect([match.asked, match.pass().asked, match.pass().pass().asked]).toEqual([
      'SECOND DRAW',
      'FIRST DRAW',
      'FIRST UPLOAD',
    ]);
  });
});

describe('Who is asked', () => {
  it('leaves out a Host who can only pass, with no entry in the log', () => {
    const match = table({ first: { desktop: ['Scanner', 'Worm'] } }).attack('Worm');

    expect(match.asked).toBe('SECOND UPLOAD');
    expect(match.game.version).toBe(1);
  });

  it.each([
    ['a Hand and an Anti-Virus', { hand: ['Worm'], desktop: ['Honeypot'] }, 'SECOND DRAW'],
    ['a Hand but no Anti-Virus', { hand: ['Ping'] }, 'FIRST UPLOAD'],
    ['an Anti-Virus but no Hand', { desktop: ['Scanner'] }, 'FIRST UPLOAD'],
  ])('in a window goes by public facts: %s', (_, second, asked) => {
    expect(table({ at: 'DRAW', first: { hand: [BLANK] }, second }).asked).toBe(asked);
  });

  it('includes a Host whose Anti-Viruses have 0 Memory, or whose Hand is known to hold no Input', () => {
    const sap = input('Sap', 1, 'Give every enemy Anti-Virus -9 Memory this turn, then Buffer a chosen Program.');
    const match = table({ first: { desktop: ['Honeypot'], hand: [sap] }, second: { desktop: ['Scanner', 'Hotfix'] } });
    const after = match.activate('Sap', { pay: ['Honeypot'], on: ['Hotfix'] });

    expect(after.second).toMatchObject({ memory: 0, hand: ['Hotfix'] });
    expect(after.asked).toBe('SECOND END');
  });

  it('to upload is a Host with any Hand at all', () => {
    expect(table({ at: 'UPLOAD', first: { hand: ['Ping'] } }).asked).toBe('FIRST UPLOAD');
    expect(table({ at: 'UPLOAD', first: { desktop: ['Scanner', 'Worm'] } }).asked).toBe('FIRST ATTACK');
  });

  it('to attack is a Host with a Virus that may attack', () => {
    expect(table({ turn: 1, first: { desktop: ['Scanner', 'Worm'] } }).asked).toBe('SECOND UPLOAD');
    expect(table({ at: 'UPLOAD', first: { desktop: ['Scanner'], hand: ['Rootkit'] } }).upload('Rootkit').asked).toBe(
      'SECOND UPLOAD',
    );
  });

  it.each([
    ['Worm', 'Scanner', 'SECOND BLOCK'],
    ['Worm', 'Swap File', 'SECOND DRAW'],
    ['Zero-Day', 'Scanner', 'SECOND DRAW'],
  ])('to block depends on whether a block is possible: %s against %s', (attacker, defender, asked) => {
    const match = table({ first: { desktop: [RACK, attacker] }, second: { desktop: [defender] } });

    expect(match.attack(attacker).asked).toBe(asked);
  });
});
