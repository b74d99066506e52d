import { jest } from '@jest/globals';
import pg from 'pg';
import { OutboxSweeper } from '../../src/matches/outbox/outbox-sweeper.js';
import { MatchFinisher } from '../../src/matches/play/match-finisher.js';
import { Database } from '../../src/platform/database/database.js';
import { DAY } from '../../src/platform/time/durations.js';
import { RatingsService } from '../../src/ratings/ratings.service.js';
import { allPages, refused, REST, TRANSPORTS } from '../lobby/transports.js';
import type { Player } from '../support/client.js';
import { describeOnServer } from '../support/database.js';
import { beat, markAccount, ownFormat, signUpMany } from '../support/fixtures.js';
import { startDuel, starterDeckId } from '../support/play.js';
import { useServer } from '../support/server.js';

const server = useServer();
const { anonymous } = server;
let ada: Player, bob: Player, cat: Player;

beforeEach(async () => {
  [ada, bob, cat] = await signUpMany(server, 3);
});

async function beatRated(winner: Player, loser: Player, terms = {}) {
  const duel = await beat(server, winner, loser, { rated: true, ...terms });
  await server.pass(0);
  return duel;
}

const ratingsOf = async (host: Player) => (await REST.profile(anonymous, host.username)).ratings;

async function statementsOnRatings(work: () => Promise<unknown>) {
  const query = jest.spyOn(pg.Client.prototype, 'query');
  try {
    await work();
    return query.mock.calls.filter(([sent]: any[]) => /\b(ratings|rating_changes)\b/.test(sent.text ?? sent)).length;
  } finally {
    query.mockRestore();
  }
}

describe.each(TRANSPORTS)('Ratings over %s', (_name, api) => {
  it('moves two newcomers by 162 points, once, and shows that on the match and the profile', async () => {
    const since = server.time.now().toISOString();
    const duel = await beatRated(ada, bob);
    await server.pass(1000);

    const won = { rating: 1662, deviation: 290, provisional: true };
    const changes = [
      { ...won, change: 162 },
      { ...won, rating: 1338, change: -162 },
    ];
    const [first, second] = duel.first === ada ? changes : changes.toReversed();
    expect(await api.changes(bob, duel.id)).toEqual([
      { seat: 'FIRST', ...first },
      { seat: 'SECOND', ...second },
    ]);
    await refused(api.changes(cat, duel.id), 'NOT_FOUND');

    const tally = { wins: 1, losses: 0, draws: 0 };
    expect(await api.profile(anonymous, ada.username.toUpperCase())).toEqual({
      host: { id: ada.id, username: ada.username },
      since,
      ...tally,
      ratings: [{ format: 'standard', ...won, ...tally }],
    });
    await refused(api.profile(anonymous, 'nobody-at-all'), 'NOT_FOUND');
  });

  it('pages a history whose changes add up, and tells outsiders nothing of a private match', async () => {
    const hidden = await beatRated(ada, bob);
    const open = await beatRated(cat, ada, { public: true });
    const last = await beatRated(ada, cat);
    const at = server.time.now().toISOString();
    const midnight = `${at.slice(0, 10)}T00:00:00.000Z`;
    const seenBy = (viewer) => allPages((args) => api.history(viewer, ada.username, args));

    const own = await seenBy(ada);
    expect(own).toMatchObject([last, open, hidden].map(({ id }) => ({ matchId: id, at })));
    expect(own.reduce((sum, { change }) => sum + change, 1500)).toBe((await ratingsOf(ada))[0].rating);
    const veiled = (past) => ({ ...past, matchId: null, at: midnight });
    expect(await seenBy(anonymous)).toEqual([veiled(own[0]), own[1], veiled(own[2])]);
    expect(await seenBy(bob)).toEqual([veiled(own[0]), own[1], own[2]]);
    expect(await api.changes(anonymous, open.id)).toHaveLength(2);
    await refused(api.history(anonymous, 'nobody-at-all'), 'NOT_FOUND');
  });

  it('pages a leaderboard through ties, without suspended or closed accounts', async () => {
    const { format } = await ownFormat(server);
    const [winners, losers] = [[ada, bob, cat], await signUpMany(server, 3)];
    for (const [n, winner] of winners.entries()) await beatRated(winner, losers[n], { format });
    const standings = () => allPages((args) => api.leaderboard(anonymous, { format, ...args }));

    const all = await standings();
    expect(all.map(({ rank, rating }) => [rank, rating])).toEqual(
      [1, 2, 3, 4, 5, 6].map((n) => [n, n < 4 ? 1662 : 1338]),
    );
    expect(new Set(all.map(({ host }) => host.id)).size).toBe(6);
    expect(all[0]).toMatchObject({ provisional: true, wins: 1 });

    await Promise.all([markAccount(server, ada, 'suspendedAt'), markAccount(server, bob, 'closedAt')]);
    const left = await standings();
    expect([left.length, left[0].host.id]).toEqual([4, cat.id]);
    await refused(api.profile(anonymous, bob.username), 'NOT_FOUND');
    await refused(api.leaderboard(anonymous, { after: 'nonsense' }), 'BAD_USER_INPUT', 'cursor');
  });
});

it('counts a draw, which draws two ratings together', async () => {
  await beatRated(ada, cat);
  const duel = await startDuel(server, { hosts: [ada, bob], rated: true });
  await ada.post(`/matches/${duel.id}/draw-offer`).expect(200);
  await bob.post(`/matches/${duel.id}/draw-offer/accept`).expect(200);
  await server.pass(0);
  const [[higher], [lower]] = [await ratingsOf(ada), await ratingsOf(bob)];
  expect([higher.draws, lower.draws, lower.wins, lower.losses]).toEqual([1, 1, 0, 0]);
  expect(higher.rating).toBeLessThan(1662);
  expect(lower.rating).toBeGreaterThan(1500);
});

