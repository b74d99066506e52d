import { Database } from '../../src/platform/database/database.js';
import type { Player } from './client.js';
import { startDuel, starterDeckId } from './play.js';
import type { TestServer } from './server.js';

let formats = 0;

export async function signUpMany(server: TestServer, count: number) {
  return Promise.all(Array.from({ length: count }, () => server.signUp()));
}

/** Publishes a copy of Standard, so that a test has a queue, a leaderboard and bans of its own. */
export async function ownFormat(server: TestServer) {
  const admin = await server.admin();
  const standard = (await admin.graphql('{ formats { code systemPoints deckSize copies } }')).formats.find(
    ({ code }) => code === 'standard',
  );
  const format = `format-${++formats}`;
  const publish = async (more: object) => {
    await admin.post('/admin/formats', { ...standard, code: format, name: format, ...more }).expect(200);
    await admin.post('/admin/releases').expect(201);
  };
  await publish({ limits: [] });
  return {
    format,
    ban: (code: string) => publish({ limits: [{ code, copies: 0 }] }),
    retire: () => publish({ retired: true }),
  };
}

export async function starterEntries(host: Player, name = 'Swarm') {
  const { deck } = await host.graphql('query ($id: ID!) { deck(id: $id) { entries { count card { code name } } } }', {
    id: await starterDeckId(host, name),
  });
  return deck.entries as { count: number; card: { code: string; name: string } }[];
}

/** Swarm's id, that of another starter deck, and a card that only Swarm holds. */
export async function twoDecks(host: Player) {
  const { starterDecks } = await host.graphql('{ starterDecks { id name } }');
  const other = starterDecks.find(({ name }) => name !== 'Swarm');
  const others = (await starterEntries(host, other.name)).map(({ card }) => card.code);
  const { card } = (await starterEntries(host)).find((entry) => !others.includes(entry.card.code))!;
  return { swarm: await starterDeckId(host), other: other.id, onlyInSwarm: card };
}

/** Saves Swarm's list as a deck of the Host's own. */
export async function saveDeck(host: Player, name: string): Promise<string> {
  const entries = (await starterEntries(host)).map(({ card, count }) => ({ code: card.code, count }));
  return (await host.post('/decks', { name, entries }).expect(201)).body.id;
}

/** A match that the loser concedes at once. */
export async function beat(server: TestServer, winner: Player, loser: Player, terms: object = {}) {
  const duel = await startDuel(server, { hosts: [winner, loser], ...terms });
  await loser.post(`/matches/${duel.id}/concede`).expect(200);
  return duel;
}

/** What a match was started with, which the API keeps secret while it runs. */
export async function setUpOf(server: TestServer, matchId: string): Promise<any> {
  return server.inside(Database).prisma.setUp.findUniqueOrThrow({ where: { matchId } });
}

export async function markAccount(server: TestServer, { id }: Player, when: 'suspendedAt' | 'closedAt') {
  await server.inside(Database).prisma.account.update({ where: { id }, data: { [when]: server.time.now() } });
}
