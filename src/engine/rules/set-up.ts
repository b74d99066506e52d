import type { Card } from '../cards/card.js';
import type { Game, Side } from '../state/game.js';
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
  const challengerSeat = below(stream, 2) === 0 ? 'FIRST' : 'SECOND';
  const deckOf = (seat: Seat): Deck => (seat === challengerSeat ? setUp.challengerDeck : setUp.acceptorDeck);
  const game: Game = {
    rules,
    challengerSeat,
    startingSystemPoints: setUp.systemPoints,
    sides: bySeat((seat) => newSide(stream, seat, deckOf(seat), setUp.systemPoints)),
    stream,
    events: [],
    version: 0,
    turn: 0,
    turnSeat: 'FIRST',
    step: 'DRAW',
    priority: 'FIRST',
    passed: false,
    uploadedThisTurn: [],
    attack: null,
    chain: [],
    resolving: false,
    underWay: null,
    triggered: [],
    prompt: null,
    result: null,
  };

  for (const seat of SEATS) draw(game, seat, rules.openingHand);
  startTurn(game, 'FIRST');
  advanceToPrompt(game);
  return game;
}

/** The cards are labelled between two shuffles, so that a ref tells neither what a card is nor where it lies. */
function newSide(stream: Stream, owner: Seat, deck: Deck, systemPoints: number): Side {
  const sorted: Card[] = [];
  for (const { card, count } of deck.toSorted((a, b) => (a.card.code < b.card.code ? -1 : 1))) {
    for (let copy = 0; copy < count; copy++) sorted.push(card);
  }
  const letter = owner === 'FIRST' ? 'a' : 'b';
  const labelled = shuffled(stream, sorted).map((card, place) => ({
    ref: letter + String(place + 1).padStart(2, '0'),
    owner,
    card,
  }));
  const directory = shuffled(stream, labelled);
  return { systemPoints, missedDraws: 0, directory, hand: [], desktop: [], memory: 0, recycleBin: [], archive: [] };
}