it('changes nothing, and asks nothing of the database, for unrated, aborted, running and bot matches', async () => {
  const statements = await statementsOnRatings(async () => {
    await beat(server, ada, bob);
    await startDuel(server, { hosts: [ada, bob], rated: true });
    const aborted = await startDuel(server, { hosts: [ada, bob], rated: true });
    await server.inside(Database).transaction((tx) => server.inside(MatchFinisher).abort(aborted.id, null, tx));
    const { matchId } = await REST.challenge(ada, { deckId: await starterDeckId(ada), opponent: 'bot' });
    await ada.post(`/matches/${matchId}/concede`).expect(200);
    await server.pass(0);
  });
  expect(statements).toBe(0);
  expect([await ratingsOf(ada), await ratingsOf(bob)]).toEqual([[], []]);
});

it('keeps a rating for each format, and exports them all', async () => {
  const { format } = await ownFormat(server);
  const [won, lost] = [await beatRated(ada, bob), await beatRated(bob, ada, { format })];
  const ratings = [
    { format, rating: 1338 },
    { format: 'standard', rating: 1662 },
  ];
  expect(await REST.profile(anonymous, ada.username)).toMatchObject({ ratings, wins: 1, losses: 1 });
  expect((await REST.history(ada, ada.username, { format })).nodes).toMatchObject([{ matchId: lost.id }]);
  const history = [{ matchId: lost.id }, { matchId: won.id }];
  expect(await server.inside(RatingsService).allOf(ada.id)).toMatchObject({ ratings, history });
});

it('counts both of two matches that time out in one sweep', async () => {
  const clock = { initialSeconds: 60, incrementSeconds: 0, maxSeconds: 60 };
  for (const opponent of [bob, cat]) await startDuel(server, { hosts: [ada, opponent], rated: true, clock });
  await server.pass(61_000);
  const [{ wins, losses, rating }] = await ratingsOf(ada);
  const [later, earlier] = (await REST.history(ada, ada.username)).nodes;
  expect(wins + losses).toBe(2);
  expect(1500 + earlier.change + later.change).toBe(rating);
});

it('grows less sure of an idle Host, who is provisional again and moves further', async () => {
  const dan = await server.signUp();
  await beatRated(ada, bob);
  await beatRated(cat, dan);
  const where = { accountId: { in: [ada, bob, cat, dan].map(({ id }) => id) } };
  await server.inside(Database).prisma.rating.updateMany({ where, data: { deviation: 110 } });
  expect(await ratingsOf(ada)).toMatchObject([{ deviation: 110, provisional: false }]);

  await beatRated(dan, cat);
  await server.pass(70 * DAY);
  expect(await ratingsOf(ada)).toMatchObject([{ rating: 1662, deviation: 115, provisional: true }]);
  await beatRated(bob, ada);
  expect((await ratingsOf(bob))[0].rating).toBeGreaterThan((await ratingsOf(dan))[0].rating);
});

it('ranks settled ratings above provisional ones, page after page', async () => {
  const { format } = await ownFormat(server);
  const dan = await server.signUp();
  await beatRated(ada, bob, { format });
  await beatRated(cat, dan, { format });
  const { rating } = server.inside(Database).prisma;
  await rating.updateMany({ where: { accountId: { in: [bob.id, cat.id] } }, data: { deviation: 110 } });
  const ranked = async () => {
    const standings = await allPages((page) => REST.leaderboard(anonymous, { ...page, format, first: 1 }));
    return standings.map(({ rank, host, provisional }) => [rank, host.id, provisional]);
  };
  expect(await ranked()).toEqual([
    [1, cat.id, false],
    [2, bob.id, false],
    [3, ada.id, true],
    [4, dan.id, true],
  ]);

  await server.pass(70 * DAY);
  expect(
    (await ranked())
      .slice(0, 2)
      .map(([, id]) => id)
      .sort(),
  ).toEqual([ada.id, cat.id].sort());
});

it("reads the ratings of a list's Hosts and matches in one statement each", async () => {
  for (const loser of [bob, cat, bob, cat]) await beatRated(ada, loser);
  const statements = await statementsOnRatings(async () => {
    const { me } = await ada.graphql(
      '{ me { matches { nodes { ratingChanges { change } hosts { ratings { wins } } } } } }',
    );
    const full = { ratingChanges: [{}, {}], hosts: [{ ratings: [{}] }, { ratings: [{}] }] };
    expect(me.matches.nodes).toMatchObject(Array(4).fill(full));
  });
  expect(statements).toBe(2);
});

describeOnServer('With two servers', () => {
  it('counts every match once while both sweep the same Hosts', async () => {
    const twin = await server.twin();
    try {
      const ring = [ada, bob, cat];
      const duels = await Promise.all(
        Array.from({ length: 18 }, async (_, n) => {
          const hosts = [ring[n % 3], ring[(n + 1) % 3]];
          return { ...(await startDuel(server, { hosts, rated: true })), loser: hosts[1] };
        }),
      );
      await server.pass(0);
      await Promise.all(
        duels.map(async ({ id, loser }, n) => {
          await loser.post(`/matches/${id}/concede`).expect(200);
          await (n % 2 ? twin : server).inside(OutboxSweeper).run();
        }),
      );
      await Promise.all([twin, server].map((each) => each.inside(OutboxSweeper).run()));

      for (const host of ring) {
        const { nodes } = await REST.history(host, host.username);
        const rating = nodes.reduce((sum, { change }) => sum + change, 1500);
        expect(await ratingsOf(host)).toMatchObject([{ wins: 6, losses: 6, rating }]);
      }
    } finally {
      await twin.stop();
    }
  });
});
