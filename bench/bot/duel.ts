import { starterDecks } from '../../scripts/support/core-set.js';
import { secondSetDecks } from '../../scripts/support/second-set.js';
import { PLAYERS } from '../../src/bots/levels.js';
import { playOut, type Player } from '../../src/bots/play-out.js';
import { randomAction } from '../../src/bots/random-player.js';
import { seededRandom } from '../../src/bots/random.js';
import { bySeat, SEATS } from '../../src/engine/index.js';
import { deal } from '../../src/workshop/deal.js';
import { cyclic } from '../support/cyclic.js';

const DECKS = { core: starterDecks, second: secondSetDecks };

export interface Duel {
  readonly level: 'RANDOM' | keyof typeof PLAYERS;
  readonly set: keyof typeof DECKS;
  readonly number: number;
}

export interface Dueled {
  readonly won: boolean[];
  readonly milliseconds: number[];
}

/** Plays one deal against the normal bot twice, once from each seat, so that neither the decks nor the luck decide. */
export default function duel({ level, set, number }: Duel): Dueled {
  const decks = DECKS[set];
  const pair = [cyclic(decks, number).deck, cyclic(decks, Math.floor(number / decks.length)).deck] as const;
  const start = deal({ systemPoints: 10, seed: 'levels' }, pair, number);
  const random = seededRandom(number);
  const player: Player = level === 'RANDOM' ? (view) => randomAction(view, random) : PLAYERS[level];

  const milliseconds: number[] = [];
  const timed: Player = (view, deduce) => {
    const began = performance.now();
    const action = player(view, deduce);
    milliseconds.push(performance.now() - began);
    return action;
  };
  const won = SEATS.map((seat) => {
    const players = bySeat((each) => (each === seat ? timed : PLAYERS.NORMAL));
    return playOut(start, players).result?.winner === seat;
  });
  return { won, milliseconds };
}
