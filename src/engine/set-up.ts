import type { Card } from './card.js';
import type { Game, Side } from './game.js';
import { draw } from './hand.js';
import { workUntilAsked } from './order-of-work.js';
import { below, openStream, shuffled, type Stream } from './random.js';
import { bySeat, SEATS, type Seat } from './seat.js';
import { startTurn } from './turn.js';

/** A change to the rules takes a new version, and matches under the old one stay playable. */
export const RULES_VERSION = 1;

const OPENING_HAND = 5;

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
  if (setUp.rulesVersion !== RULES_VERSION) throw new Error(`Rules version ${setUp.rulesVersion} is not known.`);

  const stream = openStream(setUp.seed, setUp.nonce);
  const challengerSeat = below(stream, 2) === 0 ? 'FIRST' : 'SECOND';
  const deckOf = (seat: Seat): Deck => (seat === challengerSeat ? setUp.challengerDeck : setUp.acceptorDeck);
  const game: Game = {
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

  for (const seat of SEATS) draw(game, seat, OPENING_HAND);
  startTurn(game, 'FIRST');
  workUntilAsked(game);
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
