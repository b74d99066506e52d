import fc from 'fast-check';
import { chooseAction } from '../../src/bots/bot/index.js';
import { playOut } from '../../src/bots/play-out.js';
import { bySeat, startGame } from '../../src/engine/index.js';
import { STARTER_DECKS } from '../support/core-set.js';
import { arbitrarySetUp, playThrough, randomPlayer, setUpWith } from '../support/matches.js';

describe('The bot', () => {
  it('beats a player of random legal actions in at least 85% of mirror matches', () => {
    const wins = Object.values(STARTER_DECKS).flatMap((deck) =>
      Array.from({ length: 15 }, (_, seed) => {
        const start = startGame(setUpWith({ challengerDeck: deck, acceptorDeck: deck, nonce: String(seed) }));
        const players = bySeat((seat) => (seat === start.challengerSeat ? chooseAction : randomPlayer(seed)));
        return playOut(start, players).result?.winner === start.challengerSeat;
      }),
    );

    expect(wins.filter(Boolean).length / wins.length).toBeGreaterThanOrEqual(0.85);
  });

  it('plays any cards that can be written to the end, with legal actions only', () => {
    fc.assert(
      fc.property(arbitrarySetUp, (setUp) => {
        // Mixing in random actions leads the bot into positions that it would avoid.
        const random = randomPlayer(1);
        const { last } = playThrough(setUp, (view) => (view.version % 5 === 0 ? random(view) : chooseAction(view)));

        expect(last.result?.reason).toBe('SYSTEM_DOWN');
      }),
      { seed: 6, numRuns: 80 },
    );
  });
});
