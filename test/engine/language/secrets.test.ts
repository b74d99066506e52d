import { describe, expect, it } from '@jest/globals';
import { forecastFor, Unforeseeable } from '../../../src/engine/index.js';
import { Table } from '../../support/table.js';
import { MOLE, OGRE, position, ran, receivedBy, shell, WALL, whoIsGiven, WORM } from './positions.js';

const directory = [WORM, WALL, MOLE];

describe('who is given a hidden card', () => {
  it('is only the Host who chooses, and only for the cards that fit', () => {
    const asked = ran('Buffer a chosen Virus in your Directory.', { first: { directory } });
    expect(whoIsGiven(asked, 'Worm')).toEqual(['FIRST']);
    expect(whoIsGiven(asked, 'Wall')).toEqual([]);
  });

  it("is only the Hand's Host, by name or by ref, when it goes from a Directory to a Hand", () => {
    const match = ran('Buffer a chosen Virus in your Directory, then you may draw 1.', { first: { directory } }).choose(
      'Worm',
    );
    expect(whoIsGiven(match, 'Worm')).toEqual(['FIRST']);
    expect(whoIsGiven(match, match.ref('Worm'))).toEqual(['FIRST']);
  });

  it("is not you, when chance takes it from the opponent's Directory to their Hand", () => {
    const match = ran("Buffer a random Anti-Virus in your opponent's Directory, then you may draw 1.", {
      second: { directory },
    });
    expect(whoIsGiven(match, match.ref('Wall'))).toEqual(['SECOND']);
  });

  it('is also a Host whom the same Process showed it', () => {
    const match = ran("Buffer a chosen Virus in your opponent's Directory.", { second: { directory } }).choose('Worm');
    expect(whoIsGiven(match, 'Worm')).toEqual(['FIRST', 'SECOND']);
  });

  it.each([
    'reveal it',
    'if it is an Input, draw 1',
    'prevent the next 1 Critical Damage this turn for each point of its Memory',
  ])('is both Hosts and no spectator after "%s"', (step) => {
    const match = ran(`pick every File in the top 1 of your Directory, then ${step}.`, { first: { directory } });
    expect(whoIsGiven(match, 'Worm')).toEqual(['FIRST', 'SECOND']);
    expect(match.first.directorySize).toBe(3);
  });

  it('is you alone after a look', () => {
    expect(
      whoIsGiven(
        ran("look at every File in your opponent's Directory, then you may draw 1.", { second: { directory } }),
        'Worm',
      ),
    ).toEqual(['FIRST']);
  });

  it('is nobody after a pick that shows nothing', () => {
    expect(
      whoIsGiven(ran('pick every Virus in your Directory, then you may draw 1.', { first: { directory } }), 'Worm'),
    ).toEqual([]);
  });
});

describe('a viewer receives the same', () => {
  it.each([
    'Upload a chosen Virus',
    'Terminate every Virus',
    'pick a random Virus',
    'Buffer the largest Virus',
    'look at every Virus',
  ])('whatever the Hand holds, for "%s in your Hand"', (words) => {
    const [one, other] = [WORM, WALL].map((card) =>
      ran(`${words} in your Hand, then you may draw 1.`, { first: { hand: [card] } }),
    );
    expect(receivedBy(one, 'SECOND')).toBe(receivedBy(other, 'SECOND'));
    expect(receivedBy(one, null)).toBe(receivedBy(other, null));
  });

  it('whichever card of their Hand the opponent chose in secret', () => {
    const asked = ran("pick a chosen File in your opponent's Hand, then you may draw 1.", {
      second: { hand: [WORM, MOLE] },
    });
    expect(asked.choose('Worm').storyFor('SECOND')).toContain('Shell makes a secret pick for First.');
    expect(receivedBy(asked.choose('Worm'), 'SECOND')).toBe(receivedBy(asked.choose('Mole'), 'SECOND'));
  });

  it('whichever card of their Hand chance picked unseen', () => {
    const picks = ['1', '2', '3', '4', '5', '6'].map((nonce) =>
      ran('pick a random File in your Hand, then you may Delete it.', { nonce, first: { hand: [WORM, MOLE] } }),
    );
    expect(new Set(picks.map((match) => match.pass().first.recycleBin[0])).size).toBe(2);
    expect(new Set(picks.map((match) => receivedBy(match, 'FIRST'))).size).toBe(1);
  });

  it('refusal for a hidden card that does not fit as for a card that does not exist', () => {
    const asked = ran('Buffer a chosen Virus in your Directory.', { first: { directory } });
    for (const file of [asked.ref('Wall'), 'a01'])
      expect(() => asked.act({ choose: { file } })).toThrow('A card that you named is not among those offered.');
  });
});

