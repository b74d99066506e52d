// Times the pairing and starting of two rounds of a large Swiss on PostgreSQL, and a bystander's moves meanwhile.
// Usage: npm run build && npm run bench:tournament
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../scripts/support/until.js';
import type { SignedInHost } from './ours/match-driver.js';
import { Ours } from './ours/ours.js';
import { cleanUp } from './support/clean-up.js';
import { cyclic } from './support/cyclic.js';
import { Database } from './support/database.js';
import { median } from './support/statistics.js';

const ENTRANTS = 1000;
const TARGET_SECONDS = 10;

/** Copies the one entrant, since signing a thousand up would take longer than what is measured. */
const ADD_ENTRANTS = `
  WITH made AS (
    INSERT INTO accounts (id, username, username_key, roles, created_at)
    SELECT gen_random_uuid(), 'entrant' || n, 'entrant' || n, '{}', now() FROM generate_series(2, ${ENTRANTS}) n RETURNING id
  )
  INSERT INTO entrants (tournament_id, account_id, status, deck, joined_at)
  SELECT tournament_id, made.id, status, deck, now() FROM entrants, made`;

/** Stands in for playing all but the last pairing of the round. */
const DECIDE_ALL_BUT_ONE = `
  UPDATE tournament_pairings SET outcome = 'PLAYED', winner_id = host_ids[1 + slot % 2] WHERE slot > 0`;

async function measure(ours: Ours, what: string, matches: number, start: () => Promise<unknown>): Promise<void> {
  let match = await ours.createMatch();
  const waits: number[] = [];
  const began = performance.now();
  const state = { done: false };
  const isStarted = async (): Promise<boolean> =>
    (await ours.database.value<number>('SELECT count(*)::int FROM tournament_matches')) === matches;
  const seconds = Promise.all([start(), until('the round', isStarted, 100)]).then(() => {
    state.done = true;
    return (performance.now() - began) / 1000;
  });
  while (!state.done) {
    if (match.isOver) match = await ours.createMatch();
    waits.push(await match.act());
    await sleep(50);
  }
  const taken = await seconds;
  console.log(
    `${what}: ${taken.toFixed(1)} s (under ${TARGET_SECONDS} s: ${taken < TARGET_SECONDS ? 'met' : 'missed'}). ` +
      `A bystander's ${waits.length} moves took ${median(waits).toFixed(0)} ms at the median, and at most ${Math.max(...waits).toFixed(0)} ms.`,
  );
}

try {
  const database = await Database.start();
  const ours = await Ours.start(database);
  const organiser: SignedInHost = cyclic(ours.hosts, 5);
  const mutate = (field: string): Promise<{ id: string }> => ours.ask(organiser, `mutation { ${field} { id } }`);
  await (await ours.createMatch()).play();

  const { id } = await mutate('createTournament(input: { name: "Open", kind: SWISS })');
  await mutate(`joinTournament(input: { tournamentId: "${id}", deckId: "${cyclic(ours.standard.deckIds, 0)}" })`);
  await database.rows(ADD_ENTRANTS);
  await measure(ours, `Round 1 of ${ENTRANTS}`, ENTRANTS / 2, () => mutate(`startTournament(id: "${id}")`));

  await ours.waitUntilIdle();
  await database.rows(DECIDE_ALL_BUT_ONE);
  const ruling = await database.value<string>(
    `SELECT format('pairingId: "%s", winnerId: "%s"', id, host_ids[1]) FROM tournament_pairings WHERE slot = 0`,
  );
  await measure(ours, `Round 2 of ${ENTRANTS}`, ENTRANTS, () =>
    mutate(`rulePairing(input: { tournamentId: "${id}", ${ruling} })`),
  );
} finally {
  await cleanUp();
}
process.exit();
