import { PLAYERS } from '../../bots/levels.js';
import { playOut, type Player } from '../../bots/play-out.js';
import { bySeat, play, type BySeat, type Card, type Deck, type Game, type Move } from '../../engine/index.js';
import type { BotLevel } from '../../matches/terms.js';
import { cardUseOf, type CardUse } from '../card-use.js';
import { deal, seatsOf, type Pair } from '../deal.js';
import { countHandOvers } from '../hand-overs.js';
import { decksOf, isWeighed, pairingOf, type Plan } from './plan.js';

/** Samples are chosen among this many matches. */
const WITH_MOVES = 200;

/** One side of a match, as it went with a card and with a blank in its place. */
export interface Weighing {
  readonly code: string;
  readonly withCard: Outcome;
  readonly withBlank: Outcome;
}

interface Outcome {
  readonly won: boolean;
  readonly turns: number;
  readonly handOvers: number;
}

export interface PlayedSide extends CardUse {
  /** Its place among the plan's decks. */
  readonly deck: number;
  readonly won: boolean;
  readonly weighings: readonly Weighing[];
}

export interface PlayedMatch {
  readonly number: number;
  readonly turns: number;
  readonly handOvers: number;
  readonly firstSeatWon: boolean;
  /** In the order of the pairing. */
  readonly sides: Pair<PlayedSide>;
  readonly moves: readonly Move[] | null;
}

interface Finished {
  readonly game: Game;
  readonly moves: readonly Move[];
  readonly handOvers: number;
}

export function playMatches({ plan, numbers }: { plan: Plan; numbers: readonly number[] }): PlayedMatch[] {
  return numbers.map((number) => playMatch(plan, number));
}

function playMatch(plan: Plan, number: number): PlayedMatch {
  const places = pairingOf(plan, number);
  const decks = decksOf(plan, number).map(({ deck }) => deck) as [Deck, Deck];
  const start = deal(plan, decks, number);
  const seats = seatsOf(start);
  const levels = bySeat((seat): BotLevel => plan.pilots?.[places[seat === seats[0] ? 0 : 1]] ?? 'NORMAL');
  const match = finish(start, playersAt(levels));

  // The hard bot would take hours over all the blanks, so the normal one stands in on both sides of the comparison.
  const standIns = playersAt(bySeat((seat) => (levels[seat] === 'HARD' ? 'NORMAL' : levels[seat])));
  const needsOwn = Object.values(levels).includes('HARD');
  const baseline = isWeighed(plan, number) ? (needsOwn ? finish(start, standIns) : match) : null;

  const sideAt = (side: 0 | 1): PlayedSide => {
    const outcomeOf = ({ game, handOvers }: Finished): Outcome => ({
      won: game.result?.winner === seats[side],
      turns: game.turn,
      handOvers,
    });
    const weighings = (baseline ? decks[side] : []).map(({ card }): Weighing => {
      const blanked = deal(plan, decks.with(side, withBlank(decks[side], card)) as [Deck, Deck], number);
      const replayed = finish(blanked, standIns, baseline?.moves);
      return { code: card.code, withCard: outcomeOf(baseline ?? match), withBlank: outcomeOf(replayed) };
    });
    return { deck: places[side], won: outcomeOf(match).won, ...cardUseOf(match.game, seats[side]), weighings };
  };
  return {
    number,
    turns: match.game.turn,
    handOvers: match.handOvers,
    firstSeatWon: match.game.result?.winner === 'FIRST',
    sides: [sideAt(0), sideAt(1)],
    moves: number < WITH_MOVES ? match.moves : null,
  };
}

function playersAt(levels: BySeat<BotLevel>): BySeat<Player> {
  return bySeat((seat) => PLAYERS[levels[seat]]);
}

/** Follows `opening` for as long as it is legal, and then lets the players finish the match. */
function finish(start: Game, players: BySeat<Player>, opening: readonly Move[] = []): Finished {
  const moves: Move[] = [];
  let reached = start;
  for (const move of opening) {
    const outcome = play(reached, move);
    if (!outcome.ok) break;
    reached = outcome.game;
    moves.push(move);
  }
  const game = playOut(reached, players, (_, move) => moves.push(move));
  return { game, moves, handOvers: countHandOvers(start, moves) };
}

/** A blank is an Input that does nothing and that nobody can pay for. It keeps the code, and so its place in the deal. */
function withBlank(deck: Deck, blanked: Card): Deck {
  const blank: Card = { code: blanked.code, name: 'Blank', kind: 'INPUT', memory: 999, sentences: [] };
  return deck.map((entry) => (entry.card === blanked ? { ...entry, card: blank } : entry));
}
