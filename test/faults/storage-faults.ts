// Faults in which the database cannot store an action, or loses what it had not flushed.
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { until } from '../../scripts/support/until.js';
import * as operations from './operations.js';
import { expectRefusals, REFUSED } from './refusals.js';

/** Longer than a short clock, and than it takes every server to stop play. */
const OUTAGE_MS = 4000;
/** One heartbeat may have been on its way as the outage began. */
const REFUND_SLACK_MS = 500;
/** A server that is always cut off in its first second never times anybody out, nor goes on with a tournament. */
const LONG_LIFE = { every: 4, ms: 4500 };
const REFUNDED = 'outages of storage that were given back to a clock';

export const powerCut = {
  name: 'power cut',
  exercises: [],
  async inject({ installation: { servers, cutPower }, load }) {
    const [server] = servers;
    if (server.starts % LONG_LIFE.every === 0) {
      load.atFullSpeed = false;
      await sleep(LONG_LIFE.ms);
      load.atFullSpeed = true;
      await sleep(300);
    }
    await server.kill();
    cutPower();
    await server.start();
  },
};

export const fullDisk = stopStorage('full disk', {
  begin: ({ disk }) => disk.fill('base'),
  end: ({ disk }) => disk.free(),
});

export const noRoomForWal = stopStorage('no room for a new WAL segment', {
  begin: ({ disk }) => disk.fill('pg_wal'),
  end: ({ disk }) => disk.free(),
});

export const readOnly = stopStorage('read-only database', {
  begin: ({ postgres }) => setReadOnly(postgres, 'on'),
  end: ({ postgres }) => setReadOnly(postgres, 'off'),
});

/** Every server must fail its health check and refuse moves, and a match in which nobody moves must get the time back. */
function stopStorage(name, { begin, end }) {
  return {
    name,
    exercises: [...Object.values(REFUSED), REFUNDED],
    async inject(run) {
      const { installation, load, random, report } = run;
      const { servers } = installation;
      const idle = await load.startMatch({ rated: true }, random.fork());
      const readDeadline = async () =>
        Date.parse((await load.client.get(idle.hosts.FIRST, operations.readDeadline(idle.id))).deadline);
      const deadline = await readDeadline();

      await begin(installation);
      let outageMs;
      try {
        // Play goes on until a file has to grow.
        load.atFullSpeed = true;
        await until('every server to fail its health check', async () => !(await healthOf(servers)).includes(200));
        load.atFullSpeed = false;
        const began = performance.now();
        await sleep(OUTAGE_MS);
        await expectRefusals(run, servers, { reads: false });
        if ((await healthOf(servers)).includes(200)) report.fail('A server was healthy in an outage', name);
        outageMs = performance.now() - began;
      } finally {
        await end(installation);
      }

      await until('every server to be healthy', async () => !(await healthOf(servers)).includes(503));
      await until('play to go on', () => servers.every(({ playedAt }) => performance.now() - playedAt < OUTAGE_MS / 2));
      const refundMs = (await readDeadline()) - deadline;
      if (refundMs >= outageMs - REFUND_SLACK_MS) report.count(REFUNDED);
      else report.fail('An outage was not given back', `${name}: ${refundMs} of ${Math.round(outageMs)} ms`);
      await idle.play(0);
    },
  };
}

function healthOf(servers) {
  return Promise.all(servers.map(async ({ url }) => (await fetch(`${url}/health`)).status));
}

async function setReadOnly({ url }, value) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(`ALTER SYSTEM SET default_transaction_read_only = ${value}`);
  await client.query('SELECT pg_reload_conf()');
  await client.end();
}
