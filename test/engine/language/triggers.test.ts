import { describe, expect, it } from '@jest/globals';
import { antiVirus, BLANK, input, virus } from '../../support/table.js';
import { holding, MOLE, position, ran, WORM } from './positions.js';

const eye = (name, head) => antiVirus(name, 1, `${head}: prevent the next 1 Critical Damage this turn.`);

describe('triggers', () => {
  it("are queued card by card: its own, then the turn Host's watchers, then the other's", () => {
    const watcher = (name) => eye(name, 'When a Virus is Terminated');
    const match = ran('Terminate every Virus.', {
      first: { desktop: [watcher('Near'), virus('One', 1, 'When Terminated: draw 1.'), watcher('Next')] },
      second: { desktop: [watcher('Far'), virus('Two', 1, 'When Terminated: draw 1.')] },
    });
    expect(match.triggered).toEqual(['One', 'Near', 'Next', 'Far', 'Two', 'Near', 'Next', 'Far']);
  });

  it('do not watch from a card that left in the same step', () => {
    const watcher = virus('Eye', 1, 'When a Virus is Terminated: draw 1.');
    expect(ran('Terminate every Virus.', { first: { desktop: [WORM, watcher] } }).triggered).toEqual([]);
  });

  it('see their own arrival with "a", but not with "another", and see all that arrived with them', () => {
    const hand = [
      virus('Any', 1, 'When a Virus is uploaded: draw 1.'),
      virus('Other', 1, 'When another Virus is uploaded: draw 1.'),
    ];
    expect(ran('Upload every Virus in your Hand.', { first: { hand } }).triggered).toEqual(['Any', 'Other', 'Any']);
  });

  it('read printed Memory, and the side of the Desktop that the card was on', () => {
    const desktop = [
      eye('Small', 'When a Virus with Memory 1 or less is Terminated'),
      eye('Large', 'When a Virus with Memory 2 or more is Terminated'),
      eye('Friend', 'When a friendly Virus is Terminated'),
      eye('Foe', 'When an enemy Virus is Terminated'),
    ];
    const match = ran('take control of every Virus, then give it +3 Memory, then Terminate it.', {
      first: { desktop },
      second: { desktop: [WORM] },
    });
    expect(match.triggered).toEqual(['Small', 'Friend']);
  });

  it('run a payer\'s "When Buffered" before those that watch the activation, and all before an answer', () => {
    const match = holding(input('Script', 1, 'Draw 1.'), {
      first: { desktop: [eye('Mine', 'When you activate an Input'), eye('Payer', 'When Buffered')] },
      second: {
        hand: [BLANK],
        desktop: [eye('Idle', 'When you activate an Input'), eye('Theirs', 'When your opponent activates an Input')],
      },
    }).activate('Script', { pay: ['Payer'] });
    expect([match.triggered, match.asked]).toEqual([['Payer', 'Mine', 'Theirs'], 'SECOND RESPOND']);
  });

  it('run "When Buffered" only from a Desktop', () => {
    expect(
      ran('Buffer every File in the Recycle Bin.', { first: { recycleBin: [eye('Eye', 'When Buffered')] } }).triggered,
    ).toEqual([]);
  });

  it('run "When freed", and not "When Terminated", for a freed Virus, even one that cannot be Terminated', () => {
    const rock = virus('Rock', 1, 'Cannot be Terminated. When freed: draw 1. When Terminated: draw 3.');
    expect(ran('give every Virus +9 Memory.', { first: { desktop: [rock] } }).first).toMatchObject({
      recycleBin: ['Rock'],
      handSize: 1,
    });
  });

  it('run "In your Draw Phase" after the draw', () => {
    const match = position({
      second: { desktop: [antiVirus('Eye', 1, 'In your Draw Phase: Delete every File in your Hand.')] },
    });
    expect(match.passUntil('NEXT_TURN').second.recycleBin).toEqual(['Blank']);
  });

  it('count "once a turn" for each sentence of each card, when it is queued', () => {
    const once = antiVirus(
      'Once',
      1,
      'When a Virus attacks, once a turn: if it is a Virus with Memory 2 or more, draw 1. When a Virus attacks, once a turn: deal 1 Critical Damage.',
    );
    const match = position({ first: { desktop: [once, once, WORM, MOLE] } }).attack('Worm', 'Mole');
    expect([match.first.handSize, match.second.systemPoints]).toEqual([0, 8]);
  });

  it('that wait find a card that left and returned', () => {
    const blink = virus(
      'Blink',
      1,
      'When this attacks: Buffer this, then Upload it. When this attacks: put 1 counter on this.',
    );
    expect(
      position({ first: { desktop: [blink] } })
        .attack('Blink')
        .program('Blink')?.counters,
    ).toBe(1);
  });

  it('that watch are queued at most 100 times in a turn', () => {
    const loop = antiVirus('Loop', 1, 'When you take damage: restore 1 System Point, then take 1 Critical Damage.');
    const match = ran('take 1 Critical Damage.', { first: { desktop: [loop] } });
    expect(match.triggered).toHaveLength(100);
    expect(match.passUntil('NEXT_TURN').pass().run('Shell').triggered).toHaveLength(200);
  });

  it('that copy their card for ever end at the limit on creating', () => {
    const hydra = virus('Hydra', 1, 'When Terminated: create a copy of the smallest Virus, then Terminate it.');
    expect(ran('Terminate a random Virus.', { first: { desktop: [hydra, hydra] } }).triggered).toHaveLength(31);
  });

  it('see each missed draw as a loss of its own, which is not prevented', () => {
    const match = ran('prevent the next 9 Critical Damage this turn, then draw 2.', {
      first: { directory: [], desktop: [eye('Eye', 'When you take damage')] },
    });
    expect([match.triggered, match.first.systemPoints]).toEqual([['Eye', 'Eye'], 7]);
  });
});

