import type { Move } from '../state/action.js';
import { Unforeseeable } from '../state/chance.js';
import { copyOf, emit, type Game, type Made } from '../state/game.js';
import type { Seat } from '../state/seat.js';
import { forecastFor } from '../views/forecast.js';
import { illegal } from './refusal.js';

const MAX_TAKE_BACKS = 20;
const NO_TAKE_BACKS = { FIRST: 0, SECOND: 0 };

type Replay = (game: Game, moves: Move[]) => Game;

/** Notes a move that is about to be made, so that it can be taken back. */
export function remember(game: Game, move: Move): void {
  if (game.turnSoFar?.start.turn !== game.turn) {
    game.turnSoFar = game.lastMade = null;
    game.turnSoFar = { start: copyOf(game, []), eventsBefore: game.events.length, takeBacks: NO_TAKE_BACKS };
  }
  game.lastMade = { move, from: game.version, earlier: game.lastMade };
}

/** Undoes the moves since version `to`, if all are `seat`'s and taught them nothing. Their events stay. */
export function takeBack(game: Game, seat: Seat | null, to: number, replay: Replay): void {
  const { turnSoFar, events, version } = game;
  const made = inOrder(game.lastMade);
  const first = made.findIndex(({ from }) => from === to);
  if (turnSoFar?.start.turn !== game.turn || first === -1) throw illegal('No such action of this turn stands.');

  const moves = made.map(({ move }) => move);
  const undone = moves.slice(first);
  if (seat === null || game.prompt?.seat !== seat || undone.some((move) => move.seat !== seat)) {
    throw illegal('Your opponent has been asked since.');
  }
  const { start, eventsBefore, takeBacks } = turnSoFar;
  if (takeBacks[seat] >= MAX_TAKE_BACKS) throw illegal(`You can take back at most ${MAX_TAKE_BACKS} actions a turn.`);

  const earlier = replay(copyOf(start, events.slice(0, eventsBefore)), moves.slice(0, first));
  if (earlier.stream?.position !== game.stream?.position) throw illegal('Chance has been used since.');
  if (!isForeseeable(() => replay(forecastFor(earlier, seat), undone))) {
    throw illegal('A hidden card has been drawn or looked at since.');
  }

  Object.assign(game, earlier, {
    events,
    version: version + 1,
    turnSoFar: { ...turnSoFar, takeBacks: { ...takeBacks, [seat]: takeBacks[seat] + 1 } },
    lastMade: made[first]?.earlier ?? null,
  });
  emit(game, { type: 'TAKEN_BACK', seat, amount: to });
}

/** The places in a whole log of the moves that count: neither take-backs, nor taken back. */
export function standingPlaces(log: readonly Move[]): number[] {
  const places: number[] = [];
  for (const [place, { action }] of log.entries()) {
    if ('takeBack' in action) places.length = places.findLastIndex((each) => each < action.takeBack.to) + 1;
    else places.push(place);
  }
  return places;
}

function inOrder(last: Made | null): Made[] {
  const all: Made[] = [];
  for (let made = last; made !== null; made = made.earlier) all.push(made);
  return all.reverse();
}

/** What a Host could have worked out from their own view has taught them nothing. */
function isForeseeable(forecast: () => Game): boolean {
  try {
    forecast();
    return true;
  } catch (error) {
    if (error instanceof Unforeseeable) return false;
    throw error;
  }
}
