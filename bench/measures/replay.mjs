import { replay, startGame } from '../../dist/engine/index.js';
import { Ours } from '../ours/ours.mjs';
import { chooseMove, game, PLAYERS } from '../peer/game.mjs';
import { library } from '../peer/library.mjs';
import { cleanUp } from '../support/clean-up.mjs';
import { Database } from '../support/database.mjs';
import { inLanes } from '../support/lanes.mjs';
import { atLeast, progress, ratio, shown } from '../support/report.mjs';
import { sum } from '../support/statistics.mjs';

const MATCHES = 32;
const ROUND_MS = 1000;

const LOGS = `
  SELECT s.*, count(*) FILTER (WHERE origin = 'REQUEST')::int AS sent,
    json_agg(json_build_object('seat', seat, 'action', action) ORDER BY sequence) AS moves
  FROM set_ups s JOIN actions USING (match_id) GROUP BY s.match_id`;

/** The rules alone: whole matches from their set-up, in this process. */
export async function measureReplay({ rounds }) {
  progress('Replaying');
  const [ourLogs, peerLogs] = [await playOurLogs(), playPeerLogs()];
  const [ours, peer] = [[], []];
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
    notes: [`Replay counts actions sent. With automatic passes, the engine replays ${shown(logged)} times as many.`],
  };
}

function actionsPerSecond(logs) {
  const start = performance.now();
  let actions = 0;
  for (let next = 0; performance.now() - start < ROUND_MS; next++) {
    const { sent, replayToResult } = logs[next % logs.length];
    if (!replayToResult()) throw new Error('A replay did not reach the end of its match.');
    actions += sent;
  }
  return (1000 * actions) / (performance.now() - start);
}

async function playOurLogs() {
  const ours = await Ours.start(await Database.start());
  await inLanes(MATCHES, async () => (await ours.createMatch()).play());
  const rows = await ours.database.rows(LOGS);
  const cards = await ours.database.rows('SELECT code, name, kind, memory, sentences FROM card_revisions');
  await cleanUp();

  const deckOf = ({ entries }) =>
    entries.map(({ code, count }) => ({ card: cards.find((card) => card.code === code), count }));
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

function playPeerLogs() {
  const { CreateGameReducer, InitializeGame, ProcessGameConfig } = library('boardgame.io/internal');
  return Array.from({ length: MATCHES }, (_, match) => {
    const seeded = ProcessGameConfig({ ...game, seed: match + 1 });
    const reducer = CreateGameReducer({ game: seeded });
    const start = () => InitializeGame({ game: seeded, numPlayers: PLAYERS.length });
    const moves = [];
    for (let state = start(); !state.ctx.gameover; state = reducer(state, moves.at(-1))) moves.push(chooseMove(state));
    return { sent: moves.length, replayToResult: () => moves.reduce(reducer, start()).ctx.gameover };
  });
}
