import { seededRandom } from '../../src/bots/random.js';
import { EVENT_TYPES, type Game, historyOf, opponentOf, play, PROMPT_KINDS, replay } from '../../src/engine/index.js';
import { SEATS, type SetUp, startGame, suppose } from '../../src/engine/index.js';
import { bytes, filesOf, guesses, isListed, listedActions, matches, positions } from './random-matches.js';

describe('Matches of random actions, between random decks of core and randomly written cards', () => {
  it('reach every kind of prompt and event', () => {
    const games = matches.flatMap((match) => match.games);

    expect(new Set(games.map(({ prompt }) => prompt?.kind))).toEqual(new Set([...PROMPT_KINDS, undefined]));
    expect(new Set(matches.flatMap(({ last }) => historyOf(last, null).map(({ type }) => type)))).toEqual(
      new Set(EVENT_TYPES.filter((type) => type !== 'TAKEN_BACK')),
    );
  });

  it('end, with exactly the loser at 0 System Points', () => {
    for (const { last } of matches) {
      expect(SEATS.filter((seat) => last.sides[seat].systemPoints > 0)).toEqual([last.result?.winner]);
    }
  });

  it('never lose or double a card', () => {
    const inventory = (game: Game) =>
      filesOf(game)
        .filter(({ created }) => !created)
        .map(({ ref, owner, card }) => `${ref} ${owner} ${card.code}`)
        .sort();
    for (const { setUp, games } of matches) {
      const dealt = inventory(startGame(setUp));

      expect(dealt).toHaveLength(
        [...setUp.challengerDeck, ...setUp.acceptorDeck].reduce((n, { count }) => n + count, 0),
      );
      expect(new Set(games.map((game) => inventory(game).join()))).toEqual(new Set([dealt.join()]));
    }
  });

  it('keep created Programs on the Desktops, under refs of their own, and within their limit', () => {
    const faulty = positions(1).filter(({ game }) => {
      const files = filesOf(game);
      const created = files.filter((file) => file.created);
      return (
        new Set(files.map(({ ref }) => ref)).size < files.length ||
        created.length > 60 ||
        created.some((file) => !('host' in file))
      );
    });

    expect(faulty).toEqual([]);
  });

  it("keep each Host's Memory at their Anti-Viruses' less their Viruses'", () => {
    const sides = positions(1).flatMap(({ view }) => Object.values(view.sides));
    const wrong = sides.filter(
      ({ memory, desktop }) =>
        memory !== desktop.reduce((sum, { card, memory }) => sum + (card.kind === 'VIRUS' ? -memory : memory), 0),
    );
    expect(wrong).toEqual([]);
  });

  it('keep System Points in range, and Memory at 0 or more unless it is being freed', () => {
    const faulty = positions(1).filter(({ view }) =>
      Object.values(view.sides).some(
        ({ systemPoints, memory }) =>
          systemPoints < 1 ||
          systemPoints > view.startingSystemPoints ||
          (memory < 0 && view.prompt?.kind !== 'FREE_MEMORY'),
      ),
    );

    expect(faulty).toEqual([]);
  });

  it('accept every listed option, and so does a game supposed from the view', () => {
    for (const { game, view, options, seat } of positions(3)) {
      const refused = (tried: Game) => listedActions(options).filter((action) => !play(tried, { seat, action }).ok);

      expect([...refused(game), ...refused(suppose(view))]).toEqual([]);
    }
  });

  it('accept nothing else, and never change the game that a move is tried on', () => {
    const random = seededRandom(3);
    for (const { game, view, options, seat } of positions(11)) {
      const before = bytes({ ...game, events: game.events.length });
      const misjudged = guesses(game, options, random).filter(
        (action) =>
          play(game, { seat, action }).ok !== isListed(action, options, view) ||
          play(game, { seat: opponentOf(seat), action }).ok,
      );

      expect(misjudged).toEqual([]);
      expect(bytes({ ...game, events: game.events.length })).toBe(before);
    }
  });

  it('replay from their stored set-up and moves to the very same game', () => {
    for (const { setUp, moves, last } of matches) {
      const stored = JSON.parse(JSON.stringify({ setUp, moves })) as { setUp: SetUp; moves: typeof moves };

      expect(bytes(replay(startGame(stored.setUp), stored.moves))).toBe(bytes(last));
    }
  });
});
