import { createHash } from 'node:crypto';
import { describe, expect, it } from '@jest/globals';
import { isCreatedCard } from '../../../src/engine/index.js';
import { antiVirus, TABLE_SEED, virus } from '../../support/table.js';
import { activated, COIN, MOLE, OGRE, position, ran, shell, WALL, WORM } from './positions.js';

describe('moving cards', () => {
  it.each(['the Recycle Bin', 'the Archive', "your opponent's Hand", "your opponent's Directory"])(
    'Uploads a card from %s to your own Desktop, and it triggers for you',
    (place) => {
      const cards = [virus('Spy', 1, 'When uploaded: deal 1 Critical Damage.')];
      const zone = place.includes('Bin')
        ? 'recycleBin'
        : place.includes('Archive')
          ? 'archive'
          : place.includes('Hand')
            ? 'hand'
            : 'directory';
      const match = ran(`Upload every Virus in ${place}.`, { second: { [zone]: cards } });
      expect(match.first.desktop).toEqual(['Shell', 'Spy']);
      expect(match.second.systemPoints).toBe(9);
    },
  );

  it('does not Upload a card twice in a turn', () => {
    const match = ran('Upload every Virus in your Hand, then Buffer it, then Upload it.', { first: { hand: [WORM] } });
    expect(match.first.hand).toEqual(['Worm']);
  });

  it("Buffers and Archives to the owner's zone", () => {
    expect(ran('Buffer every Virus in the Archive.', { second: { archive: [WORM] } }).second.hand).toEqual(['Worm']);
    expect(ran("Archive every File in your opponent's Hand.", { second: { hand: [WORM] } }).second.archive).toEqual([
      'Worm',
    ]);
  });

  it('Deletes nothing from a Desktop', () => {
    expect(ran('Delete this.').first.desktop).toEqual(['Shell']);
  });

  it("acts on a Directory's cards by ref", () => {
    const match = ran('Delete every File in the top 2 of your Directory.', {
      first: { directory: [WORM, MOLE, OGRE] },
    });
    expect(match.first.recycleBin).toEqual(['Mole', 'Worm']);
  });

  it('lets the opponent draw', () => {
    expect(ran('your opponent draws 2.').second.handSize).toBe(2);
  });
});

describe('counters', () => {
  it('stay from 0 to 99', () => {
    const fill = 'put 9 counters on this for each point of your Memory';
    expect(ran(`${fill}, then ${fill}.`).program('Shell')?.counters).toBe(99);
    expect(ran('put 1 counter on this, then remove 3 counters from this.').program('Shell')?.counters).toBe(0);
  });

  it('and changes are gone when the card leaves', () => {
    const match = ran('put 2 counters on this, then give this +1 Memory, then Buffer this, then Upload it.');
    expect(match.program('Shell')).toMatchObject({ counters: 0, memory: 9 });
  });

  it('cannot be put on a card that has left the Desktop', () => {
    expect(ran('Buffer this, then put 2 counters on it, then Upload it.').program('Shell')?.counters).toBe(0);
  });
});

describe('taking control', () => {
  it('puts the Program at the end of your Desktop with its changes and counters, where it uses your Memory', () => {
    const match = ran('put 1 counter on every enemy Virus, then give it +1 Memory, then take control of it.', {
      first: { desktop: [WORM] },
      second: { desktop: [MOLE] },
    });
    expect(match.first.desktop).toEqual(['Shell', 'Worm', 'Mole']);
    expect(match.program('Mole')).toMatchObject({ counters: 1, memory: 3, owner: 'SECOND' });
    expect([match.first.memory, match.second.memory]).toEqual([5, 9]);
  });

  it('takes it out of the attack', () => {
    const match = position({
      first: { desktop: [WORM, MOLE] },
      second: { desktop: [antiVirus('Net', 1, 'Run: take control of the largest Virus.')] },
    })
      .attack('Worm', 'Mole')
      .run('Net');
    expect(match.passUntil('END').second.systemPoints).toBe(9);
  });

  it("leaves its Process to you, and the card goes to its owner's zone", () => {
    const match = ran('take control of every Virus, then Terminate it.', {
      second: { desktop: [virus('Spy', 1, 'When Terminated: draw 1.')] },
    });
    expect([match.first.handSize, match.second.recycleBin]).toEqual([1, ['Spy']]);
  });

  it('does not change the Host of a Process that is waiting', () => {
    const taken = position({
      first: { desktop: [WORM, virus('Spy', 1, 'When this attacks: draw 1.')] },
      second: { desktop: [antiVirus('Net', 1, 'When a Virus attacks, once a turn: take control of every Virus.')] },
    }).attack('Worm', 'Spy');
    expect(taken.second.desktop).toContain('Spy');
    expect([taken.first.handSize, taken.second.handSize]).toEqual([1, 0]);
  });
});

