import { describe, expect, it } from '@jest/globals';
import { viewOf } from '../../../src/engine/index.js';
import { antiVirus, BLANK, input, table, virus } from '../../support/table.js';
import { holding, MOLE, OGRE, position, ran, shell, WORM } from './positions.js';

describe('a limit on blocking that is given', () => {
  const limit = (memory) => `"Cannot be blocked by Anti-Viruses with Memory ${memory} or less"`;
  const give = (memories) => `give every Virus ${memories.map(limit).join(' and ')}`;

  it('is dropped if the Program holds 8, among which a repeat does not count', () => {
    const steps = [give([1, 1, 2, 3]), give([3, 4, 5, 6]), give([7, 8, 9])].join(', then ');
    const held = ran(`${steps}.`, { first: { desktop: [WORM] } }).program('Worm')?.extraText;
    expect(held?.map((text) => /\d/.exec(text)?.[0]).join('')).toBe('12345678');
  });
});

describe('a change that is given', () => {
  const memoryByTurn = (match) =>
    [match, match.passUntil('NEXT_TURN'), match.passUntil('NEXT_TURN').passUntil('NEXT_TURN')].map(
      (each) => each.program('Shell')?.memory,
    );

  it.each([
    [' this turn', [10, 9, 9]],
    [' until your next turn', [10, 10, 9]],
    ['', [10, 10, 10]],
  ])('as "+1 Memory%s" makes 9 into %j over three turns', (duration, memories) => {
    expect(memoryByTurn(ran(`give this +1 Memory${duration}.`))).toEqual(memories);
  });

  it("until your next turn, in the opponent's turn, ends with that turn", () => {
    const match = position({}, [shell('Run: give this +1 Memory until your next turn.')])
      .passUntil('NEXT_TURN')
      .pass()
      .run('Shell');
    expect(memoryByTurn(match)).toEqual([10, 9, 9]);
  });

  it('for this turn, after the END window has closed, lasts through the next', () => {
    const spy = virus('Spy', 9, 'When freed: give every friendly Anti-Virus +1 Memory this turn.');
    const match = ran('give this +9 Memory this turn, then Upload every Virus in your Hand, then give it +1 Memory.', {
      first: { hand: [spy] },
    });
    expect(memoryByTurn(match)).toEqual([18, 10, 9]);
  });

  it('is summed with the others before Memory is held at 0', () => {
    const layout = { first: { desktop: [WORM] } };
    expect(ran('give every Virus -3 Memory.', layout).program('Worm')?.memory).toBe(0);
    expect(ran('give every Virus -3 Memory, then give it +4 Memory this turn.', layout).program('Worm')?.memory).toBe(
      2,
    );
  });

  it('shows among the traits while it lasts', () => {
    const match = ran('give this "Cannot block" this turn.');
    expect([match, match.passUntil('NEXT_TURN')].map((each) => each.program('Shell')?.traits)).toEqual([
      ['CANNOT_BLOCK'],
      [],
    ]);
  });

  it('stays when the Program loses its text, though its traits, lasting sentences and Commands go', () => {
    const boss = virus('Boss', 1, 'Cannot be blocked. This has +3 Memory. Run: draw 1.');
    const match = ran('give every Virus +1 Memory, then give it "Loses its text".', { first: { desktop: [boss] } });
    expect(match.program('Boss')).toMatchObject({ memory: 2, traits: ['LOSES_TEXT'] });
    expect(() => match.run('Boss')).toThrow('has no Command');
  });
});

