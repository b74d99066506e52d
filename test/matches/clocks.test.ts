import { jest } from '@jest/globals';
import { MatchLog } from '../../src/matches/log/match-log.js';
import { OutboxSweeper } from '../../src/matches/outbox/outbox-sweeper.js';
import { Database } from '../../src/platform/database/database.js';
import { DAY, MINUTE } from '../../src/platform/time/durations.js';
import { describeOnServer } from '../support/database.js';
import { startDuel } from '../support/play.js';
import { useServer } from '../support/server.js';
import { until } from '../support/until.js';
import { clockOf, daysFromNow, daysLeft } from './banks.js';
import { pass } from './small-format.js';

const server = useServer();

const inDays = daysFromNow(server);
const endingsOf = (duel) =>
  server.inside(Database).prisma.action.count({ where: { matchId: duel.id, origin: 'CLOCK' } });

describe('a bank', () => {
  it('is 3 days by default, runs only while its Host is asked, and gains a day at a hand-over', async () => {
    const duel = await startDuel(server);
    expect(await duel.asked()).toMatchObject({ deadline: inDays(3), clocks: [{ running: true }, { running: false }] });

    await server.pass(2 * DAY);
    expect(daysLeft(await duel.asked())).toEqual([1, 3]);

    const match = await duel.handOver();
    expect([daysLeft(match), match.deadline]).toEqual([[2, 3], inDays(3)]);
  });

  it('never exceeds its cap', async () => {
    const duel = await startDuel(server, { clock: clockOf(3 * DAY, 2 * DAY, 4 * DAY) });

    expect(daysLeft(await duel.handOver())).toEqual([4, 3]);
  });

  it('gives "2 days a move" for weeks on end', async () => {
    const duel = await startDuel(server, { clock: clockOf(2 * DAY, 2 * DAY, 2 * DAY) });

    for (let move = 0; move < 8; move++) {
      await server.pass(2 * DAY - MINUTE);
      // By passing alone, so that nobody wins first.
      const { awaiting } = await duel.asked();
      const match = await duel.playUntil(
        (next) => next.awaiting !== awaiting,
        () => pass,
      );
      expect(match.deadline).toBe(inDays(2));
    }
  });
});

describe('running out of time', () => {
  it('loses the match though nobody looks at it', async () => {
    const duel = await startDuel(server);
    await duel.handOver();
    await duel.handOver();
    const { deadline } = await duel.asked();
    await server.pass(Date.parse(deadline) - server.time.at - 1);
    expect(await endingsOf(duel)).toBe(0);

    server.time.at += 1;
    await until(() => endingsOf(duel));

    expect(await duel.asked()).toMatchObject({
      result: { winner: 'SECOND', reason: 'TIMED_OUT' },
      deadline: null,
      prompt: null,
    });
  });

  it('aborts an unrated match for a Host who sent no action, and loses a rated one', async () => {
    const [unrated, rated] = [await startDuel(server), await startDuel(server, { rated: true })];
    await unrated.handOver();

    await server.pass(3 * DAY);

    expect(await unrated.asked()).toMatchObject({ result: { winner: null, reason: 'ABORTED' }, seed: null });
    expect((await rated.asked()).result).toEqual({ winner: 'SECOND', reason: 'TIMED_OUT' });
  });

  it('gives one outcome for an action that races the deadline, whichever comes first', async () => {
    const duels = [await startDuel(server, { rated: true }), await startDuel(server, { rated: true })];
    await server.pass(3 * DAY - 1);
    server.time.at += 1;

    const [early] = await Promise.all([duels[0].send(duels[0].first, 0, pass), server.inside(OutboxSweeper).run()]);
    const late = await duels[1].send(duels[1].first, 0, pass);

    expect([early.status, early.body]).toEqual([409, late.body]);
    for (const duel of duels) expect(await duel.asked()).toMatchObject({ version: 1, result: { reason: 'TIMED_OUT' } });
  });
});

