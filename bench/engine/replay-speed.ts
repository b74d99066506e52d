import { cyclic } from '../support/cyclic.js';
import { starterDecks } from '../../scripts/support/core-set.js';
import { chooseAction } from '../../src/bots/bot/index.js';
import * as source from '../../src/engine/index.js';
import { atMost, type Section } from '../support/report.js';
import { median } from '../support/statistics.js';

export type Engine = typeof source;

interface Log {
  readonly setUp: source.SetUp;
  readonly moves: source.Move[];
}

const MATCHES = 32;
/** In each round the engines take this many turns each, so that a busy moment slows both. */
const TURNS = 20;

/** Replays the bot's matches between the core starter decks in two engines, turn about. */
export function compareReplay(ours: Engine, theirs: Engine, rounds: number): Section {
  // As from the database.
  const logs = JSON.parse(JSON.stringify(Array.from({ length: MATCHES }, (_, match) => playMatch(match)))) as Log[];
  const moves = logs.reduce((total, log) => total + log.moves.length, 0);

  const round = (): { ours: number; theirs: number } => {
    const turns = Array.from({ length: TURNS }, () => ({ ours: timeOf(ours, logs), theirs: timeOf(theirs, logs) }));
    return { ours: median(turns.map((turn) => turn.ours)), theirs: median(turns.map((turn) => turn.theirs)) };
  };
  const times = Array.from({ length: 2 * rounds }, round).slice(rounds);
  return {
    figures: [
      ['Core cards, moves replayed per second: this engine', times.map((time) => (1000 * moves) / time.ours)],
      ['Core cards, moves replayed per second: the other', times.map((time) => (1000 * moves) / time.theirs)],
    ],
    verdicts: [
      [
        "Time to replay, as a share of the other engine's",
        median(times.map((time) => time.ours / time.theirs)),
        atMost(1.15),
      ],
    ],
    notes: [],
  };
}

function playMatch(match: number): Log {
  const setUp = {
    rulesVersion: 1,
    systemPoints: 10,
    challengerDeck: cyclic(starterDecks, match).deck,
    acceptorDeck: cyclic(starterDecks, Math.floor(match / starterDecks.length)).deck,
    seed: 'ab'.repeat(32),
    nonce: String(match),
  };
  const moves: source.Move[] = [];
  source.playOn(source.startGame(setUp), (game) => {
    const move = game.prompt && { seat: game.prompt.seat, action: chooseAction(source.viewOf(game, game.prompt.seat)) };
    if (move) moves.push(move);
    return move;
  });
  return { setUp, moves };
}

function timeOf(engine: Engine, logs: readonly Log[]): number {
  const start = performance.now();
  for (const { setUp, moves } of logs) {
    if (!engine.replay(engine.startGame(setUp), moves).result) throw new Error('A replay did not reach its end.');
  }
  return performance.now() - start;
}
