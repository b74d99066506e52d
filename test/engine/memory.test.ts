import { describe, expect, it } from '@jest/globals';
import { antiVirus, BLANK, input, RACK, table, virus } from '../support/table.js';

describe('Memory', () => {
  it('rises with each Anti-Virus on the Desktop and falls with each Virus', () => {
    const match = table({ at: 'UPLOAD', first: { hand: ['Scanner', 'Packet Filter', 'Zero-Day', BLANK] } });

    expect(match.first.memory).toBe(0);
    expect(match.upload('Scanner', 'Packet Filter').first.memory).toBe(5);
    expect(match.upload('Scanner', 'Packet Filter', 'Zero-Day').first.memory).toBe(1);
  });

  it('may be exactly 0', () => {
    const match = table({ at: 'UPLOAD', first: { desktop: ['Packet Filter'], hand: ['Keylogger', BLANK] } });

    expect(match.upload('Keylogger').first).toMatchObject({ memory: 0, desktop: ['Packet Filter', 'Keylogger'] });
  });
});

describe('Memory below 0', () => {
  const full = table({
    at: 'UPLOAD',
    first: { desktop: ['Swap File', 'Worm', 'Worm', 'Keylogger'], hand: ['Adware', BLANK] },
  });

  it('may be brought about by uploading a Virus, and the option warns of it', () => {
    expect(full.options?.upload).toEqual([{ ref: full.ref('Adware'), memoryAfter: -2 }]);
    expect(full.upload('Adware').asked).toBe('FIRST FREE_MEMORY');
  });

  it('sends Viruses to the Recycle Bin one at a time, by their Host’s choice', () => {
    const match = full.upload('Adware').free('Worm');

    expect(match.asked).toBe('FIRST FREE_MEMORY');
    expect(match.free('Keylogger').first).toMatchObject({ memory: 1, recycleBin: ['Worm', 'Keylogger'] });
  });

  it('stops taking Viruses as soon as it is 0 or more', () => {
    const match = full.upload('Adware').free('Keylogger');

    expect(match.asked).toBe('FIRST UPLOAD');
    expect(() => match.free('Worm')).toThrow('You cannot free at the UPLOAD prompt; you can upload or pass.');
  });

  it('cannot be passed over, or mended with an Anti-Virus', () => {
    expect(() => full.upload('Adware').pass()).toThrow('You cannot pass at the FREE_MEMORY prompt; you can free.');
    expect(() => full.upload('Adware').free('Swap File')).toThrow('among your Virus Programs');
  });

  it('takes the only Virus left without asking', () => {
    const match = table({ at: 'UPLOAD', first: { hand: ['Worm', BLANK] } }).upload('Worm');

    expect(match.first).toMatchObject({ desktop: [], recycleBin: ['Worm'] });
    expect(match.asked).toBe('FIRST UPLOAD');
  });

  it('does not Terminate the Virus that it takes', () => {
    const martyr = virus('Martyr', 1, 'When Terminated: deal 3 Critical Damage.');
    const match = table({ at: 'UPLOAD', first: { hand: [martyr, BLANK] } }).upload('Martyr');

    expect(match.story).toEqual(['First uploads Martyr.', 'First sends Martyr to the Recycle Bin to free Memory.']);
  });

  it("is mended at any time, also in the opponent's turn", () => {
    const match = table({
      first: { desktop: [RACK, 'Zero-Day', 'Polymorph'] },
      second: { desktop: ['Scanner', 'Worm', 'Keylogger'] },
    })
      .attack('Polymorph')
      .block('Scanner', ['Polymorph']);

    expect(match.asked).toBe('SECOND FREE_MEMORY');
    expect(match.free('Worm').second.recycleBin).toEqual(['Scanner', 'Worm', 'Keylogger']);
  });

  it.each([
    [3, 'FIRST', 'SECOND'],
    [4, 'SECOND', 'FIRST'],
  ])('is mended by the turn Host first (turn %i)', (turn, turnSeat, other) => {
    const side = {
      desktop: ['Packet Filter', 'Honeypot', 'Worm', 'Worm'],
      hand: [input('Bloat', 1, 'Give every Virus +1 Memory this turn.')],
    };
    const match = table({ turn, first: side, second: side })
      .activate('Bloat', { pay: ['Honeypot'] })
      .pass();

    expect(match.asked).toBe(`${turnSeat} FREE_MEMORY`);
    expect(match.free('Worm').asked).toBe(`${other} FREE_MEMORY`);
  });

  it('is mended between two operations of one Process', () => {
    const dip = antiVirus(
      'Dip',
      1,
      'When uploaded: give every friendly Virus +5 Memory this turn, then give this +9 Memory this turn.',
    );
    const match = table({ at: 'UPLOAD', first: { desktop: ['Scanner', 'Worm'], hand: [dip, BLANK] } }).upload('Dip');

    expect(match.first).toMatchObject({ memory: 13, recycleBin: ['Worm'] });
  });
});

describe('A change of Memory', () => {
  const booster = antiVirus('Booster', 1, 'When uploaded: give this +3 Memory this turn.');
  const boosted = table({ at: 'UPLOAD', first: { hand: [booster, 'Zero-Day', BLANK] } }).upload('Booster', 'Zero-Day');

  it('lasts through the END window', () => {
    expect(boosted.passUntil('END').first.memoryOf).toEqual({ Booster: 4, 'Zero-Day': 4 });
  });

  it('ends when that window closes, and Memory is checked before the next turn starts', () => {
    expect(boosted.passUntil('END').pass().story.slice(-4)).toEqual([
      "The changes to the Memory of First's Booster end.",
      'First sends Zero-Day to the Recycle Bin to free Memory.',
      "Turn 4 is Second's.",
      'Second draws 1 card.',
    ]);
  });

  it('leaves a Program at 0 rather than below, but all changes are added up first', () => {
    const swing = antiVirus(
      'Swing',
      2,
      'When uploaded: give this -5 Memory this turn. In your End Phase: give this +4 Memory this turn.',
    );
    const match = table({ at: 'UPLOAD', first: { hand: [swing, BLANK] } }).upload('Swing');

    expect(match.first).toMatchObject({ memory: 0, memoryOf: { Swing: 0 } });
    expect(match.passUntil('END').first.memoryOf).toEqual({ Swing: 1 });
  });

  it('is lost when the Program leaves the Desktop', () => {
    const bounce = input('Bounce', 1, 'Give a chosen Program +3 Memory this turn, then Buffer every Anti-Virus.');
    const match = table({ at: 'DRAW', first: { desktop: ['Scanner', 'Honeypot'], hand: [bounce] } })
      .activate('Bounce', { pay: ['Honeypot'], on: ['Scanner'] })
      .upload('Scanner');

    expect(match.first.memoryOf).toEqual({ Scanner: 3 });
  });
});
