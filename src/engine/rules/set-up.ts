import type { Card } from '../cards/card.js';
import type { File, Game } from '../state/game.js';
import { newGame, newSide } from '../state/new-game.js';
import { refOf } from '../state/refs.js';
import { draw } from './hand.js';
import { advanceToPrompt } from './order-of-work.js';
import { below, openStream, shuffled, type Stream } from '../state/random.js';
import { bySeat, SEATS, type Seat } from '../state/seat.js';
import { startTurn } from './turn.js';
import { rulesOf } from './versions.js';

export type Deck = readonly { readonly card: Card; readonly count: number }[];

export interface SetUp {
  readonly rulesVersion: number;
  readonly systemPoints: number;
  /** `FIRST` starts with this many fewer System Points, and may restore them. None, unless given. */
  readonly firstSeatHandicap?: number;
  readonly challengerDeck: Deck;
  readonly acceptorDeck: Deck;
  /** 32 bytes, in hex. */
  readonly seed: string;
  readonly nonce: string;
}

/** Seats the Hosts, shuffles, deals, and plays on to the first prompt. */
export function startGame(setUp: SetUp): Game {
  const rules = rulesOf(setUp.rulesVersion);
  const stream = openStream(setUp.seed, setUp.nonce);
  const challengerSeat = drawSeat(stream);
  const deckOf = (seat: Seat): Deck => (seat === challengerSeat ? setUp.challengerDeck : setUp.acceptorDeck);
  const sides = bySeat((seat) => newSide(setUp.systemPoints, shuffledDeck(stream, seat, deckOf(seat))));
  const game = newGame({ rules, challengerSeat, startingSystemPoints: setUp.systemPoints, sides, stream });

  sides.FIRST.systemPoints -= setUp.firstSeatHandicap ?? 0;
  for (const seat of SEATS) draw(game, seat, rules.openingHand);
  startTurn(game, 'FIRST');
  advanceToPrompt(game);
  return game;
}

/** Where `startGame` seats the challenger, without the cost of dealing. */
export function challengerSeatOf({ seed, nonce }: Pick<SetUp, 'seed' | 'nonce'>): Seat {
  return drawSeat(openStream(seed, nonce));
}

function drawSeat(stream: Stream): Seat {
  return below(stream, 2) === 0 ? 'FIRST' : 'SECOND';
}

/** The cards are labelled between two shuffles, so that a ref tells neither what a card is nor where it lies. */
function shuffledDeck(stream: Stream, owner: Seat, deck: Deck): File[] {
  const sorted: Card[] = [];
  for (const { card, count } of deck.toSorted((a, b) => (a.card.code < b.card.code ? -1 : 1))) {
    for (let copy = 0; copy < count; copy++) sorted.push(card);
  }
  const labelled = shuffled(stream, sorted).map((card, place) => ({
    ref: refOf(owner, place + 1),
    owner,
    card,
    created: false,
  }));
  return shuffled(stream, labelled);
}
