import { describe, expect, it } from '@jest/globals';
import { antiVirus, BLANK, tagged, virus } from '../../support/table.js';
import { activated, MOLE, OGRE, position, ran, WALL, WORM } from './positions.js';

describe('a step', () => {
  it('skips the rest of its sentence after a false condition, but not the next sentence', () => {
    const match = activated(
      'If there is a Virus, deal 1 Critical Damage, then deal 2 Critical Damage. Deal 4 Critical Damage.',
    );
    expect(match.second.systemPoints).toBe(6);
  });

  it('skips the rest of its sentence after a "no"', () => {
    const asked = activated('You may deal 1 Critical Damage, then deal 2 Critical Damage. Deal 4 Critical Damage.');
    expect(asked.choose('no').second.systemPoints).toBe(6);
    expect(asked.choose('yes').second.systemPoints).toBe(3);
  });

  it('checks its condition before it asks "you may"', () => {
    expect(ran('if there is a Virus, you may draw 1.').asked).toBe('FIRST ATTACK');
  });

  it('asks "you may" before it takes its count', () => {
    expect(ran('you may draw 1 for each Virus.').offered).toEqual(['yes', 'no']);
  });

  it('picks nothing at a count of 0, and the sentence goes on', () => {
    const match = ran('put 1 counter on a chosen Anti-Virus for each Virus, then put 2 counters on it.');
    expect(match.asked).toBe('FIRST ATTACK');
    expect(match.program('Shell')?.counters).toBe(2);
  });

  it('lets a card fit by the words alone, and then skips it if it is outside the zones of the operation', () => {
    const asked = ran('Terminate a chosen Virus in your Hand.', { first: { hand: [WORM] } });
    expect(asked.offered).toEqual(['Worm']);
    expect(asked.choose('Worm').first.hand).toEqual(['Worm']);
  });

  it('runs "otherwise" only after a false condition or a "no"', () => {
    const asked = activated('You may draw 1. Otherwise, deal 1 Critical Damage.');
    expect(asked.choose('yes').second.systemPoints).toBe(10);
    expect(asked.choose('no').second.systemPoints).toBe(9);
  });
});

describe('a count', () => {
  it('multiplies only the first number', () => {
    const match = ran('create 2 Viruses with Memory 1 for each Anti-Virus.');
    expect(match.first.desktop).toHaveLength(5);
    expect(match.program('Virus')?.memory).toBe(1);
  });

  it('is at most 99', () => {
    const match = ran(
      'give this +9 Memory for each point of your Memory, then give this +1 Memory for each point of your Memory, then give this +2 Memory for each point of your Memory.',
    );
    expect(match.program('Shell')?.memory).toBe(9 + 81 + 90 + 2 * 99);
  });

  it('of your Memory is your Anti-Viruses less your Viruses', () => {
    expect(ran('draw 1 for each point of your Memory.', { first: { desktop: [OGRE] } }).first.handSize).toBe(6);
  });

  it('of its Memory is the total, current on a Desktop and printed elsewhere', () => {
    const layout = { second: { desktop: [WORM, MOLE] } };
    expect(ran('give every Virus +1 Memory, then draw 1 for each point of its Memory.', layout).first.handSize).toBe(5);
    expect(
      ran('give every Virus +1 Memory, then Terminate it, then draw 1 for each point of its Memory.', layout).first
        .handSize,
    ).toBe(3);
  });

  it('of the top 3 of a Directory is no more than the Directory holds', () => {
    const match = ran('deal 1 Critical Damage for each File in the top 3 of your Directory.', {
      first: { directory: [WORM, MOLE] },
    });
    expect(match.second.systemPoints).toBe(8);
  });
});

