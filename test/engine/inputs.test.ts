import { describe, expect, it } from '@jest/globals';
import { BLANK, input, RACK, table } from '../support/table.js';

describe('Paying for an Input', () => {
  const match = table({
    first: { desktop: [RACK, 'Scanner', 'Packet Filter', 'Honeypot', 'Worm'], hand: ['Kill -9', 'Hotfix'] },
    second: { desktop: ['Load Balancer', 'Zombie'] },
  });
  const killWith = (...pay: string[]) => match.activate('Kill -9', { pay, on: ['Zombie'] });

  it('returns an Anti-Virus of equal Memory to the Hand', () => {
    expect(killWith('Scanner').first).toMatchObject({ hand: ['Hotfix', 'Scanner'], recycleBin: ['Kill -9'] });
  });

  it('may be overdone', () => {
    expect(killWith('Rack', 'Scanner').second.recycleBin).toEqual(['Zombie']);
  });

  it('adds up several Anti-Viruses, which reach the Hand in the order named', () => {
    expect(killWith('Honeypot', 'Packet Filter').first.hand).toEqual(['Hotfix', 'Honeypot', 'Packet Filter']);
  });

  it('may not fall short', () => {
    expect(() => killWith('Packet Filter')).toThrow('Kill -9 costs 3 Memory, but Packet Filter pays only 2.');
    expect(() => killWith()).toThrow('Name at least one Anti-Virus to pay with.');
  });

  it.each(['Worm', 'Hotfix', 'enemy Load Balancer'])("takes the Host's own Anti-Virus Programs, so not %s", (payer) => {
    expect(() => killWith('Scanner', payer)).toThrow('among your Anti-Virus Programs');
  });

  it('counts no Anti-Virus twice', () => {
    const [input = '', filter = '', zombie = ''] = match.refs('Kill -9', 'Packet Filter', 'Zombie');

    expect(() => match.act({ activate: { input, pay: [filter, filter], targets: [zombie] } })).toThrow('named twice');
  });

  it('counts current Memory', () => {
    const boosted = table({ first: { desktop: ['Honeypot', 'CAPTCHA'], hand: ['Overclock', 'DDoS'] } }).activate(
      'Overclock',
      { pay: ['Honeypot'], on: ['CAPTCHA'] },
    );

    expect(boosted.activate('DDoS', { pay: ['CAPTCHA'] }).second.systemPoints).toBe(8);
  });

  it('has Memory checked at once, before the opponent may respond', () => {
    const paid = table({
      first: { desktop: ['Packet Filter', 'Honeypot', 'Worm', 'Zombie'], hand: ['Grep'] },
      second: { desktop: ['Scanner'], hand: [BLANK] },
    }).activate('Grep', { pay: ['Packet Filter'] });

    expect([paid.asked, paid.free('Worm').asked]).toEqual(['FIRST FREE_MEMORY', 'SECOND RESPOND']);
  });

  it('is for Inputs only', () => {
    expect(() => match.activate('Hotfix', { pay: ['Scanner'] })).toThrow('Hotfix is not an Input');
  });
});

describe('The time for an Input', () => {
  it('is any step but the Upload Phase, in either turn', () => {
    const side = { desktop: ['Scanner', 'Worm'], hand: ['Ping'] };
    const offers = [];
    for (let match = table({ at: 'DRAW', first: side, second: side }); match.game.turn === 3;) {
      if (match.options?.activate.length === 1) offers.push(match.asked);
      match = match.asked === 'FIRST ATTACK' ? match.attack('Worm') : match.pass();
    }

    expect(offers).toEqual([
      'FIRST DRAW',
      'SECOND DRAW',
      'FIRST ATTACK',
      'SECOND BLOCK',
      'FIRST DAMAGE',
      'SECOND DAMAGE',
      'FIRST END',
      'SECOND END',
    ]);
  });
});

