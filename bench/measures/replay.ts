import { required } from '../../scripts/support/required.js';
import type { DeckList } from '../../src/decks/deck-list.js';
import { replay, startGame, type Card, type Deck, type Move } from '../../src/engine/index.js';
import type { StoredSetUp } from '../../src/matches/log/stored-set-up.js';
import { Ours } from '../ours/ours.js';
import { chooseMove, game, PLAYERS, type Table } from '../peer/game.js';
import { library, type Move as PeerMove, type State } from '../peer/library.js';
import { cleanUp } from '../support/clean-up.js';
import { mapConcurrently } from '../support/concurrency.js';
import { cyclic } from '../support/cyclic.js';
import { Database } from '../support/database.js';
import { atLeast, progress, ratio, formatNumber, type Section } from '../support/report.js';
import { sum } from '../support/statistics.js';
import type { Options } from './options.js';

interface Log {
  /** How many actions were sent, and how many were logged, automatic passes included. */
  readonly sent: number;
  readonly logged: number;
  readonly replayToResult: () => unknown;
}

interface LogRow extends Pick<StoredSetUp, 'format' | 'seed' | 'nonce'> {
  readonly rules_version: number;
  readonly challenger_deck: DeckList;
  readonly acceptor_deck: DeckList;
  readonly sent: number;
  readonly moves: Move[];
}

const MATCHES = 32;
const ROUND_MS = 1000;

const LOGS = `
  SELECT s.*, count(*) FILTER (WHERE origin = 'REQUEST')::int AS sent,
    json_agg(json_build_object('seat', seat, 'action', action) ORDER BY sequence) AS moves
  FROM set_ups s JOIN actions USING (match_id) GROUP BY s.match_id`;

/** The rules alone: whole matches from their set-up, in this process. */
export async function measureReplay({ rounds }: Options): Promise<Section> {
  progress('Replaying');
  const [ourLogs, peerLogs] = [await playOurLogs(), playPeerLogs()];
  const ours: number[] = [];
  const peer: number[] = [];
  for (const logs of [ourLogs, peerLogs]) actionsPerSecond(logs);
  for (let round = 0; round < rounds; round++) {
    ours.push(actionsPerSecond(ourLogs));
    peer.push(actionsPerSecond(peerLogs));
  }

  const logged = sum(ourLogs.map((log) => log.logged)) / sum(ourLogs.map((log) => log.sent));
  return {
    figures: [
      ['Actions replayed per second: this engine', ours],
      ["Actions replayed per second: the peer's reducer", peer],
    ],
    verdicts: [["Engine replay, times the peer's reducer", ratio(ours, peer), atLeast(50)]],
    notes: [
      `Replay counts actions sent. With automatic passes, the engine replays ${formatNumber(logged)} times as many.`,
    ],
  };
}

function actionsPerSecond(logs: Log[]): number {
  const start = performance.now();
  let actions = 0;
  for (let next = 0; performance.now() - start < ROUND_MS; next++) {
    const { sent, replayToResult } = cyclic(logs, next);
    if (!replayToResult()) throw new Error('A replay did not reach the end of its match.');
    actions += sent;
  }
  return (1000 * actions) / (performance.now() - start);
}

async function playOurLogs(): Promise<Log[]> {
  const ours = await Ours.start(await Database.start());
  await mapConcurrently(MATCHES, async () => (await ours.createMatch()).play());
  const rows = await ours.database.rows<LogRow>(LOGS);
  const cards = await ours.database.rows<Card>('SELECT code, name, kind, memory, sentences FROM card_revisions');
  await cleanUp();

  const deckOf = ({ entries }: DeckList): Deck =>
    entries.map(({ code, count }) => ({
      card: required(
        cards.find((card) => card.code === code),
        `the card ${code}`,
      ),
      count,
    }));
  return rows.map(({ moves, sent, seed, nonce, ...row }) => {
    const setUp = {
      rulesVersion: row.rules_version,
      systemPoints: row.format.systemPoints,
      challengerDeck: deckOf(row.challenger_deck),
      acceptorDeck: deckOf(row.acceptor_deck),
      seed,
      nonce,
    };
    return { sent, logged: moves.length, replayToResult: () => replay(startGame(setUp), moves).result };
  });
}

function playPeerLogs(): Log[] {
  const { CreateGameReducer, InitializeGame, ProcessGameConfig } = library('boardgame.io/internal');
  return Array.from({ length: MATCHES }, (_, match) => {
    const seeded = ProcessGameConfig({ ...game, seed: match + 1 });
    const reducer = CreateGameReducer({ game: seeded });
    const start = (): State<Table> => InitializeGame({ game: seeded, numPlayers: PLAYERS.length });
    const moves: PeerMove[] = [];
    for (let state = start(); !state.ctx.gameover;) {
      const move = chooseMove(state);
      moves.push(move);
      state = reducer(state, move);
    }
    return {
      sent: moves.length,
      logged: moves.length,
      replayToResult: () => moves.reduce(reducer, start()).ctx.gameover,
    };
  });
}
