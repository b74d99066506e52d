import { Database } from '../../src/platform/database/database.js';
import type { Player } from '../support/client.js';
import { signUpMany } from '../support/fixtures.js';
import { starterDeckId } from '../support/play.js';
import { useServer } from '../support/server.js';
import { allPages, ids, refused, REST, TRANSPORTS } from './transports.js';

const server = useServer();
let ada: Player, bob: Player, cat: Player, deckId: string;

beforeEach(async () => {
  [ada, bob, cat] = await signUpMany(server, 3);
  deckId ??= await starterDeckId(ada);
});

describe.each(TRANSPORTS)('A block over %s', (_name, api) => {
  it('ends the challenges between two Hosts, and no others', async () => {
    const offer = (from: Player, to?: Player) => api.challenge(from, { deckId, opponent: to?.username });
    const made = [await offer(ada, bob), await offer(bob, ada), await offer(ada), await offer(cat, ada)];
    await api.block(ada, bob.username);
    const statuses = await Promise.all(made.map(async ({ id }) => (await api.read(ada, id)).status));
    expect(statuses).toEqual(['WITHDRAWN', 'DECLINED', 'OPEN', 'OPEN']);
  });

  it('keeps either Host from challenging the other, or seeing or accepting their offers, until lifted', async () => {
    await api.block(ada, bob.username);
    for (const [host, other] of [
      [ada, bob],
      [bob, ada],
    ]) {
      const { id } = await api.challenge(other, { deckId });
      await refused(api.challenge(host, { deckId, opponent: other.username }), 'FORBIDDEN', other.username);
      await refused(api.accept(host, id, { deckId }), 'FORBIDDEN', other.username);
      expect(ids(await api.open(host))).not.toContain(id);
      expect(ids(await api.open(cat))).toContain(id);
    }
    await api.unblock(bob, ada.username);
    await refused(api.challenge(bob, { deckId, opponent: ada.username }), 'FORBIDDEN');
    await api.unblock(ada, bob.username);
    expect((await api.challenge(bob, { deckId, opponent: ada.username })).status).toBe('OPEN');
  });

  it('leaves open no challenge that was sent at the same moment', async () => {
    const sending = Array.from({ length: 6 }, () => api.challenge(bob, { deckId, opponent: ada.username }));
    await Promise.all([api.block(ada, bob.username), Promise.allSettled(sending)]);
    expect(ids(await api.own(ada, { status: 'OPEN' }))).toEqual([]);
  });

  it('is listed once, to its maker alone, and cannot name them or the bot', async () => {
    const dan = await server.signUp();
    for (const host of [bob, cat, dan, bob]) await api.block(ada, host.username);
    const blocked = await allPages((args) => api.blocked(ada, args));
    expect(blocked.map(({ host }) => host.id)).toEqual([dan.id, cat.id, bob.id]);
    expect((await api.blocked(bob)).nodes).toEqual([]);
    await refused(api.block(ada, ada.username), 'BAD_USER_INPUT');
    await refused(api.block(ada, 'Bot'), 'BAD_USER_INPUT');
    await refused(api.block(ada, 'nobody-at-all'), 'NOT_FOUND');
  });
});

it('refuses a Host their 1,001st block', async () => {
  const { prisma } = server.inside(Database);
  const createdAt = server.time.now();
  const data = Array.from({ length: 999 }, (_, n) => ({ username: `x-${n}`, usernameKey: `x-${n}`, createdAt }));
  const crowd = await prisma.account.createManyAndReturn({ data, select: { id: true } });
  await prisma.block.createMany({ data: crowd.map(({ id }) => ({ blockerId: ada.id, blockedId: id, createdAt })) });
  await REST.block(ada, bob.username);
  await refused(REST.block(ada, cat.username), 'LIMIT_REACHED', '1000');
  await REST.block(ada, bob.username);
});