describe('created Programs', () => {
  const many = (count) => new Array(count).fill(COIN);
  const createNine = 'create 9 Anti-Viruses with Memory 1';

  it("take their Host's letter and the numbers after the deck's size", () => {
    const { desktop } = ran('create 2 Viruses tagged Bot with Memory 3.').view.sides.FIRST;
    expect(desktop.slice(1)).toMatchObject(
      ['a100', 'a101'].map((ref) => ({
        ref,
        created: true,
        card: { kind: 'VIRUS', memory: 3, tags: ['Bot'], sentences: [] },
      })),
    );
    expect(desktop.map(({ card }) => isCreatedCard(card))).toEqual([false, true, true]);
  });

  it('are copied as printed, and trigger nothing by arriving', () => {
    const spy = virus('Spy', 1, 'When uploaded: draw 1. When a Virus is uploaded: draw 1.');
    const match = ran('give every Virus +1 Memory, then put 1 counter on it, then create a copy of it.', {
      second: { desktop: [spy] },
    });
    expect(match.view.sides.FIRST.desktop[1]).toMatchObject({ card: spy, memory: 1, counters: 0, created: true });
    expect(match.triggered).toEqual([]);
  });

  it('count as uploaded this turn', () => {
    const match = ran('create a copy of every Virus.', {
      second: { desktop: [virus('Slow', 1, 'Cannot attack the turn it is uploaded.')] },
    });
    expect(() => match.attack('Slow')).toThrow('cannot attack the turn it is uploaded');
  });

  it('trigger when they leave, and are then in no zone', () => {
    const match = ran('create a copy of every Virus, then Terminate it.', {
      second: { desktop: [virus('Spy', 1, 'When Terminated: draw 1.')] },
    });
    expect(match.first).toMatchObject({ hand: ['Blank'], recycleBin: [], desktop: ['Shell'] });
  });

  it.each(['Terminate', 'Buffer', 'Archive'])('cannot come back within the same Process after "%s"', (verb) => {
    const match = ran(`create 1 Virus with Memory 1, then ${verb} it, then Upload it, then create a copy of it.`);
    expect(match.first).toMatchObject({ desktop: ['Shell'], hand: [], recycleBin: [], archive: [] });
  });

  it('stop when their Host has 30 Programs', () => {
    expect(ran(`${createNine}.`, { first: { desktop: many(27) } }).first.desktop).toHaveLength(30);
  });

  it('stop when the Desktops hold 60', () => {
    expect(ran(`${createNine}.`, { second: { desktop: many(56) } }).first.desktop).toHaveLength(3);
  });

  it('stop at 30 in a turn, and begin again in the next', () => {
    const flood = `${createNine} for each point of your Memory`;
    const match = ran(`${flood}, then Archive it, then ${flood}.`);
    expect(match.first.desktop).toHaveLength(2);
    expect(match.passUntil('NEXT_TURN').pass().run('Shell').first.desktop).toHaveLength(4);
  });
});