describe('Targets', () => {
  const twice = input(
    'Twice',
    1,
    'Give a chosen Virus +1 Memory this turn. Give a chosen Program +2 Memory this turn.',
  );
  const match = table({
    first: { desktop: [RACK, 'Scanner', 'Worm'], hand: ['Kill -9', twice] },
    second: { desktop: ['Swap File', 'Zombie'] },
  });

  it('are offered friendly before enemy, in order of arrival', () => {
    expect(match.options?.activate[0]).toEqual({
      ref: match.ref('Kill -9'),
      cost: 3,
      payWith: match.refs('Rack', 'Scanner'),
      targets: [
        { text: 'Terminate a chosen Program with Memory 3 or less', refs: match.refs('Scanner', 'Worm', 'Zombie') },
      ],
    });
  });

  it('are named one for each "a chosen", in text order', () => {
    expect(() => match.activate('Twice', { pay: ['Scanner'], on: ['Worm'] })).toThrow(
      'Twice takes 2 targets, but you named 1.',
    );
    expect(match.activate('Twice', { pay: ['Scanner'], on: ['Worm', 'Rack'] }).first.memoryOf).toEqual({
      Rack: 11,
      Worm: 2,
    });
  });

  it('must fit', () => {
    expect(() => match.activate('Kill -9', { pay: ['Scanner'], on: ['Swap File'] })).toThrow(
      'Target 1 does not fit "Terminate a chosen Program with Memory 3 or less"; choose Scanner (a98), Worm (a97) or Zombie (b98).',
    );
  });

  it('must exist for the Input to be offered', () => {
    const idle = table({ first: { desktop: ['Scanner'], hand: ['Quarantine'] } });

    expect(idle.options?.activate).toEqual([]);
    expect(() => idle.activate('Quarantine', { pay: ['Scanner'] })).toThrow('Quarantine has no target');
  });

  it('must fit before payment, so a Virus that the payment would free is no target in the Recycle Bin', () => {
    const tight = table({ first: { desktop: ['Honeypot', 'Worm'], hand: ['Undelete'], recycleBin: ['Grep'] } });

    expect(() => tight.activate('Undelete', { pay: ['Honeypot'], on: ['Worm'] })).toThrow('does not fit');
  });

  it('may be one card twice', () => {
    expect(match.activate('Twice', { pay: ['Scanner'], on: ['Worm', 'Worm'] }).first.memoryOf.Worm).toBe(4);
  });

  it('may also pay, and are then gone', () => {
    const after = match.activate('Kill -9', { pay: ['Scanner'], on: ['Scanner'] });

    expect(after.first).toMatchObject({ hand: ['Twice', 'Scanner'], recycleBin: ['Kill -9'] });
  });

  it('are left alone if they no longer fit when the operation runs', () => {
    const after = table({
      first: { desktop: [RACK, 'Scanner'], hand: ['Kill -9'] },
      second: { desktop: ['Hotfix', 'Honeypot'], hand: ['Overclock'] },
    })
      .activate('Kill -9', { pay: ['Scanner'], on: ['Hotfix'] })
      .activate('Overclock', { pay: ['Honeypot'], on: ['Hotfix'] })
      .pass();

    expect(after.second.desktop).toEqual(['Hotfix']);
    expect(after.story).toContain(
      'Kill -9 says "Terminate a chosen Program with Memory 3 or less", but nothing happens.',
    );
  });

  it('that are gone do not stop the rest of the Process', () => {
    const after = table({ first: { desktop: ['Scanner', 'Worm'], hand: ['Fork Bomb'] } }).activate('Fork Bomb', {
      pay: ['Scanner'],
      on: ['Worm'],
    });

    expect(after.second.systemPoints).toBe(7);
  });
});