describe('a forecast', () => {
  const foreseen = (steps) => {
    const { game } = position({ first: { directory, hand: [OGRE] }, second: { hand: [OGRE] } }, [
      shell(`Run: ${steps}`),
    ]);
    return new Table(forecastFor(game, 'FIRST')).run('Shell');
  };

  it.each([
    'Buffer a chosen Virus in your Directory.',
    'reveal every File in the top 1 of your Directory.',
    "Delete a chosen Virus in your opponent's Hand.",
    "Upload every Anti-Virus in your opponent's Hand.",
    'your opponent draws 1.',
  ])('stops at "%s"', (steps) => {
    expect(() => foreseen(steps)).toThrow(Unforeseeable);
  });

  it('goes through a choice in your own Hand', () => {
    expect(foreseen('Upload a chosen Virus in your Hand.').choose('Ogre').first.desktop).toEqual(['Shell', 'Ogre']);
  });

  it('knows the size of a hidden place', () => {
    expect(foreseen('deal 1 Critical Damage for each File in your Directory.').second.systemPoints).toBe(7);
  });

  it("holds nothing of the other Host's search", () => {
    const asked = ran('Buffer a chosen Virus in your Directory, then you may draw 1.', { first: { directory } });
    for (const { game } of [asked, asked.choose('Worm')])
      expect(JSON.stringify(forecastFor(game, 'SECOND'))).not.toMatch(/Worm|Mole|Wall/);
  });
});

describe('the story', () => {
  it('tells each viewer as much of a search as they may know', () => {
    const match = ran('Buffer a chosen Virus in your Directory.', { first: { directory } }).choose('Worm');
    expect(match.storyFor('FIRST').at(-1)).toContain('Worm');
    for (const viewer of ['SECOND', null]) expect(match.storyFor(viewer).at(-1)).toContain('1 card');
  });

  it.each([
    'reveal every Virus in your Hand.',
    'look at every Virus in your Hand.',
    'pick a random Virus.',
    'pick a random File in your Hand.',
  ])('has a whole sentence for "%s" when it shows no card', (step) => {
    expect(
      ran(step, { first: { hand: [WALL] } })
        .storyFor('FIRST')
        .at(-1),
    ).not.toMatch(/ {2}| \.|undefined/);
  });

  it('names a Program that was picked after a look at hidden cards', () => {
    const match = ran('look at every File in your Directory, then pick a chosen Virus.', {
      second: { desktop: [WORM] },
    });
    expect(match.story.at(-1)).toContain('Worm');
  });

  it('does not say that nothing was chosen when chance picked a hidden card', () => {
    expect(
      ran('pick a random File in your Hand.', { first: { hand: [WALL] } })
        .storyFor('FIRST')
        .at(-1),
    ).not.toContain('chooses nothing');
  });

  it('does not say that more counters were removed than there were', () => {
    expect(ran('put 1 counter on this, then remove 3 counters from this.').story.at(-1)).not.toContain(
      'removes 3 counters',
    );
  });

  it('does not say that a created Program went to a Hand', () => {
    expect(ran('create 1 Virus with Memory 1, then Buffer it.').story.at(-1)).not.toContain("to First's Hand");
  });
});
