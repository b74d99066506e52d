import { createHash } from 'node:crypto';
import { opponentOf, RULES_VERSION, startGame, type Game, type Seat } from '../../engine/index.js';
import { chooseAction } from '../bot/index.js';
import { playOut } from '../play-out.js';
import {
  buildReport,
  type NamedDeck,
  type Pairing,
  type PlayedMatch,
  type PlaytestReport,
  type SideResult,
} from './report.js';

export const MAX_PLAYTEST_DECKS = 8;
export const MAX_PLAYTEST_MATCHES = 10_000;

/** Plain data, so it can be sent to a worker thread. */
export interface Simulation {
  readonly decks: readonly NamedDeck[];
  readonly systemPoints: number;
  /** In all. The pairings take turns. */
  readonly matches: number;
  /** Any text. The same seed gives the same report. */
  readonly seed: string;
}

/** The bot plays every deck against every other, or a single deck against itself. It blocks its thread until done. */
export function runSimulation(
  { decks, systemPoints, matches, seed }: Simulation,
  onProgress?: (played: number) => void,
): PlaytestReport {
  requireCount(decks.length, MAX_PLAYTEST_DECKS, 'decks');
  requireCount(matches, MAX_PLAYTEST_MATCHES, 'matches');

  const terms = { rulesVersion: RULES_VERSION, systemPoints, seed: createHash('sha256').update(seed).digest('hex') };
  const pairings = pairingsOf(decks);
  const played: PlayedMatch[] = [];
  while (played.length < matches) {
    for (const pairing of pairings.slice(0, matches - played.length)) {
      const [challengerDeck, acceptorDeck] = [pairing[0].deck, pairing[1].deck];
      const start = startGame({ ...terms, challengerDeck, acceptorDeck, nonce: String(played.length) });
      const game = playOut(start, { FIRST: chooseAction, SECOND: chooseAction });
      played.push({
        pairing,
        turns: game.turn,
        firstSeatWon: game.result?.winner === 'FIRST',
        sides: [sideResultOf(game, game.challengerSeat), sideResultOf(game, opponentOf(game.challengerSeat))],
      });
      onProgress?.(played.length);
    }
  }
  return buildReport(decks, pairings, played);
}

function requireCount(count: number, max: number, what: string): void {
  if (!Number.isInteger(count) || count < 1 || count > max) {
    throw new RangeError(`A playtest takes 1 to ${max} ${what}, not ${count}.`);
  }
}

function pairingsOf(decks: readonly NamedDeck[]): Pairing[] {
  return decks.flatMap((deck, place) => {
    const opponents = decks.length === 1 ? decks : decks.slice(place + 1);
    return opponents.map((opponent): Pairing => [deck, opponent]);
  });
}

/** A card can leave a Directory without reaching the Hand, so only the events tell what was drawn. */
function sideResultOf(game: Game, seat: Seat): SideResult {
  const drawn = game.events.flatMap(({ happening }) =>
    (happening.type === 'DREW' || happening.type === 'FETCHED') && happening.seat === seat ? happening.cards : [],
  );
  return { won: game.result?.winner === seat, drawn: [...new Set(drawn.map(({ card }) => card.code))] };
}
