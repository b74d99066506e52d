import { describe, expect, it } from '@jest/globals';
import { antiVirus, input, type Layout, RACK, table } from '../support/table.js';

/** First activates an Input with this text. Both Hosts keep a Rack, and the turn is still First's afterwards. */
function run(text: string, { first = {}, second = {}, ...rest }: Layout = {}, ...on: string[]) {
  return table({
    ...rest,
    at: 'DRAW',
    first: {
      ...first,
      desktop: [RACK, ...(first.desktop ?? []), antiVirus('Coin', 1)],
      hand: [...(first.hand ?? []), input('Script', 1, text)],
    },
    second: { ...second, desktop: [RACK, ...(second.desktop ?? [])] },
  })
    .activate('Script', { pay: ['Coin'], on })
    .passUntil('DRAW');
}

/** The different results over 40 streams. */
function outcomes(result: (nonce: string) => string[]) {
  return [...new Set(Array.from({ length: 40 }, (_, nonce) => result(String(nonce)).join()))].sort();
}

describe('Operations', () => {
  it('"deal" hits the opponent, and "take" the card’s owner', () => {
    const { first, second } = run('Deal 3 Critical Damage, then take 2 Critical Damage.');

    expect([first.systemPoints, second.systemPoints]).toEqual([8, 7]);
  });

  it.each([
    [5, 8, 'Script restores 3 System Points, and First has 8.'],
    [9, 10, 'Script restores 1 System Point, and First has 10.'],
    [10, 10, 'Script restores nothing, since First has full System Points.'],
  ])('"restore 3" takes %i System Points to %i, never above the starting value', (systemPoints, after, text) => {
    const match = run('Restore 3 System Points.', { first: { systemPoints } });

    expect(match.first.systemPoints).toBe(after);
    expect(match.story).toContain(text);
  });

  it('"draw" takes cards from the top of the Directory', () => {
    expect(run('Draw 2.', { first: { directory: ['Worm', 'Grep', 'Ping'] } }).first).toMatchObject({
      hand: ['Coin', 'Worm', 'Grep'],
      directorySize: 1,
    });
  });

  it('"draw" takes cards one by one, so each one missed does more damage', () => {
    expect(run('Draw 4.', { first: { directory: ['Worm'] } }).first).toMatchObject({
      hand: ['Coin', 'Worm'],
      missedDraws: 3,
      systemPoints: 4,
    });
  });

  it('"Delete" sends any card of the Hand to the Recycle Bin, the payer included', () => {
    expect(
      outcomes((nonce) => run('Delete 1 at random.', { nonce, first: { hand: ['Worm'] } }).first.recycleBin),
    ).toEqual(['Coin,Script', 'Worm,Script']);
  });

  it('"your opponent Deletes" takes as many as their Hand holds, and Terminates nothing', () => {
    const match = run('Your opponent Deletes 3 at random.', { second: { hand: ['Hotfix', 'Hotfix'] } });

    expect(match.second).toMatchObject({ hand: [], recycleBin: ['Hotfix', 'Hotfix'] });
    expect([match.first.hand, match.triggered]).toEqual([['Coin'], []]);
  });

  it.each([
    ['Terminate', 'recycleBin'],
    ['Buffer', 'hand'],
    ['Archive', 'archive'],
  ])('"%s" takes a Program to its owner’s %s', (verb, zone) => {
    const match = run(`${verb} a chosen Virus.`, { second: { desktop: ['Worm'] } }, 'Worm');

    expect(match.second).toMatchObject({ desktop: ['Rack'], [zone]: ['Worm'] });
  });

  it.each([
    ['Buffer', 'hand'],
    ['Archive', 'archive'],
  ])('"%s" takes a File from the Recycle Bin to its owner’s %s', (verb, zone) => {
    const match = run(
      `${verb} a chosen File in the Recycle Bin.`,
      { second: { recycleBin: ['Grep', 'Worm'] } },
      'Grep',
    );

    expect(match.second).toMatchObject({ recycleBin: ['Worm'], [zone]: ['Grep'] });
  });

  it('"give" changes the Memory of a Program, and so of its Host', () => {
    const match = run('Give every Virus +2 Memory this turn. Give every enemy Anti-Virus -4 Memory this turn.', {
      second: { desktop: ['Worm'] },
    });

    expect(match.second).toMatchObject({ memory: 2, memoryOf: { Rack: 5, Worm: 3 } });
  });
});

describe('Which cards an operation acts on', () => {
  const layout = {
    first: { desktop: ['Keylogger', 'Packet Filter', 'Worm'], recycleBin: ['Grep', 'Adware'] },
    second: { desktop: ['Zero-Day', 'Scanner', 'Zombie'], recycleBin: ['Firewall', 'Ping'] },
  };
  const archived = (text: string, nonce = '') => {
    const { first, second } = run(text, { ...layout, nonce });
    return [...first.archive, ...second.archive];
  };

  it.each([
    ['every Virus', ['Keylogger', 'Worm', 'Zero-Day', 'Zombie']],
    ['every friendly Virus', ['Keylogger', 'Worm']],
    ['every enemy Anti-Virus with Memory 8 or less', ['Scanner']],
    ['every Program with Memory 2 or less', ['Keylogger', 'Packet Filter', 'Worm', 'Zombie']],
    ['the largest Virus', ['Zero-Day']],
    ['the largest Program with Memory 3 or less', ['Scanner']],
    ['the smallest Anti-Virus', ['Packet Filter']],
    ['a random Anti-Virus with Memory 1 or less', []],
    ['every File in the Recycle Bin', ['Grep', 'Adware', 'Firewall', 'Ping']],
    ['every Input in the Recycle Bin', ['Grep', 'Ping']],
    ['every enemy Virus in the Recycle Bin', []],
    ['the largest File in the Recycle Bin', ['Firewall']],
    ['every Input with Memory 1 or less in the Recycle Bin', ['Ping']],
  ])('is, for "%s", %j', (selector, cards) => {
    expect(archived(`Archive ${selector}.`)).toEqual(cards);
  });

  it('is any one that fits, for "a random"', () => {
    expect(outcomes((nonce) => archived('Archive a random enemy Virus.', nonce))).toEqual(['Zero-Day', 'Zombie']);
  });

  it('is settled at random when several are the smallest', () => {
    expect(outcomes((nonce) => archived('Archive the smallest Virus.', nonce))).toEqual(['Worm', 'Zombie']);
  });

  it.each([
    ['every Virus with Memory 1 or less', ['Worm', 'Zero-Day', 'Zombie']],
    ['the largest Virus', ['Keylogger']],
  ])('goes by current Memory, for "%s"', (selector, cards) => {
    expect(archived(`Give every enemy Virus -3 Memory this turn, then Archive ${selector}.`)).toEqual(cards);
  });

  it('is all of them in one operation, for "every", with no Memory freed in between', () => {
    expect(archived('Archive every enemy Program.')).toEqual(['Rack', 'Zero-Day', 'Scanner', 'Zombie']);
  });

  it('is that copy alone, for "this"', () => {
    const match = table({ first: { desktop: [RACK, 'Phisher', 'Phisher'] } }).attack('Phisher');

    expect(match.first).toMatchObject({ desktop: ['Rack', 'Phisher'], hand: ['Phisher'] });
  });
});
