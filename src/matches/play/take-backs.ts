import { play, type Game, type Seat, type TakeBack } from '../../engine/index.js';
import type { MatchRow } from '../match-row.js';

/** The move that takes back a Host's last own action, or why there is none. The engine may still refuse it. */
export function takeBackFor({ terms, awaiting, sentFrom }: MatchRow, seat: Seat): TakeBack | string {
  if (!terms.takeBacks) return 'This match is played without take-backs.';
  if (awaiting !== seat) return 'You can take an action back only while it is still your move.';
  const to = sentFrom.at(-1);
  return to === undefined ? 'You have no action to take back since your opponent was asked.' : { takeBack: { to } };
}

export function canTakeBack(row: MatchRow, game: Game, seat: Seat): boolean {
  const action = takeBackFor(row, seat);
  return typeof action !== 'string' && play(game, { seat, action }).ok;
}
