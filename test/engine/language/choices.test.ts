import { describe, expect, it } from '@jest/globals';
import { historyOf } from '../../../src/engine/index.js';
import { antiVirus, BLANK, input, table, virus } from '../../support/table.js';
import { activated, COIN, MOLE, OGRE, position, ran, shell, WALL, WORM } from './positions.js';

describe('a choice in an open place', () => {
  it('is asked only if two or more cards fit, and a pass takes the first', () => {
    expect(ran('Terminate a chosen Virus.', { second: { desktop: [WORM] } }).second.recycleBin).toEqual(['Worm']);
    const asked = ran('Terminate a chosen Virus.', { first: { desktop: [MOLE] }, second: { desktop: [WORM] } });
    expect([asked.asked, asked.offered]).toEqual(['FIRST CHOOSE', ['Mole', 'Worm']]);
    expect(asked.pass().first.recycleBin).toEqual(['Mole']);
  });

  it.each(['If there is no Virus, Terminate', 'You may Terminate'])(
    'is a target of an Input, even behind "%s"',
    (words) => {
      expect(() => activated(`${words} a chosen Virus.`, { second: { desktop: [WORM] } })).toThrow('takes 1 target');
    },
  );

  it('inside a mode waits until its step runs', () => {
    const match = activated('Choose one: Terminate a chosen Virus; or draw 1.', { second: { desktop: [WORM, MOLE] } });
    expect(match.pass().offered).toEqual(['Worm', 'Mole']);
  });

  it("is made by the Process's own Host, also in the other's turn", () => {
    const match = position({
      first: { desktop: [WORM, MOLE] },
      second: { desktop: [antiVirus('Eye', 1, 'When a Virus attacks: Buffer a chosen Virus.')] },
    });
    expect(match.attack('Worm').asked).toBe('SECOND CHOOSE');
  });

  it('of "2 chosen" is asked twice, and never offers a card again', () => {
    const match = activated('Terminate 2 chosen Viruses.', { second: { desktop: [WORM, MOLE, OGRE] } }).choose('Mole');
    expect(match.offered).toEqual(['Worm', 'Ogre']);
    expect(match.choose('Ogre').second.desktop).toEqual(['Rack', 'Worm']);
  });

  it('finds a target again that left and returned', () => {
    const match = activated(
      'Buffer every Virus, then Upload it. Put 1 counter on a chosen Virus.',
      { first: { desktop: [WORM] } },
      ['Worm'],
    );
    expect(match.program('Worm')?.counters).toBe(1);
  });
});

describe('"Cannot be chosen"', () => {
  const ghost = virus('Ghost', 1, 'Cannot be chosen.');

  it('stops only the other Host\'s "a chosen", and only on a Desktop', () => {
    expect(ran('Terminate a chosen Virus.', { second: { desktop: [ghost] } }).second.recycleBin).toEqual([]);
    expect(ran('Terminate a chosen Virus.', { first: { desktop: [ghost] } }).first.recycleBin).toEqual(['Ghost']);
    expect(ran('Terminate a random Virus.', { second: { desktop: [ghost] } }).second.recycleBin).toEqual(['Ghost']);
    expect(
      ran('Archive a chosen Virus in the Recycle Bin.', { second: { recycleBin: [ghost] } }).second.archive,
    ).toEqual(['Ghost']);
  });

  it('saves a target that gains it', () => {
    const eye = antiVirus('Eye', 1, 'When your opponent activates an Input: give every Virus "Cannot be chosen".');
    expect(
      activated('Terminate a chosen Virus.', { second: { desktop: [eye, WORM] } }, ['Worm']).second.recycleBin,
    ).toEqual([]);
  });
});

describe('a choice in a hidden place', () => {
  it('is asked whenever the place holds a card, even if one fits or none', () => {
    expect(ran('Delete a chosen Virus in your Hand.', { first: { hand: [WORM] } }).offered).toEqual(['Worm']);
    const none = ran('Delete a chosen Virus in your Hand.', { first: { hand: [WALL] } });
    expect(none.options?.choose).toMatchObject({ files: [], modes: [] });
    expect(none.pass().first.hand).toEqual(['Wall']);
  });

  it('is not asked if the place is empty', () => {
    expect(ran('Delete a chosen Virus in your Hand.').asked).toBe('FIRST ATTACK');
  });

  it("lists a Directory's cards by ref, and leaves the others in order", () => {
    const asked = ran('Buffer a chosen Virus in your Directory, then draw 2.', {
      first: { directory: [WORM, WALL, MOLE, OGRE] },
    });
    expect(asked.offered).toEqual(['Ogre', 'Mole', 'Worm']);
    expect(asked.pass().first.hand).toEqual(['Ogre', 'Worm', 'Wall']);
  });
});

describe('modes', () => {
  const asked = () => ran('choose one: Terminate a chosen Virus; or draw 1, then draw 2; or deal 1 Critical Damage.');

  it('are all offered, even one that can do nothing', () => {
    expect(asked().offered).toEqual(['Terminate a chosen Virus', 'draw 1, then draw 2', 'deal 1 Critical Damage']);
  });

  it('are numbered from 0, and only the chosen one runs', () => {
    const match = asked().act({ choose: { mode: 1 } });
    expect([match.first.handSize, match.second.systemPoints]).toEqual([3, 10]);
  });

  it('take a pass as the first, which is yes for "you may"', () => {
    expect(ran('you may draw 1.').pass().first.handSize).toBe(1);
  });

  it.each([{}, { mode: 3 }, { mode: -1 }, { mode: 0.5 }, { file: 'a99' }, { file: 'a99', mode: 0 }])(
    'refuse the answer %j, and say what would do',
    (choose) => {
      expect(() => asked().act({ choose })).toThrow('There are 3 modes: name one from 0 to 2');
    },
  );
});

