import { ranked } from '../../bots/bot/ranking.js';
import { playOn, SEATS, standingPlaces, startGame } from '../../engine/index.js';
import type { RecordedGame } from '../../matches/records/recorded-game.js';
import type { Workers } from '../runs/tasks.js';
import type { CostlyDecision, Findings } from './review.shapes.js';

/** A longer match is sampled evenly. */
const MAX_POINTS = 60;
const MAX_DECISIONS = 400;
/** For each Host. */
const SUSPECTS = 5;
const SHOWN = 3;
/** In points of win rate. */
const LEAST_COST = 3;

/** `onProgress` is given the share of the work that is done. */
export async function reviewMatch(
  match: RecordedGame,
  workers: Workers,
  onProgress?: (done: number) => void,
): Promise<Findings> {
  const { moments, end } = momentsOf(match);
  const turns = evenly(
    moments.filter(({ turn }, place) => turn !== moments[place - 1]?.turn),
    MAX_POINTS,
  );
  const decisions = evenly(moments, MAX_DECISIONS);

  /** Each of the three steps takes about a third of the time. */
  async function step<Result>(place: number, count: number, results: AsyncIterable<Result>): Promise<Result[]> {
    const all: Result[] = [];
    for await (const result of results) onProgress?.((place + all.push(result) / count) / 3);
    return all;
  }
  const inMatch = <T>(items: readonly T[]): (T & { match: RecordedGame })[] =>
    items.map((item) => ({ ...item, match }));

  const chances = await step(0, turns.length, workers('chanceAt', inMatch(turns)));
  const found = await step(1, decisions.length, workers('suspectsAt', inMatch(decisions)));
  const suspects = worstOfEach(found.flat(), ({ gain }) => gain, SUSPECTS);
  const costs = await step(2, suspects.length, workers('costOf', inMatch(suspects)));

  const proven = costs.filter(({ cost }) => cost.points >= LEAST_COST && cost.low > 0);
  const points = [...turns.map((moment, place) => ({ ...moment, first: chances[place] ?? 0.5 })), ...end];
  return {
    chances: points.map((point) => ({ ...point, second: Math.round(100 * (1 - point.first)) / 100 })),
    decisions: ranked<CostlyDecision>(
      worstOfEach(proven, ({ cost }) => cost.points, SHOWN),
      ({ cost }) => cost.points,
    ),
  };
}

interface At {
  readonly version: number;
  readonly turn: number;
}

/** Where a Host answered a prompt, and the result, unless that is a draw. */
function momentsOf({ setUp, moves }: RecordedGame): { moments: At[]; end: (At & { first: number })[] } {
  const moments: At[] = [];
  const standing = new Set(standingPlaces(moves));
  const { version, turn, result } = playOn(startGame(setUp), (game) => {
    const move = moves[game.version] ?? null;
    if (move && standing.has(game.version) && !('end' in move.action))
      moments.push({ version: game.version, turn: game.turn });
    return move;
  });
  return { moments, end: result?.winner ? [{ version, turn, first: Number(result.winner === 'FIRST') }] : [] };
}

function worstOfEach<T extends { seat: string }>(items: readonly T[], costOf: (item: T) => number, count: number): T[] {
  return SEATS.flatMap((seat) =>
    ranked(
      items.filter((item) => item.seat === seat),
      costOf,
    ).slice(0, count),
  );
}

function evenly<T>(items: readonly T[], most: number): T[] {
  const step = Math.ceil(items.length / most);
  return items.filter((_, place) => place % step === 0);
}