describe('a condition', () => {
  const layout = {
    first: { systemPoints: 4, desktop: [tagged(MOLE, 'Bot')], archive: [WALL] },
    second: { hand: [WORM, OGRE] },
  };

  it.each([
    ['you have 4 or less System Points', 'you have 5 or more System Points'],
    ['your opponent has 10 or more System Points', 'your opponent has 9 or less System Points'],
    ['you have 7 or more Memory', 'you have 8 or more Memory'],
    ['your opponent has 9 or less Memory', 'your opponent has 0 or less Memory'],
    ['there is a Virus tagged BOT', 'there is an enemy Virus'],
    ['there is no other friendly Anti-Virus', 'there is no Anti-Virus in the Archive'],
    ["there are 2 or more Files in your opponent's Hand", "there are 1 or less Files in your opponent's Hand"],
    ['this has 0 or more counters', 'this has 1 or more counters'],
    ['it is your turn', "it is your opponent's turn"],
    ['it is an Anti-Virus with Memory 9 or more', 'it is a Virus'],
  ])('holds for "%s", and not for "%s"', (truth, falsehood) => {
    expect(ran(`if ${truth}, draw 1.`, layout).first.handSize).toBe(1);
    expect(ran(`if ${falsehood}, draw 1.`, layout).first.handSize).toBe(0);
  });
});

describe('"you did"', () => {
  const did = (step, layout) =>
    ran(`${step}, then if you did, deal 1 Critical Damage.`, layout).second.systemPoints === 9;

  it('is true if the step acted on at least one card', () => {
    expect(
      did('Terminate every Virus', { second: { desktop: [virus('Rock', 1, 'Cannot be Terminated.'), WORM] } }),
    ).toBe(true);
    expect(did('create 1 Virus with Memory 1', {})).toBe(true);
  });

  it.each([
    ['nothing fitted', 'Terminate every Virus', {}],
    [
      'the card cannot be Terminated',
      'Terminate every Virus',
      { second: { desktop: [virus('Rock', 1, 'Cannot be Terminated.')] } },
    ],
    ['there was no counter to remove', 'remove 1 counter from this', {}],
    ['the card was yours already', 'take control of this', {}],
    ['only an Input was there to Upload', 'Upload every File in your Hand', { first: { hand: [BLANK] } }],
    ['the card was in the Hand already', 'Buffer every File in your Hand', { first: { hand: [BLANK] } }],
    ['the count was 0', 'put 1 counter on this for each Virus', {}],
  ])('is false if %s', (_, step, layout) => {
    expect(did(step, layout)).toBe(false);
  });
});

describe('"it"', () => {
  it('is nothing after a pick that found nothing', () => {
    expect(ran('Terminate a random Virus, then put 1 counter on it.').program('Shell')?.counters).toBe(0);
  });

  it('is not changed by "this"', () => {
    const match = ran('reveal every Virus, then put 1 counter on this, then Terminate it.', {
      second: { desktop: [WORM] },
    });
    expect(match.second.recycleBin).toEqual(['Worm']);
  });

  it('is what was created', () => {
    expect(ran('create 1 Virus with Memory 1, then put 2 counters on it.').program('Virus')?.counters).toBe(2);
  });

  it('is the Program that a watcher saw', () => {
    const watcher = antiVirus('Eye', 1, 'When a Virus attacks: put 1 counter on it.');
    const match = position({ first: { desktop: [WORM, MOLE] }, second: { desktop: [watcher] } }).attack('Mole');
    expect(['Worm', 'Mole', 'Eye'].map((name) => match.program(name)?.counters)).toEqual([0, 1, 0]);
  });

  it('is the blocked Viruses for the blocker, and the blocker for a blocked Virus', () => {
    const match = position({
      first: { desktop: [virus('Thorn', 1, 'When this is blocked: put 2 counters on it.'), WORM, MOLE] },
      second: { desktop: [antiVirus('Net', 5, 'When this blocks: put 1 counter on it.')] },
    })
      .attack('Thorn', 'Worm', 'Mole')
      .block('Net', ['Thorn', 'Worm']);
    expect(['Thorn', 'Worm', 'Mole', 'Net'].map((name) => match.program(name)?.counters)).toEqual([1, 1, 0, 2]);
  });

  it('is a Virus if any of its cards is', () => {
    expect(
      ran('reveal every Program, then if it is a Virus, draw 1.', { second: { desktop: [WORM] } }).first.handSize,
    ).toBe(1);
  });

  it('and "this" find a card that left and returned', () => {
    const match = ran('Buffer this, then Upload it, then put 1 counter on this, then put 2 counters on it.');
    expect(match.program('Shell')?.counters).toBe(3);
  });
});
