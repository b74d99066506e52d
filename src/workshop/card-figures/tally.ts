import { rulesKeyOf } from '../../catalogue/cards/rules-key.js';
import { replay, standingPlaces, startGame } from '../../engine/index.js';
import type { RecordedGame } from '../../matches/records/recorded-game.js';
import { cardUseOf } from '../card-use.js';
import { dealtEarly, earlyCount, seatsOf } from '../deal.js';
import { sizeOf } from '../frozen-decks.js';
import { countHandOvers } from '../hand-overs.js';
import { pointsOf, rounded, winRate } from '../win-rate.js';
import type { CardFigures } from './card-figures.shapes.js';

/** Taken off each match's hand-overs a turn. Any constant would be right on average; one near the mean is less noisy. */
const USUAL_HAND_OVERS = 1.3;

/**
 * Sums over the sides that held a card. A side's luck is 1 if a copy was dealt early and 0 if not, less the chance of
 * that. Luck has nothing to do with the deck or the Host, so what goes with it is the card's doing. A stored format.
 */
export interface Tally {
  readonly sides: number;
  readonly drawn: number;
  readonly wonWhenDrawn: number;
  readonly playedWhenDrawn: number;
  readonly timesPlayed: number;
  readonly luckSquared: number;
  readonly luckTimesResult: number;
  readonly luckTimesHandOvers: number;
}

export interface CardTally {
  readonly code: string;
  readonly rulesKey: string;
  readonly tally: Tally;
}

/** One for each card of each side. */
export function talliesOf({ setUp, moves: log }: RecordedGame): CardTally[] {
  const moves = standingPlaces(log).flatMap((place) => log[place] ?? []);
  const start = startGame(setUp);
  const end = replay(start, moves);
  const handOvers = countHandOvers(start, moves) / end.turn - USUAL_HAND_OVERS;

  return seatsOf(start).flatMap((seat, side) => {
    const deck = side === 0 ? setUp.challengerDeck : setUp.acceptorDeck;
    const { drawn, played } = cardUseOf(end, seat);
    const early = dealtEarly(start, seat);
    const won = Number(end.result?.winner === seat);
    return deck.map(({ card, count }) => {
      const wasDrawn = Number(drawn.includes(card.code));
      const timesPlayed = played.filter((code) => code === card.code).length;
      const luck = Number(early.includes(card.code)) - chanceOfEarlyCopy(count, sizeOf(deck));
      const tally = {
        sides: 1,
        drawn: wasDrawn,
        wonWhenDrawn: wasDrawn * won,
        playedWhenDrawn: wasDrawn * Math.min(1, timesPlayed),
        timesPlayed,
        luckSquared: luck ** 2,
        luckTimesResult: luck * (won - 0.5),
        luckTimesHandOvers: luck * handOvers,
      };
      return { code: card.code, rulesKey: rulesKeyOf(card), tally };
    });
  });
}

export function added(a: Tally, b: Tally): Tally {
  const keys = Object.keys(a) as (keyof Tally)[];
  return Object.fromEntries(keys.map((key) => [key, a[key] + b[key]])) as Record<keyof Tally, number>;
}

export function figuresOf(tally: Tally): Omit<CardFigures, 'card'> {
  const { sides, drawn, timesPlayed, luckSquared } = tally;
  const varies = luckSquared > 0;
  return {
    sides,
    worth: varies ? pointsOf(tally.luckTimesResult / luckSquared, 0.5 / Math.sqrt(luckSquared)) : null,
    handOvers: varies ? rounded(tally.luckTimesHandOvers / luckSquared) : null,
    winRateWhenDrawn: winRate(tally.wonWhenDrawn, drawn),
    timesPlayed,
    playedWhenDrawn: drawn > 0 ? rounded(tally.playedWhenDrawn / drawn) : null,
  };
}

function chanceOfEarlyCopy(copies: number, deckSize: number): number {
  let none = 1;
  for (let dealt = 0; dealt < earlyCount(deckSize); dealt++)
    none *= Math.max(0, deckSize - copies - dealt) / (deckSize - dealt);
  return 1 - none;
}