describe('The chain', () => {
  const side = {
    desktop: [RACK, 'Swap File', 'Scanner', 'Honeypot'],
    hand: ['Ping', 'Ctrl-C', "Admin's Veto", 'DDoS'],
  };
  const match = table({ first: side, second: side });
  const pinged = match.activate('Ping', { pay: ['Honeypot'] });

  it('holds an Input, unresolved, while the other Host may respond', () => {
    expect(pinged.asked).toBe('SECOND RESPOND');
    expect(pinged.view.chain).toMatchObject([{ seat: 'FIRST', input: { card: { name: 'Ping' } } }]);
    expect(pinged.second.systemPoints).toBe(10);
  });

  it('resolves whole on one pass, last in first out', () => {
    const after = pinged.activate('DDoS', { pay: ['Swap File'] }).pass();

    expect(after.story.filter((text) => text.endsWith('resolves.'))).toEqual([
      "Second's DDoS resolves.",
      "First's Ping resolves.",
    ]);
    expect(after.view.chain).toEqual([]);
  });

  it('asks the Host who opened it again, in the same step', () => {
    expect(pinged.activate('Ping', { pay: ['Honeypot'] }).pass().asked).toBe('FIRST ATTACK');
  });

  it('lets a defender activate an Input and then still block', () => {
    const after = table({ first: { desktop: ['Scanner', 'Worm'] }, second: side })
      .attack('Worm')
      .activate('Ping', { pay: ['Honeypot'] });

    expect(after.options?.block?.viruses).toEqual(after.refs('Worm'));
  });

  it('keeps an Input out of the Recycle Bin until its Process is done', () => {
    const loop = input('Loop', 1, 'Buffer every Input in the Recycle Bin.');
    const after = table({ first: { desktop: ['Honeypot'], hand: [loop], recycleBin: ['Grep'] } }).activate('Loop', {
      pay: ['Honeypot'],
    });

    expect(after.first).toMatchObject({ hand: ['Honeypot', 'Grep'], recycleBin: ['Loop'] });
  });

  it('keeps an Input for good if the match ends first', () => {
    const after = table({ first: side, second: { systemPoints: 2 } }).activate('DDoS', { pay: ['Swap File'] });

    expect([after.game.result?.winner, after.view.chain.length, after.first.recycleBin]).toEqual(['FIRST', 1, []]);
  });

  it('sends a Cancelled Input to the Recycle Bin at once, having done nothing', () => {
    expect(
      pinged
        .activate("Admin's Veto", { pay: ['Scanner'] })
        .pass()
        .story.slice(2),
    ).toEqual([
      "Second's Admin's Veto resolves.",
      "Admin's Veto Cancels First's Ping.",
      'Second draws 1 card.',
      "Admin's Veto goes to Second's Recycle Bin.",
    ]);
  });

  it('lets a Cancel be Cancelled, so that the first Input resolves', () => {
    const after = pinged
      .activate('Ctrl-C', { pay: ['Honeypot'] })
      .activate('Ctrl-C', { pay: ['Scanner'] })
      .pass();

    expect(after.second).toMatchObject({ systemPoints: 9, recycleBin: ['Ctrl-C'] });
    expect(after.first.recycleBin).toEqual(['Ctrl-C', 'Ping']);
  });

  it('lets an Input Cancel only the one that it answers, however often it says so', () => {
    const stutter = input('Stutter', 1, 'Cancel the Input this answers, then Cancel the Input this answers.');
    const after = table({ first: { ...side, hand: ['Ping', stutter] }, second: side })
      .activate('Ping', { pay: ['Honeypot'] })
      .activate('Ping', { pay: ['Honeypot'] })
      .activate('Stutter', { pay: ['Scanner'] })
      .pass();

    expect([after.first.systemPoints, after.second.systemPoints]).toEqual([10, 9]);
  });

  it('cannot be opened by an Input that Cancels', () => {
    expect(() => match.activate("Admin's Veto", { pay: ['Scanner'] })).toThrow(
      "Admin's Veto Cancels an Input, so it can be activated only as a response.",
    );
  });

  it('lets "Cannot be Cancelled" be answered, and then only the Cancel does nothing', () => {
    const after = match
      .activate('DDoS', { pay: ['Swap File'] })
      .activate("Admin's Veto", { pay: ['Scanner'] })
      .pass();

    expect(after.second).toMatchObject({ systemPoints: 8, directorySize: 9 });
  });
});
