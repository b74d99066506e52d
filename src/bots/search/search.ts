import { suppose, type Action, type Deductions, type Game, type Seat, type View } from '../../engine/index.js';
import { best } from '../bot/ranking.js';
import { situationIn } from '../bot/situation.js';
import { seededRandom } from '../random.js';
import { Sample } from '../sample.js';
import { guesser } from './guess.js';
import { playout, quickAction } from './playout.js';
import { rivalsOf } from './wide-candidates.js';

const EFFORT = 60_000;
const MIN_GUESSES = 8;
const MAX_GUESSES = 40;
/** A gain in the chance of winning that is too small to search for. */
const NEGLIGIBLE = 0.005;

interface Rival {
  readonly action: Action;
  /** Over the usual action, in each guess so far. */
  readonly gain: Sample;
}

/**
 * The hard bot's answer to the prompt in `view`. It plays each promising action out in many guesses at the hidden cards,
 * and leaves its quick choice only for one that does better. The same view always gives the same action.
 */
export function searchAction(view: View, deductions: Deductions): Action {
  const usual = quickAction(view);
  const situation = situationIn(view);
  const { seat } = situation.own;
  const guess = guesser(view, seat, deductions);
  const random = seededRandom(view.version);
  const search = { seat, usual, others: rivalsOf(usual, situation), effort: EFFORT };
  return betterAction(search, () => suppose(view, guess(random)))?.action ?? usual;
}

export interface Search {
  readonly seat: Seat;
  readonly usual: Action;
  readonly others: readonly Action[];
  /** The most to spend, in the measure of `Playout`. */
  readonly effort: number;
}

/** Races `others` against `usual`, all in the same guesses, and drops each as soon as it is plainly not the best. */
export function betterAction(
  { seat, usual, others, effort }: Search,
  guess: () => Game,
): { action: Action; gain: number } | undefined {
  let rivals = others.map((action): Rival => ({ action, gain: new Sample() }));
  let spent = 0;
  const chanceAfter = (game: Game, action: Action): number => {
    const played = playout(game, seat, action);
    spent += played.effort;
    return played.chance;
  };

  for (let guesses = 1; guesses <= MAX_GUESSES && spent < effort && !isSettled(rivals); guesses++) {
    const game = guess();
    const baseline = chanceAfter(game, usual);
    for (const { action, gain } of rivals) gain.add(chanceAfter(game, action) - baseline);
    if (guesses >= MIN_GUESSES) rivals = stillInTheRace(rivals);
  }
  const winner = best(rivals, ({ gain }) => gain.bound(-0.5));
  return winner && winner.gain.bound(-0.5) > 0 ? { action: winner.action, gain: winner.gain.mean } : undefined;
}

function stillInTheRace(rivals: readonly Rival[]): Rival[] {
  const toBeat = Math.max(NEGLIGIBLE, ...rivals.map(({ gain }) => gain.bound(-0.5)));
  return rivals.filter(({ gain }) => gain.bound(1.5) >= toBeat);
}

function isSettled([first, second]: readonly Rival[]): boolean {
  return !first || (!second && first.gain.size >= MIN_GUESSES && first.gain.bound(-2.5) > 0);
}