describe('downtime', () => {
  it('is given back before any time-out, once', async () => {
    const duel = await startDuel(server);
    await server.pass(2 * DAY);

    await server.stop();
    server.time.at += 5 * DAY;
    await server.start();
    await server.inside(OutboxSweeper).run();
    await server.stop();
    await server.start();

    expect(await duel.asked()).toMatchObject({ status: 'ACTIVE', deadline: inDays(1) });
    await server.pass(1 * DAY);
    expect((await duel.asked()).status).toBe('FINISHED');
  });

  it('is given back before an action that is the first thing to reach the database again', async () => {
    const duel = await startDuel(server);

    server.time.at += 5 * DAY;
    await duel.send(duel.first, 0, pass).expect(200);

    expect(daysLeft(await duel.asked())).toEqual([4, 3]);
  });

  it('is not given to a clock that vacation had paused anyway', async () => {
    const duel = await startDuel(server);
    await duel.first.post('/me/vacation', { days: 2 }).expect(200);

    server.time.at += 3 * DAY;
    await server.inside(OutboxSweeper).run();

    expect((await duel.asked()).deadline).toBe(inDays(3));
  });
});

describe('the inbox', () => {
  it('lists the matches that await a Host, soonest deadline first, without replaying any', async () => {
    const hosts = [await server.signUp(), await server.signUp()];
    const ids = {};
    for (const [days, awaited] of [
      [5, 0],
      [2, 0],
      [1, 1],
      [9, 0],
    ]) {
      const duel = await startDuel(server, { hosts, clock: clockOf(days * DAY, 0, days * DAY) });
      if (duel.first !== hosts[awaited]) await duel.handOver();
      ids[days] = duel.id;
    }
    // With no rules to replay them by, any replay would fail.
    const where = { matchId: { in: Object.values<string>(ids) } };
    await server.inside(Database).prisma.setUp.updateMany({ where, data: { rulesVersion: 0 } });
    await server.stop();
    await server.start();

    const { me } = await hosts[0].graphql(
      '{ me { inbox(first: 2) { nodes { id deadline } pageInfo { endCursor } } } }',
    );
    const { body } = await hosts[0].get(`/me/inbox?after=${me.inbox.pageInfo.endCursor}`).expect(200);

    expect([...me.inbox.nodes, ...body.nodes].map(({ id }) => id)).toEqual([ids[2], ids[5], ids[9]]);
    await hosts[0].get(`/matches/${ids[2]}`).expect(500);
  });
});

describe('the sweep', () => {
  it('fails aloud when it cannot read what is due', async () => {
    const lockDue = jest.spyOn(server.inside(MatchLog), 'lockDue').mockRejectedValue(new Error('Damaged'));

    await expect(server.pass(0).finally(() => lockDue.mockRestore())).rejects.toThrow('Damaged');
  });

  it('tells of other matches though a handler fails on one, and of that one later', async () => {
    const told = [];
    let failing = true;
    server.inside(OutboxSweeper).register(async (news, tx) => {
      if (failing && news.some(({ match, finished }) => finished && match.terms.public)) throw new Error('Choked');
      tx.afterCommit(() => told.push(...news.filter(({ finished }) => finished).map(({ match }) => match.id)));
    });
    const [choking, healthy] = [await startDuel(server, { public: true }), await startDuel(server)];
    const ours = () => told.filter((id) => id === choking.id || id === healthy.id);

    await server.pass(3 * DAY);
    expect(ours()).toEqual([healthy.id]);

    failing = false;
    await server.pass(MINUTE);
    expect(ours()).toEqual([healthy.id, choking.id]);
  });
});

describeOnServer('with two servers', () => {
  let twin;
  beforeAll(async () => (twin = await server.twin()));
  afterAll(() => twin.stop());
  const sweepBoth = () => Promise.all([server, twin].map((each) => each.inside(OutboxSweeper).run()));

  it('downtime is given back once, and each match times out once', async () => {
    const duels = await Promise.all([1, 2, 3, 4].map(() => startDuel(server)));

    server.time.at += 10 * DAY;
    await sweepBoth();
    for (const duel of duels) expect((await duel.asked()).deadline).toBe(inDays(3));

    await server.pass(3 * DAY - 1);
    server.time.at += 1;
    await sweepBoth();
    expect(await Promise.all(duels.map(endingsOf))).toEqual([1, 1, 1, 1]);
  });
});
