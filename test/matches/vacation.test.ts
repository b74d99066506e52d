import { Database } from '../../src/platform/database/database.js';
import { DAY, HOUR, SECOND } from '../../src/platform/time/durations.js';
import { eagerAction, startDuel } from '../support/play.js';
import { useServer } from '../support/server.js';
import { clockOf, daysFromNow, daysLeft } from './banks.js';
import { pass } from './small-format.js';

const server = useServer();
const inDays = daysFromNow(server);

describe('vacation', () => {
  const start = async (host, days?) => (await host.post('/me/vacation', { days }).expect(200)).body;
  const end = async (host) => (await host.delete('/me/vacation').expect(200)).body;
  const goTo = (date) => server.pass(Date.parse(date) - server.time.at);
  beforeEach(() => goTo(`${server.time.now().getUTCFullYear() + 1}-03-01T00:00:00Z`));

  it("pauses its Host's clock, shows to the opponent, and ends when used up", async () => {
    const duel = await startDuel(server);
    await server.pass(1 * DAY);
    expect(await start(duel.first)).toEqual({ until: inDays(30), daysLeft: 29 });

    await server.pass(20 * DAY);
    const paused = await duel.seenBy(duel.second);
    expect(paused).toMatchObject({ deadline: inDays(12), clocks: [{ running: false, vacationUntil: inDays(10) }, {}] });
    expect(daysLeft(paused)).toEqual([2, 3]);

    await server.pass(11 * DAY);
    expect(daysLeft(await duel.asked())).toEqual([1, 3]);
    await duel.first.get('/me/vacation').expect(200, { until: null, daysLeft: 0 });
    await duel.first.post('/me/vacation').expect(409);
  });

  it('never adds time by pausing and resuming, and costs at least a day a use', async () => {
    const duel = await startDuel(server);

    for (let use = 0; use < 4; use++) {
      await server.pass(6 * HOUR);
      await start(duel.first);
      await server.pass(1 * HOUR);
      await end(duel.first);
    }

    expect(daysLeft(await duel.asked())).toEqual([2, 3]);
    expect((await duel.first.graphql('{ me { vacation { daysLeft } } }')).me.vacation.daysLeft).toBe(26);
  });

  it('pauses a clock that is handed over, or a match that starts, while it lasts', async () => {
    const duel = await startDuel(server);
    await start(duel.second, 10);
    const later = await startDuel(server, { hosts: [duel.first, duel.second] });

    expect((await duel.handOver()).deadline).toBe(inDays(13));
    const asked = later.first === duel.second ? await later.asked() : await later.handOver();
    expect(asked.deadline).toBe(inDays(13));
  });

  it('ends in every match when its Host plays, but not for a refused action', async () => {
    const duel = await startDuel(server);
    const other = await startDuel(server, { hosts: [duel.first, await server.signUp()] });
    if (other.first !== duel.first) await other.handOver();
    await start(duel.first);
    await server.pass(5 * DAY);

    await duel.send(duel.first, 0, { free: { virus: 'a01' } }).expect(422);
    expect((await other.asked()).deadline).toBe(inDays(28));
    await duel.send(duel.first, 0, pass).expect(200);

    expect((await other.asked()).deadline).toBe(inDays(3));
    await duel.first.get('/me/vacation').expect(200, { until: null, daysLeft: 25 });
  });

  it('ends when its Host plays the action that finishes a match', async () => {
    const duel = await startDuel(server);
    const { vacation } = server.inside(Database).prisma;
    let match = await duel.asked();
    let host;
    // Any action may be the last, and there are more of them than days in an allowance.
    for (; match.awaiting; match = await duel.asked()) {
      host = duel.host(match.you);
      await vacation.deleteMany({ where: { accountId: host.id } });
      await start(host);
      await duel.send(host, match.version, eagerAction(match)).expect(200);
    }

    await host.get('/me/vacation').expect(200, { until: null, daysLeft: 29 });
  });

  it('outlasts the retry of an action that was played before it began', async () => {
    const duel = await startDuel(server);
    await duel.send(duel.first, 0, pass).expect(200);
    const { until } = await start(duel.first);

    await duel.send(duel.first, 0, pass).expect(200);

    expect((await duel.first.get('/me/vacation').expect(200)).body.until).toBe(until);
  });

  it.each([
    ['whose challenge rules it out', { vacation: false }, 3],
    ['capped under a day', { clock: clockOf(12 * HOUR, HOUR, DAY - SECOND), vacation: true }, 0.5],
  ])('does not pause a clock %s', async (_which, terms, days) => {
    const duel = await startDuel(server, terms);

    await start(duel.first);

    expect(await duel.asked()).toMatchObject({
      deadline: inDays(days),
      terms: { vacation: false },
      clocks: [{ running: true }, {}],
    });
  });

  it("charges each calendar year for its own days, and goes on into the new year's", async () => {
    const year = server.time.now().getUTCFullYear();
    await goTo(`${year}-12-22T00:00:00Z`);
    const host = await server.signUp();

    expect((await start(host)).until).toBe(`${year + 1}-01-31T00:00:00.000Z`);
    await server.pass(14 * DAY);

    expect(await end(host)).toEqual({ until: null, daysLeft: 26 });
  });
});