describe('a Command', () => {
  const tool = antiVirus(
    'Tool',
    2,
    'Run: draw 1. When Buffered: deal 1 Critical Damage. Run, pay 2: take 1 Critical Damage. Run, remove 2 counters: draw 3.',
  );
  const start = (text = '') => position({ first: { desktop: [tool, COIN] } }, [shell(text)]);

  it("is offered in Desktop order, counted among its card's Commands, with no payers at cost 0", () => {
    expect(start().options?.run).toMatchObject([
      { ref: 'a99', command: 0, cost: 0, payWith: [] },
      { ref: 'a98', command: 0, cost: 0, payWith: [] },
      { ref: 'a98', command: 1, cost: 2, payWith: ['a99', 'a98', 'a97'] },
    ]);
  });

  it("runs once a turn, and again in the opponent's", () => {
    const match = start().run('Tool');
    expect(() => match.run('Tool')).toThrow('has been run once this turn already');
    expect(match.passUntil('NEXT_TURN').pass().run('Tool').first.handSize).toBe(2);
  });

  it('stays used when its card leaves and returns', () => {
    const match = start('Run: Buffer every Anti-Virus with Memory 2 or less, then Upload it.').run('Tool').run('Shell');
    expect(() => match.run('Tool')).toThrow('has been run once this turn already');
  });

  it('stays used under a new Host', () => {
    const match = position({
      at: 'DRAW',
      first: { desktop: [tool] },
      second: { desktop: [antiVirus('Net', 1, 'Run: take control of the smallest enemy Anti-Virus. Run: draw 1.')] },
    })
      .run('Tool')
      .pass()
      .run('Net');
    expect(match.second.desktop).toContain('Tool');
    expect(() => match.run('Tool')).toThrow('has been run once this turn already');
  });

  it('may be paid by its own card, and runs before the Processes of its payers', () => {
    const match = start().run('Tool', { command: 1, pay: ['Tool'] });
    expect(
      historyOf(match.game, null)
        .filter(({ type }) => type === 'DAMAGED')
        .map(({ seat }) => seat),
    ).toEqual(['FIRST', 'SECOND']);
  });

  it('removes the counters that it costs', () => {
    const match = start('Run: put 3 counters on every Program.').run('Shell').run('Tool', { command: 2 });
    expect([match.program('Tool')?.counters, match.first.handSize]).toEqual([1, 3]);
  });

  it.each([
    [{ command: 1, pay: ['Coin'] }, 'costs 2 Memory, but Coin pays only 1'],
    [{ command: 0, pay: ['Coin'] }, 'costs no Memory'],
    [{ command: 2 }, 'needs 2 counters, but Tool has 0'],
    [{ command: 3 }, 'has 3 Commands'],
  ])('is refused as %j: %s', (how, why) => {
    expect(() => start().run('Tool', how)).toThrow(why);
  });

  it('cannot be answered, and its Host is asked again in the same step', () => {
    expect(ran('draw 1.', { second: { hand: [input('Spark', 1, 'Draw 1.')] } }).asked).toBe('FIRST ATTACK');
  });

  it('undoes earlier passes in a window', () => {
    const match = position({ at: 'DRAW', second: { desktop: [tool] } })
      .pass()
      .run('Tool');
    expect([match.asked, match.pass().asked]).toEqual(['SECOND DRAW', 'FIRST DRAW']);
  });

  it('cannot be run at RESPOND, FREE_MEMORY or CHOOSE', () => {
    expect(() => activated('Draw 1.', { second: { desktop: [tool], hand: [BLANK] } }).run('Tool')).toThrow(
      'cannot run at the RESPOND',
    );
    expect(() => ran('create 2 Viruses with Memory 9.').run('Shell', { command: 1 })).toThrow(
      'cannot run at the FREE_MEMORY',
    );
    expect(() => ran('you may draw 1.').run('Shell', { command: 1 })).toThrow('cannot run at the CHOOSE');
  });

  it('that cannot be paid does not get its Host asked', () => {
    const asked = (cost) =>
      table({
        at: 'DRAW',
        first: { hand: [BLANK] },
        second: { desktop: [antiVirus('Dear', 2, `Run, pay ${cost}: draw 1.`)] },
      }).asked;
    expect([asked(2), asked(3)]).toEqual(['SECOND DRAW', 'FIRST UPLOAD']);
  });
});

describe('"As a cost"', () => {
  const text = 'As a cost: Terminate a chosen friendly Virus. Deal 1 Critical Damage.';

  it('runs before the Input can be answered', () => {
    const match = activated(text, { first: { desktop: [WORM] }, second: { hand: [BLANK] } }, ['Worm']);
    expect([match.asked, match.first.recycleBin, match.second.systemPoints]).toEqual(['SECOND RESPOND', ['Worm'], 10]);
  });

  it('sends the Input to the Recycle Bin unresolved if it does not act', () => {
    const match = activated(text, { first: { desktop: [virus('Rock', 1, 'Cannot be Terminated.')] } }, ['Rock']);
    expect([match.first.recycleBin, match.second.systemPoints]).toEqual([['Script'], 10]);
  });
});

it('leaves a game as it was, though a Process goes on from its choice', () => {
  const asked = ran(
    'you may Buffer a chosen Virus in your Directory, then create 1 Virus with Memory 1, then Delete 1 at random.',
    { first: { directory: [WORM, MOLE], desktop: [virus('Boss', 1, 'Every Virus has +1 Memory.')] } },
  );
  for (const match of [asked, asked.pass()]) {
    const before = JSON.stringify(match.game);
    match.passUntil('NEXT_TURN');
    expect(JSON.stringify(match.game)).toBe(before);
  }
});