describe('chance', () => {
  const key = createHash('sha256').update(Buffer.from(TABLE_SEED, 'hex')).digest();
  const firstWord = createHash('sha256').update(key).update(Buffer.alloc(4)).digest().readUInt32BE(0);
  const wordsUsed = ({ game }) => game.stream.position / 4;

  it('picks among the cards that fit, sorted by ref', () => {
    const match = ran('Delete a random Virus in your Directory.', { first: { directory: [WORM, WALL, MOLE, OGRE] } });
    expect(match.first.recycleBin).toEqual([['Ogre', 'Mole', 'Worm'][firstWord % 3]]);
  });

  it('sorts refs by number, so that a100 follows a98', () => {
    const match = ran('create 1 Virus with Memory 1, then put 1 counter on a random Virus.', {
      first: { desktop: [WORM] },
    });
    expect(match.program(firstWord % 2 === 0 ? 'Worm' : 'Virus')?.counters).toBe(1);
  });

  it.each([
    ['Terminate a random Virus.', 1],
    ['Terminate a random friendly Virus.', 0],
    ['put 1 counter on a random Virus for each friendly Virus.', 0],
    ['Buffer every Input in your Directory.', 0],
    ['Terminate a chosen Virus.', 0],
  ])('for "%s" with one enemy Virus uses %i words', (step, words) => {
    expect(wordsUsed(ran(step, { second: { desktop: [WORM] } }))).toBe(words);
  });
});

describe('attachments', () => {
  const attached = () =>
    activated(
      'Attach this to a chosen Virus, giving it +2 Memory.',
      { first: { desktop: [antiVirus('Axe', 1, 'Run: Buffer every Virus.')] }, second: { desktop: [WORM] } },
      ['Worm'],
    );

  it('keep an Input out of the Recycle Bin, and outlast the turn', () => {
    const match = attached().passUntil('NEXT_TURN');
    expect([match.program('Worm')?.memory, match.first.recycleBin]).toEqual([3, []]);
  });

  it("go to their owner's Recycle Bin when the Program leaves", () => {
    expect(attached().run('Axe').first.recycleBin).toEqual(['Script']);
  });

  const plug = antiVirus(
    'Plug',
    1,
    'Run: attach this to a chosen Virus, giving it +2 Memory. Run: attach this to the smallest Virus, giving it +3 Memory. Run: Buffer this. When Terminated: draw 1.',
  );
  const plugged = () =>
    position({ first: { desktop: [plug, WORM, MOLE] } }, [shell('Run: Terminate every Virus.')])
      .run('Plug')
      .choose('Worm');

  it('take their change with them when they move or leave', () => {
    expect(plugged().run('Plug', { command: 1 }).first.memoryOf).toMatchObject({ Worm: 1, Mole: 5 });
    expect(plugged().run('Plug', { command: 2 }).first.memoryOf).toMatchObject({ Worm: 1 });
  });

  it('are not Terminated with their Program', () => {
    expect(plugged().run('Shell').first).toMatchObject({ recycleBin: ['Worm', 'Mole', 'Plug'], hand: [] });
  });
});

describe('a card that is Archived until another leaves', () => {
  const jail = antiVirus('Jail', 1, 'Run: Archive every Virus until this leaves the Desktop. Run: Terminate this.');
  const jailed = (text = '') =>
    position({ first: { desktop: [jail] }, second: { desktop: [virus('Spy', 1, 'When uploaded: draw 1.')] } }, [
      shell(text),
    ]).run('Jail');

  it("returns to its owner's Desktop without being uploaded", () => {
    expect(jailed().run('Jail', { command: 1 }).second).toMatchObject({
      desktop: ['Rack', 'Spy'],
      hand: [],
      archive: [],
    });
  });

  it('does not return once it has left the Archive, even if something else has Archived it since', () => {
    const match = jailed('Run: Buffer every Virus in the Archive, then Archive it.')
      .run('Shell')
      .run('Jail', { command: 1 });
    expect(match.second.archive).toEqual(['Spy']);
  });
});
