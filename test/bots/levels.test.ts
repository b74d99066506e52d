import { searchAction } from '../../src/bots/search/search.js';
import { PLAYERS } from '../../src/bots/levels.js';
import { playOut } from '../../src/bots/play-out.js';
import { deductionsOf, viewOf } from '../../src/engine/index.js';
import { deal, seatsOf } from '../../src/workshop/deal.js';
import { STARTER_DECKS } from '../support/core-set.js';
import { antiVirus, BLANK, input, table } from '../support/table.js';

it('the normal bot plays the core set as release 1.0.0 did, so that the other levels have a fixed rival', () => {
  const decks = Object.values(STARTER_DECKS);
  const ends = Array.from({ length: 16 }, (_, number) => {
    const start = deal({ systemPoints: 10, seed: 'fixed' }, [decks[number % 4], decks[number >> 2]], number);
    const { version, result } = playOut(start, { FIRST: PLAYERS.NORMAL, SECOND: PLAYERS.NORMAL });
    return result?.winner === seatsOf(start)[0] ? version : -version;
  });
  // As that release played them: the number of actions, negative where the first deck lost.
  expect(ends).toEqual([-73, -127, -58, -64, 97, 163, 198, 72, 55, -163, -121, 85, 70, 62, -114, -51]);
});

describe('the hard bot', () => {
  const answerIn = (game) => searchAction(viewOf(game, 'FIRST'), deductionsOf(game, 'FIRST'));

  it('plays a card whose use lies further ahead than the normal bot looks', () => {
    const fuse = antiVirus(
      'Fuse',
      1,
      'When uploaded: take 4 Critical Damage. In your Draw Phase: put 1 counter on this. When this reaches 2 counters: deal 9 Critical Damage.',
    );
    const { game } = table({
      at: 'UPLOAD',
      first: { hand: [fuse], systemPoints: 5 },
      second: { systemPoints: 9, desktop: [antiVirus('Drip', 1, 'In your End Phase: Delete 1 at random.')] },
    });

    expect(PLAYERS.NORMAL(viewOf(game, 'FIRST'))).toEqual({ pass: true });
    expect(answerIn(game)).toHaveProperty('upload');
  });

  it("knows the same whatever the opponent's Hand and Directory hold, and in whatever order its own cards lie", () => {
    const known = (secret, directory) => {
      const { game } = table({
        first: { hand: ['Ping'], desktop: ['Scanner', 'Worm'], directory },
        second: { hand: [secret], directory: [secret, BLANK] },
      });
      return [viewOf(game, 'FIRST').sides.SECOND, deductionsOf(game, 'FIRST')];
    };
    expect(known('DDoS', ['Worm', 'Grep'])).toEqual(known('Worm', ['Grep', 'Worm']));
  });

  it('remembers a card that it saw go to the Hand, until a card has gone from there unseen', () => {
    const bury = input('Bury', 1, 'Put a random File in your Hand on the bottom.');
    const remembered = ({ game }) => deductionsOf(game, 'SECOND').opponentsHand.map(({ card }) => card.name);
    const paid = table({ first: { hand: ['Grep', bury], desktop: ['Scanner', 'Honeypot'] } }).activate('Grep', {
      pay: ['Scanner'],
    });

    expect(remembered(paid)).toEqual(['Scanner']);
    expect(remembered(paid.activate('Bury', { pay: ['Honeypot'] }))).toEqual([]);
  });
});
