import fc from 'fast-check';
import { AutoVacations } from '../../src/matches/clocks/auto-vacations.js';
import { afterClockTime, clockTimeBetween } from '../../src/matches/clocks/weekends.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/platform/time/durations.js';
import { startDuel } from '../support/play.js';
import { useServer } from '../support/server.js';
import { clockOf, daysFromNow, daysLeft } from './banks.js';
import { pass } from './small-format.js';

const server = useServer();
const inDays = daysFromNow(server);

describe('a weekend pause', () => {
  /** A match that starts as Friday begins in Tokyo, where both Hosts live. */
  async function onFriday(terms = {}) {
    const friday = Date.parse('2027-01-01T00:00:00+09:00');
    await server.pass(7 * DAY - ((((server.time.at - friday) % (7 * DAY)) + 7 * DAY) % (7 * DAY)));
    const hosts = [await server.signUp(), await server.signUp()];
    for (const host of hosts) await host.patch('/me/clock-settings', { timeZone: 'Asia/Tokyo' }).expect(200);
    return startDuel(server, { hosts, weekendPause: true, ...terms });
  }

  it("stands the clock still from Saturday to Monday in its Host's zone, wherever they then say they are", async () => {
    const duel = await onFriday();
    expect(await duel.asked()).toMatchObject({ deadline: inDays(5), clocks: [{ running: true }, {}] });

    await server.pass(2 * DAY);
    await duel.first.patch('/me/clock-settings', { timeZone: 'Pacific/Honolulu' }).expect(200);
    const paused = await duel.asked();
    expect(paused).toMatchObject({ deadline: inDays(3), clocks: [{ running: false, weekendUntil: inDays(1) }, {}] });
    expect(daysLeft(paused)).toEqual([2, 3]);

    await server.pass(2 * DAY);
    expect(daysLeft(await duel.asked())).toEqual([1, 3]);
    await server.pass(DAY);
    expect((await duel.asked()).status).toBe('FINISHED');
  });

  it('gets back from downtime only what the clock counted', async () => {
    const duel = await onFriday();
    await server.pass(DAY / 2);
    await server.stop();
    server.time.at += 1.5 * DAY;
    await server.start();

    const match = await duel.asked();

    expect([daysLeft(match), match.deadline]).toEqual([[2.5, 3], inDays(3.5)]);
  });

  it('is left out of a live clock, and needs a real time zone', async () => {
    const duel = await onFriday({ clock: clockOf(HOUR, 0, HOUR) });

    expect((await duel.asked()).terms.weekendPause).toBeUndefined();
    await duel.first.patch('/me/clock-settings', { timeZone: 'Middle/Earth' }).expect(400);
  });

  it('has deadlines and banks that agree, across changes of daylight saving', () => {
    const zone = fc.constantFrom('UTC', 'Europe/London', 'America/Santiago', 'Australia/Lord_Howe', 'Africa/Cairo');
    const start = fc.integer({ min: 0, max: 366 * 24 }).map((hours) => new Date(Date.UTC(2027, 0, 1, hours)));
    const property = fc.property(zone, start, fc.integer({ min: 1, max: 28 * DAY }), (zone, from, bank) => {
      const deadline = afterClockTime(from, bank, zone);
      expect(clockTimeBetween(from, deadline, zone)).toBe(bank);
      expect(clockTimeBetween(from, new Date(+deadline - 1), zone)).toBe(bank - 1);
    });
    fc.assert(property, { seed: 1 });
    expect(afterClockTime(new Date('2027-03-26T23:00:00Z'), 2 * HOUR, 'Europe/London')).toEqual(
      new Date('2027-03-29T01:00:00+01:00'),
    );
  });
});

describe('giving time', () => {
  const give = (duel, host, days, givenBefore?) =>
    host.post(`/matches/${duel.id}/time`, { seconds: (days * DAY) / SECOND, givenBefore });

  it("adds to the opponent's bank once, even above the cap, and puts off the time-out", async () => {
    const duel = await startDuel(server, { clock: clockOf(DAY, DAY, DAY) });
    await server.pass(DAY / 2);

    for (let time = 0; time < 2; time++) await give(duel, duel.second, 2, 0).expect(200);

    expect(await duel.asked()).toMatchObject({ version: 0, deadline: inDays(2.5) });
    await server.pass(DAY);
    expect(daysLeft(await duel.handOver())).toEqual([1.5, 1]);
  });

  it('is refused to outsiders, past 28 days, against an old reading and once the match is over', async () => {
    const duel = await startDuel(server, { public: true });
    await give(duel, duel.first, 20).expect(200);

    await give(duel, await server.signUp(), 1).expect(404);
    await give(duel, duel.first, 9).expect(400);
    await give(duel, duel.first, 1, 0).expect(409);
    expect(daysLeft(await duel.asked())).toEqual([3, 23]);
    await duel.first.post(`/matches/${duel.id}/concede`);
    expect((await give(duel, duel.first, 1)).body.code).toBe('MATCH_OVER');
  });
});

describe('an automatic vacation', () => {
  async function nearlyOut(autoVacation: boolean, terms = {}) {
    const duel = await startDuel(server, { rated: true, ...terms });
    await duel.first.patch('/me/clock-settings', { autoVacation }).expect(200);
    await server.pass(3 * DAY - 30 * MINUTE);
    await server.inside(AutoVacations).run();
    await server.pass(5 * DAY);
    return duel;
  }

  it('saves the match, and lasts until its Host has handed it over', async () => {
    const duel = await nearlyOut(true);
    expect((await duel.asked()).clocks[0]).toMatchObject({ running: false, secondsLeft: 1800 });
    expect((await duel.first.delete('/me/vacation').expect(409)).body.detail).toContain(duel.second.username);

    await duel.play(pass);
    await duel.playUntil(({ awaiting }) => awaiting === 'SECOND');

    expect((await duel.first.get('/me/vacation')).body.until).toBeNull();
  });

  it('does not start unasked, or for a match without vacation, or one that would only be aborted', async () => {
    for (const [asked, terms] of [
      [false, {}],
      [true, { vacation: false }],
      [true, { rated: false }],
    ] as const) {
      const duel = await nearlyOut(asked, terms);
      expect((await duel.asked()).status).toBe('FINISHED');
      expect((await duel.first.get('/me/vacation')).body).toEqual({ until: null, daysLeft: 30 });
    }
  });
});