describe('prevention', () => {
  it('adds up, and is used up by damage to you alone', () => {
    const match = ran(
      'prevent the next 1 Critical Damage this turn, then prevent the next 2 Critical Damage this turn, then take 2 Critical Damage, then deal 1 Critical Damage.',
    );
    expect([match.first.prevention, match.first.systemPoints, match.second.systemPoints]).toEqual([1, 10, 9]);
  });

  it('ends when the END window closes', () => {
    const match = ran('prevent the next 2 Critical Damage this turn.').passUntil('END');
    expect([match.first.prevention, match.pass().first.prevention]).toEqual([2, 0]);
  });

  const landed = (amount) =>
    position({
      first: { desktop: ['One', 'Two', 'Three'].map((name) => virus(name, 1, 'When this deals damage: draw 1.')) },
      second: {
        desktop: [
          eye('Hurt', 'When you take damage'),
          antiVirus('Guard', 1, `Run: prevent the next ${amount} Critical Damage this turn.`),
        ],
      },
    })
      .attack('Three', 'Two', 'One')
      .run('Guard')
      .passUntil('END');

  it('stops Viruses in Desktop order, and the loss that is left triggers once, before the Viruses do', () => {
    expect([landed(1).triggered, landed(1).second.systemPoints]).toEqual([['Hurt', 'Two', 'Three'], 8]);
  });

  it('of the whole loss triggers nothing', () => {
    expect(landed(3).triggered).toEqual([]);
  });
});

describe('an attack', () => {
  it('is over during "When this deals damage"', () => {
    const spy = virus(
      'Spy',
      1,
      'When this attacks: draw 1 for each attacking Virus. When this deals damage: draw 3 for each attacking Virus.',
    );
    expect(
      position({ first: { desktop: [spy] } })
        .attack('Spy')
        .passUntil('END').first.handSize,
    ).toBe(1);
  });

  const blockedBy = (text, attacker = MOLE) =>
    position({
      first: { desktop: [attacker, WORM] },
      second: { systemPoints: 4, desktop: [antiVirus('Net', 2, text)] },
    })
      .attack(attacker.name, 'Worm')
      .block('Net', [attacker.name])
      .passUntil('END').second.recycleBin;

  it.each(['+3 Memory', '"Cannot be Terminated"'])(
    'settles the blocker before the damage that would give it %s',
    (change) => {
      expect(blockedBy(`While you have 3 or less System Points, this has ${change}.`)).toEqual(['Net']);
      expect(blockedBy(`While you have 4 or more System Points, this has ${change}.`)).toEqual([]);
    },
  );

  it('counts what attacking and blocking Programs have until it lands', () => {
    expect(blockedBy('Every blocking Anti-Virus has +1 Memory.')).toEqual([]);
    expect(blockedBy('', virus('Ram', 1, 'Every attacking Virus has +1 Memory.'))).toEqual(['Net']);
  });

  it('reads traits when it is declared, and so does a block', () => {
    const net = antiVirus(
      'Net',
      1,
      'When this blocks: give this "Cannot block", then give every Virus "Cannot attack" and "Cannot be blocked".',
    );
    const match = position({ first: { desktop: [WORM, MOLE] }, second: { desktop: [net] } })
      .attack('Worm', 'Mole')
      .block('Net', ['Worm']);
    expect(match.passUntil('END').second).toMatchObject({ systemPoints: 9, recycleBin: ['Net'] });
  });

  it('leaves out a Virus that cannot attack, even if it must', () => {
    const match = position({ first: { desktop: [virus('Rock', 1, 'Cannot attack. Must attack.')] } });
    expect(() => match.attack('Rock')).toThrow('Rock cannot attack.');
    expect(match.pass().asked).toBe('FIRST END');
  });

  it('takes the Viruses that must attack in Desktop order, as far as a limit allows', () => {
    const desktop = [WORM, virus('One', 1, 'Must attack.'), virus('Two', 1, 'Must attack.')];
    const match = position({
      first: { desktop },
      second: { desktop: [antiVirus('Gap', 1, 'Your opponent cannot attack with more than 1 Virus.')] },
    });
    expect(match.pass().view.attack?.viruses).toEqual([match.ref('One')]);
    expect(() => match.attack('Worm')).toThrow('At most 1 Virus may attack, and One must.');
  });

  it.each([
    ['Cannot block more than 1 Virus.', 'Net cannot block more than 1 Virus.'],
    ['Cannot block Viruses with Memory 2 or more.', 'Net cannot block Mole.'],
  ])('is blocked only within "%s"', (text, refusal) => {
    const match = position({
      first: { desktop: [WORM, MOLE] },
      second: { desktop: [antiVirus('Net', 5, text)] },
    }).attack('Worm', 'Mole');
    expect(() => match.block('Net', ['Worm', 'Mole'])).toThrow(refusal);
    expect(match.block('Net', ['Worm']).passUntil('END').second.systemPoints).toBe(9);
  });
});