describe('a lasting sentence', () => {
  const boss = (text) => antiVirus('Boss', 1, text);

  it('holds only while its card is on a Desktop, and ends before the next step', () => {
    const layout = { first: { desktop: [boss('Every Virus has +2 Memory.'), WORM] } };
    expect(position(layout).first).toMatchObject({ memory: 7, memoryOf: { Worm: 3 } });
    expect(
      ran('Buffer the smallest Anti-Virus, then draw 1 for each Virus with Memory 1 or less.', layout).first.hand,
    ).toEqual(['Boss', 'Blank']);
  });

  it('reads printed Memory in its limit, its condition and its count', () => {
    const text =
      'Every Virus with Memory 1 or less has +2 Memory. While there is a Virus with Memory 3 or more, this has +1 Memory. This has +4 Memory for each Virus with Memory 1 or less.';
    expect(ran('give every Virus +2 Memory.', { first: { desktop: [boss(text), WORM] } }).first.memoryOf).toMatchObject(
      { Worm: 5, Boss: 5 },
    );
  });

  it.each([
    ['counter on this', 'put 2 counters on every Program.'],
    ['File in your Hand', 'draw 2.'],
    ['File in the Recycle Bin', 'Delete every File in the top 2 of your Directory.'],
    ['File in the Archive', "Archive every File in the top 2 of your opponent's Directory."],
    ['Virus', 'create 2 Viruses with Memory 1.'],
  ])('follows a count of each %s', (count, step) => {
    expect(
      ran(step, { first: { desktop: [boss(`This has +1 Memory for each ${count}.`)] } }).program('Boss')?.memory,
    ).toBe(3);
  });

  it('follows the turn, and can make its Host free Memory', () => {
    const match = table({
      first: { hand: [BLANK], desktop: [boss('While it is your turn, this has +2 Memory.'), OGRE] },
    });
    expect([match.first.recycleBin, match.passUntil('NEXT_TURN').first.recycleBin]).toEqual([[], ['Ogre']]);
  });

  it('changes sides with its card', () => {
    const match = ran('take control of the smallest Anti-Virus.', {
      first: { desktop: [WORM] },
      second: { desktop: [boss('Every friendly Virus has +1 Memory.'), MOLE] },
    });
    expect([match.program('Worm')?.memory, match.program('Mole')?.memory]).toEqual([2, 2]);
  });

  it('protects the others in the step that Terminates its own card', () => {
    const desktop = [virus('Boss', 1, 'Every other Virus has "Cannot be Terminated".'), WORM];
    expect(ran('Terminate every Virus.', { first: { desktop } }).first.recycleBin).toEqual(['Boss']);
  });

  it("adds to the others on an Input's cost, which is never less than 1", () => {
    const cost = (desktop) =>
      holding(input('Script', 2, 'Draw 1.'), {
        first: { desktop: [boss('Your Inputs cost 3 less.')] },
        second: { desktop },
      }).options?.activate[0]?.cost;
    expect(cost([])).toBe(1);
    expect(cost([boss("Your opponent's Inputs cost 4 more. Your Inputs cost 1 more.")])).toBe(3);
  });

  it('shows its Host, and no one else, what an Input costs even when it is too dear', () => {
    const { game, view } = holding(input('Script', 9, 'Draw 1.'), {
      second: { desktop: [boss("Your opponent's Inputs cost 4 more.")] },
    });
    expect(view.prompt?.options?.activate).toEqual([]);
    expect(view.sides.FIRST.changedCosts).toEqual([{ ref: view.sides.FIRST.hand?.[0]?.ref, cost: 13 }]);
    expect(viewOf(game, 'SECOND').sides.FIRST.changedCosts).toEqual([]);
  });

  it('counts for a payment that its own card makes', () => {
    const match = holding(input('Script', 3, 'Deal 1 Critical Damage.'), {
      first: { desktop: [boss('Your Inputs cost 1 less. This has +1 Memory.')] },
    });
    expect(match.activate('Script', { pay: ['Boss'] }).second.systemPoints).toBe(9);
  });
});

describe('a Process that is given', () => {
  it('runs once for each time that it was given', () => {
    const give = 'give every Virus "When this attacks: draw 1"';
    expect(ran(`${give}, then ${give}.`, { first: { desktop: [WORM] } }).attack('Worm').first.handSize).toBe(2);
  });

  it('keeps its "once a turn" when another given Process ends', () => {
    const plug = antiVirus(
      'Plug',
      1,
      'Run: attach this to a chosen Virus, giving it "When this attacks: draw 2". Run: Archive this, then take 1 Critical Damage.',
    );
    const giver = shell(
      'Run: give every Virus "When you take damage, once a turn: draw 1", then take 1 Critical Damage.',
    );
    const match = position({ first: { desktop: [plug, WORM] } }, [giver])
      .run('Plug')
      .run('Shell');
    expect(match.run('Plug', { command: 1 }).first.handSize).toBe(1);
  });

  it('is dropped if the Program holds 4', () => {
    const give = (count) => `give every Virus "When this attacks: draw ${count}"`;
    const match = ran(`${[1, 2, 3].map(give).join(', then ')}. ${[4, 5].map(give).join(', then ')}.`, {
      first: { desktop: [WORM], directory: new Array(20).fill(BLANK) },
    });
    expect(match.attack('Worm').first.handSize).toBe(10);
  });
});
