import fc from 'fast-check';
import type { Player } from '../../src/bots/play-out.js';
import { randomAction } from '../../src/bots/random-player.js';
import { seededRandom } from '../../src/bots/random.js';
import {
  type Card,
  type Deck,
  type Game,
  type Move,
  replay,
  RULES_VERSION,
  type SetUp,
  startGame,
  viewOf,
} from '../../src/engine/index.js';
import { arbitraryCardOf, arbitraryCards } from './arbitrary-cards.js';
import { CORE_CARDS, STARTER_DECKS } from './core-set.js';

export function setUpWith(terms: Partial<SetUp> = {}): SetUp {
  return {
    rulesVersion: RULES_VERSION,
    systemPoints: 10,
    challengerDeck: STARTER_DECKS.Swarm,
    acceptorDeck: STARTER_DECKS.Ghost,
    seed: '5e'.repeat(32),
    nonce: '',
    ...terms,
  };
}

export function randomPlayer(seed: number): Player {
  const random = seededRandom(seed);
  return (view) => randomAction(view, random);
}

/** Plays a match one move at a time, keeping every state that it passes through. */
export function playThrough(setUp: SetUp, player: Player) {
  let game = startGame(setUp);
  const games: Game[] = [game];
  const moves: Move[] = [];
  while (game.prompt) {
    if (moves.length > 20_000) throw new Error('The match does not end.');
    const move = { seat: game.prompt.seat, action: player(viewOf(game, game.prompt.seat)) };
    game = replay(game, [move]);
    games.push(game);
    moves.push(move);
  }
  return { games, moves, last: game };
}

const deckOf = (cards: Card[]): fc.Arbitrary<Deck> =>
  fc
    .array(fc.constantFrom(...cards), { minLength: 10, maxLength: 40, size: 'max' })
    .map((copies) =>
      [...new Set(copies)].map((card) => ({ card, count: copies.filter((copy) => copy === card).length })),
    );

/** Without a good share of Anti-Viruses, few Viruses would stay and few Inputs be paid for. */
const writtenCards = fc
  .tuple(arbitraryCards(4), fc.array(arbitraryCardOf('ANTI_VIRUS'), { minLength: 2, maxLength: 4 }))
  .map(([cards, antiViruses]) => [
    ...cards,
    ...antiViruses.map((card, i) => ({ ...card, code: `guard-${String(i)}`, name: `Guard ${String(i)}` })),
  ]);

/** Random decks, of the core set or of randomly written cards. */
export const arbitrarySetUp: fc.Arbitrary<SetUp> = fc
  .oneof(fc.constant(CORE_CARDS), { weight: 2, arbitrary: writtenCards })
  .chain((cards) =>
    fc.record({
      challengerDeck: deckOf(cards),
      acceptorDeck: deckOf(cards),
      systemPoints: fc.constantFrom(10, 20, 40),
      nonce: fc.string(),
    }),
  )
  .map(setUpWith);
