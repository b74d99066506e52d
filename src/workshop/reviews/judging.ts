import { situationIn } from '../../bots/bot/situation.js';
import { seededRandom, shuffled, type Random } from '../../bots/random.js';
import { Sample } from '../../bots/sample.js';
import { wholePlayout } from '../../bots/search/playout.js';
import { betterAction } from '../../bots/search/search.js';
import { rivalsOf } from '../../bots/search/wide-candidates.js';
import { bySeat, deductionsOf, opponentOf, replay, startGame, suppose, viewOf } from '../../engine/index.js';
import type { Action, Card, Game, Seat, View } from '../../engine/index.js';
import type { RecordedGame } from '../../matches/records/recorded-game.js';
import { pointsOf, rounded } from '../win-rate.js';
import { inWords } from './action-words.js';
import type { CostlyDecision } from './review.shapes.js';

/** Each step stops at this many playouts, or sooner at this much effort. */
const FOR_A_CHANCE = { playouts: 150, effort: 150_000 };
const FOR_A_COST = { playouts: 200, effort: 400_000 };
const EFFORT_FOR_A_SUSPECT = 30_000;

/** A moment of a finished match at which a Host was asked. */
export interface Moment {
  readonly match: RecordedGame;
  readonly version: number;
}

/** A decision that a quick search found a better answer to. */
export interface Suspect {
  readonly version: number;
  readonly seat: Seat;
  readonly better: Action;
  readonly gain: number;
}

interface Position {
  readonly game: Game;
  readonly seat: Seat;
  readonly view: View;
  readonly played: Action;
}

/** The first seat's chance of winning with the Hands as they were, and both Directories in any order. */
export function chanceAt(moment: Moment): number {
  const position = positionAt(moment);
  const random = seededRandom(`chance ${moment.version}`);
  const chance = new Sample();
  for (let spent = 0; chance.size < FOR_A_CHANCE.playouts && spent < FOR_A_CHANCE.effort;) {
    const played = wholePlayout(reshuffled(position, random, 'OPEN_HANDS'), 'FIRST', null);
    chance.add(played.chance);
    spent += played.effort;
  }
  return rounded(chance.mean, 2);
}

/** One or none. */
export function suspectsAt(moment: Moment): Suspect[] {
  const position = positionAt(moment);
  const { seat, view, played } = position;
  const random = seededRandom(`suspect ${moment.version}`);
  const search = { seat, usual: played, others: rivalsOf(played, situationIn(view)), effort: EFFORT_FOR_A_SUSPECT };
  const found = betterAction(search, () => reshuffled(position, random, 'HIDDEN_HAND'));
  return found ? [{ version: moment.version, seat, better: found.action, gain: found.gain }] : [];
}

/** Measured on fresh shuffles, since those that picked out the better move flatter it. */
export function costOf({ better, ...moment }: Moment & { readonly better: Action }): CostlyDecision {
  const position = positionAt(moment);
  const { game, seat, view, played } = position;
  const random = seededRandom(`cost ${moment.version}`);
  const cost = new Sample();
  for (let spent = 0; cost.size < FOR_A_COST.playouts && spent < FOR_A_COST.effort;) {
    const guess = reshuffled(position, random, 'HIDDEN_HAND');
    const [could, did] = [wholePlayout(guess, seat, better), wholePlayout(guess, seat, played)];
    cost.add(could.chance - did.chance);
    spent += could.effort + did.effort;
  }
  return {
    version: moment.version,
    turn: game.turn,
    seat,
    played: { action: played, text: inWords(played, view) },
    better: { action: better, text: inWords(better, view) },
    cost: pointsOf(cost.mean, cost.standardError),
  } as CostlyDecision;
}

function positionAt({ match, version }: Moment): Position {
  const game = replay(startGame(match.setUp), match.moves.slice(0, version));
  const seat = game.prompt?.seat ?? 'FIRST';
  return { game, seat, view: viewOf(game, seat), played: match.moves[version]?.action as Action };
}

/** A decision is judged without the opponent's Hand, which its Host could not see: that is shuffled in too. */
function reshuffled({ game, seat, view }: Position, random: Random, hands: 'OPEN_HANDS' | 'HIDDEN_HAND'): Game {
  const cardsOf = (files: readonly { card: Card }[]): Card[] => files.map(({ card }) => card);
  const enemy = opponentOf(seat);
  const { hand, directory } = game.sides[enemy];
  const seen = hands === 'OPEN_HANDS' ? hand : deductionsOf(game, seat).opponentsHand;
  const unseen = shuffled(
    cardsOf([...hand.filter(({ ref }) => !seen.some((file) => file.ref === ref)), ...directory]),
    random,
  );
  const held = [...cardsOf(seen), ...unseen.splice(0, hand.length - seen.length)];
  const directories = bySeat((each) =>
    each === enemy ? unseen : shuffled(cardsOf(game.sides[seat].directory), random),
  );
  return suppose(view, { directories, hands: { [enemy]: held }, nonce: String(random()) });
}
