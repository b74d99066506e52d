import { describe, expect, it } from '@jest/globals';
import {
  firstEventAfter,
  forecastFor,
  historyOf,
  startGame,
  suppose,
  Unforeseeable,
  viewOf,
} from '../../src/engine/index.js';
import { setUpWith } from '../support/matches.js';
import { BLANK, RACK, Table, table } from '../support/table.js';

describe('A view', () => {
  const game = startGame(setUpWith());

  it('shows a Hand and the options to their owner alone, and a Directory to nobody', () => {
    const refsIn = (value: unknown) => new Set(JSON.stringify(value).match(/\b[ab]\d\d\b/g));

    for (const viewer of ['FIRST', 'SECOND', null] as const) {
      expect(refsIn([viewOf(game, viewer), historyOf(game, viewer)])).toEqual(
        refsIn(viewer && game.sides[viewer].hand),
      );
    }
    expect(viewOf(game, 'SECOND').prompt?.options).toBeNull();
  });

  it('addresses the Host who is asked, and names them to others', () => {
    const names = { FIRST: 'ada', SECOND: 'grace' };
    const asked = 'may upload a Virus or an Anti-Virus, or pass to end the Upload Phase.';

    expect(viewOf(game, 'FIRST', names).prompt?.text).toBe(`You ${asked}`);
    expect(viewOf(game, 'SECOND', names).prompt?.text).toBe(`ada ${asked}`);
  });

  it('does not speak of an attack or a block that cannot be made', () => {
    const defender = { desktop: ['Scanner'], hand: [BLANK] };
    const attacked = table({ first: { desktop: [RACK, 'Zero-Day'] }, second: defender }).attack('Zero-Day');

    expect(table({ first: defender }).view.prompt?.text).toBe(
      'You may activate an Input or pass; no Virus can attack.',
    );
    expect(attacked.view.prompt?.text).toBe('You may activate an Input or pass; no block is possible.');
  });
});

describe('The history', () => {
  const { game } = table({ first: { desktop: [RACK, 'Worm', 'Worm'] }, second: { directory: ['Grep'] } })
    .attack('Worm', 'Worm')
    .pass();

  it('names a drawn card only to the Host who drew it', () => {
    expect(historyOf(game, 'SECOND')[3]?.text).toBe('Second draws Grep.');
    expect(historyOf(game, 'FIRST')[3]).toMatchObject({ text: 'Second draws 1 card.', cards: [], amount: 1 });
  });

  it('counts the copies of a card instead of repeating its name', () => {
    expect(historyOf(game, null)[0]?.text).toBe('First attacks with 2 copies of Worm.');
  });

  it('can be read on from any version', () => {
    expect(historyOf(game, null, undefined, firstEventAfter(game, 1))).toMatchObject([
      { index: 4, version: 2, type: 'TURN_STARTED' },
      { index: 5, version: 2, type: 'DREW' },
    ]);
  });
});

describe('Playing ahead', () => {
  const match = table({
    at: 'UPLOAD',
    first: { desktop: [RACK], hand: ['Worm', 'Zombie', 'Trojan'] },
    second: { hand: ['Ping', 'Grep'] },
  });

  it('in a forecast goes as far as the Host can know, and stops at a draw or at chance', () => {
    const forecast = new Table(forecastFor(match.game, 'FIRST'));

    expect(forecast.upload('Worm').view).toEqual(match.upload('Worm').view);
    expect(() => forecast.upload('Zombie')).toThrow(new Unforeseeable('DRAW'));
    expect(() => forecast.upload('Trojan')).toThrow(new Unforeseeable('CHANCE'));
  });

  it('in a supposed game goes on with unknown cards', () => {
    const supposed = new Table(suppose(match.view));

    expect(supposed.view).toEqual(match.view);
    expect(supposed.upload('Zombie', 'Trojan').second.recycleBin).toEqual(['an unknown card']);
  });
});
