import { LobbyAccountData } from '../../src/lobby/lobby-account-data.js';
import { Database } from '../../src/platform/database/database.js';
import { DAY } from '../../src/platform/time/durations.js';
import type { Player } from '../support/client.js';
import { beat, markAccount, ownFormat, saveDeck, setUpOf, signUpMany, twoDecks } from '../support/fixtures.js';
import { startDuel, starterDeckId } from '../support/play.js';
import { useServer } from '../support/server.js';
import { allPages, ids, refused, REST, TRANSPORTS } from './transports.js';

const server = useServer();
let ada: Player, bob: Player, cat: Player, deckId: string;

beforeEach(async () => {
  [ada, bob, cat] = await signUpMany(server, 3);
  deckId ??= await starterDeckId(ada);
});

describe.each(TRANSPORTS)('A challenge over %s', (_name, api) => {
  const toBob = (more = {}) => api.challenge(ada, { deckId, opponent: bob.username, ...more });

  it('starts a match on its terms and its commitment, which its acceptor can ask for again', async () => {
    const clock = { initialSeconds: 60, incrementSeconds: 5, maxSeconds: 90 };
    const { id, terms, seedCommitment } = await toBob({ clock, rated: true, opponent: bob.username.toUpperCase() });
    expect(terms).toEqual({ format: 'standard', clock, rated: true, public: false, vacation: false, takeBacks: true });

    const match = await api.accept(bob, id, { deckId, nonce: 'mine' });
    expect(match).toMatchObject({ terms, seedCommitment });
    expect((await api.accept(bob, id, { deckId, nonce: 'another' })).id).toBe(match.id);
    expect((await setUpOf(server, match.id)).nonce).toBe('mine');
    expect(await api.read(ada, id)).toMatchObject({ status: 'ACCEPTED', matchId: match.id });
    await refused(api.withdraw(ada, id), 'CONFLICT', 'already been accepted');
  });

  it('is accepted once in a race', async () => {
    const { id } = await api.challenge(ada, { deckId });
    const rivals = [bob, cat, ...(await signUpMany(server, 2))];
    const attempts = await Promise.allSettled(rivals.map((host) => api.accept(host, id, { deckId })));
    const codes = attempts.map((attempt) => (attempt.status === 'rejected' ? attempt.reason.code : 'STARTED'));
    expect(codes.sort()).toEqual(['CONFLICT', 'CONFLICT', 'CONFLICT', 'STARTED']);
    expect((await ada.get('/me/matches')).body.nodes).toHaveLength(1);
  });

  it('is not accepted by its maker, nor made to them or to nobody', async () => {
    const { id } = await api.challenge(ada, { deckId });
    await refused(api.accept(ada, id, { deckId }), 'FORBIDDEN', 'your own');
    await refused(toBob({ opponent: ada.username }), 'BAD_USER_INPUT', 'yourself');
    await refused(toBob({ opponent: 'nobody-at-all' }), 'NOT_FOUND');
    await refused(toBob({ opponent: '' }), 'NOT_FOUND');
  });

  it.each([
    ['decline', 'DECLINED'],
    ['withdraw', 'WITHDRAWN'],
  ] as const)('ends when the one Host who may %s it does so', async (end, status) => {
    const { id } = await toBob();
    const [entitled, other] = end === 'decline' ? [bob, ada] : [ada, bob];
    await refused(api[end](other, id), 'FORBIDDEN');
    expect((await api[end](entitled, id)).status).toBe(status);
    expect((await api[end](entitled, id)).status).toBe(status);
    await refused(api.accept(bob, id, { deckId }), 'CONFLICT', status.toLowerCase());
  });

  it('expires after 14 days', async () => {
    const { id } = await api.challenge(ada, { deckId });
    await server.pass(14 * DAY - 1);
    expect(ids(await api.open(bob))).toContain(id);
    await server.pass(1);
    expect(ids(await api.open(bob))).not.toContain(id);
    expect((await api.own(ada, { status: 'EXPIRED' })).nodes).toMatchObject([{ id, status: 'EXPIRED' }]);
    await refused(api.accept(bob, id, { deckId }), 'CONFLICT', 'expired');
  });

  it('keeps the deck list as it was, though the deck is deleted', async () => {
    const own = await saveDeck(ada, 'As it was');
    const { id } = await toBob({ deckId: own });
    await refused(api.accept(bob, id, { deckId: own }), 'NOT_FOUND', 'deck');
    await ada.delete(`/decks/${own}`).expect(204);
    const match = await api.accept(bob, id, { deckId });
    const { challengerDeck, acceptorDeck } = await setUpOf(server, match.id);
    expect(challengerDeck.name).toBe('As it was');
    expect(challengerDeck.entries).toEqual(expect.arrayContaining(acceptorDeck.entries));
  });

  it('is listed with its terms among those sent and received, each once', async () => {
    const sent = [await toBob({ rated: true }), await toBob(), await api.challenge(ada, { deckId })].reverse();
    const received = await api.challenge(cat, { deckId, opponent: ada.username });
    expect((await api.own(ada, { direction: 'SENT' })).nodes).toEqual(sent);
    expect((await api.own(ada, { direction: 'RECEIVED' })).nodes).toEqual([received]);
    expect(await allPages((args) => api.own(ada, args))).toEqual([received, ...sent]);
  });

  it('stands in the open list of its format, unless it is named, unlisted or of a suspended Host', async () => {
    const { format } = await ownFormat(server);
    const listed = await api.challenge(ada, { deckId, format });
    const unlisted = await api.challenge(ada, { deckId, format, listed: false });
    const suspended = await api.challenge(cat, { deckId, format });
    await Promise.all([toBob({ format }), api.challenge(ada, { deckId }), markAccount(server, cat, 'suspendedAt')]);
    expect(ids(await api.open(server.anonymous, { format }))).toEqual([listed.id]);
    await api.accept(bob, unlisted.id, { deckId });
    await refused(api.accept(bob, suspended.id, { deckId }), 'CONFLICT', 'suspended');
  });

  it('is refused past 20 open ones, even when they are sent at once', async () => {
    const attempts = await Promise.allSettled(Array.from({ length: 23 }, () => toBob()));
    const codes = attempts.flatMap((attempt) => (attempt.status === 'rejected' ? [attempt.reason.code] : []));
    expect(codes).toEqual(Array(3).fill('LIMIT_REACHED'));
    await api.withdraw(ada, ids(await api.own(ada))[0]);
    expect((await toBob()).status).toBe('OPEN');
  });

  it('does not exist for outsiders when it names its opponent', async () => {
    const { id } = await toBob();
    await refused(api.read(server.anonymous, id), 'NOT_FOUND');
    for (const act of [api.read, api.decline, api.withdraw]) await refused(act(cat, id), 'NOT_FOUND');
    await refused(api.accept(cat, id, { deckId }), 'NOT_FOUND');
  });

  it.each([true, false])('names its match to outsiders only if that is public (%s)', async (isPublic) => {
    const { id } = await api.challenge(ada, { deckId, public: isPublic });
    const match = await api.accept(bob, id, { deckId });
    expect((await api.read(bob, id)).matchId).toBe(match.id);
    expect((await api.read(cat, id)).matchId).toBe(isPublic ? match.id : null);
  });

  it('cannot be made, accepted or started with a deck that has become illegal, and says why', async () => {
    const { format, ban } = await ownFormat(server);
    const { other, onlyInSwarm } = await twoDecks(ada);
    const [stale, sound] = [await toBob({ format }), await toBob({ format, deckId: other })];
    await ban(onlyInSwarm.code);
    await refused(api.accept(bob, stale.id, { deckId: other }), 'ILLEGAL_DECK', `${ada.username}'s deck`);
    await refused(api.accept(bob, sound.id, { deckId }), 'ILLEGAL_DECK', onlyInSwarm.name);
    await refused(toBob({ format }), 'ILLEGAL_DECK', onlyInSwarm.name);
    expect(ids(await api.own(ada, { status: 'OPEN' }))).toEqual([sound.id, stale.id]);
  });

  it("tells its acceptor nothing of the maker's illegal cards, and nor does a rematch", async () => {
    const { format, ban, retire } = await ownFormat(server);
    const { other, onlyInSwarm } = await twoDecks(ada);
    const duel = await beat(server, ada, bob, { format, deckIds: [deckId, other] });
    const [challenge, rematch] = [await toBob({ format }), await api.rematch(ada, duel.id)];
    await ban(onlyInSwarm.code);

    for (const attempt of [
      () => api.accept(bob, challenge.id, { deckId: other }),
      () => api.accept(bob, rematch.id, { deckId: other }),
      () => api.rematch(bob, duel.id),
    ]) {
      const refusal = await attempt().catch((error) => ({ ...error, message: error.message }));
      expect(JSON.stringify(refusal)).not.toContain(onlyInSwarm.name);
      expect(refusal).toMatchObject({ code: 'ILLEGAL_DECK', problems: [{ code: 'OPPONENTS_DECK' }] });
    }
    await retire();
    await refused(api.accept(bob, challenge.id, { deckId: other }), 'ILLEGAL_DECK', 'has been retired');
  });

  it('is accepted at once by the bot, unless it is rated', async () => {
    const { status, matchId } = await toBob({ opponent: 'BOT' });
    const { body } = await ada.get(`/matches/${matchId}`).expect(200);
    expect([status, body.awaiting]).toEqual(['ACCEPTED', body.you]);
    await refused(toBob({ opponent: 'bot', rated: true }), 'BAD_USER_INPUT', 'cannot be rated');
  });

  it('takes a clock from 2 seconds to 28 days, and a format that exists', async () => {
    const most = 28 * 86_400;
    const under = (initialSeconds, incrementSeconds, maxSeconds) =>
      toBob({ clock: { initialSeconds, incrementSeconds, maxSeconds } });
    await under(2, 0, 2);
    await under(most, most, most);
    await refused(under(1, 0, 60), 'BAD_USER_INPUT', 'initialSeconds');
    await refused(under(60, -1, 60), 'BAD_USER_INPUT', 'incrementSeconds');
    await refused(under(60, 0, most + 1), 'BAD_USER_INPUT', 'maxSeconds');
    await refused(under(61, 0, 60), 'BAD_USER_INPUT', 'more time than its cap');
    await refused(toBob({ format: 'unheard-of' }), 'BAD_USER_INPUT', 'no format');
  });
});

describe.each(TRANSPORTS)('A rematch over %s', (_name, api) => {
  it('is offered once, on the same terms, and starts with the same lists when the opponent asks too', async () => {
    const deckIds = [await saveDeck(ada, "Ada's"), await saveDeck(bob, "Bob's")];
    const duel = await beat(server, ada, bob, { deckIds, rated: true, public: true });
    await bob.delete(`/decks/${deckIds[1]}`).expect(204);

    const offer = await api.rematch(bob, duel.id);
    const { terms } = await duel.seenBy(ada);
    expect(offer).toMatchObject({ status: 'OPEN', opponent: { id: ada.id }, rematchOfId: duel.id, terms });
    expect(await api.rematch(bob, duel.id)).toEqual(offer);

    const started = await api.rematch(ada, duel.id, { nonce: 'again' });
    expect(started).toMatchObject({ id: offer.id, status: 'ACCEPTED' });
    expect(await setUpOf(server, started.matchId)).toMatchObject({
      challengerDeck: { name: "Bob's" },
      acceptorDeck: { name: "Ada's" },
      nonce: 'again',
    });
    expect(await api.rematch(bob, duel.id)).toEqual(started);
  });

  it('starts one match when both Hosts ask twice at once', async () => {
    const duel = await beat(server, ada, bob);
    const answers = await Promise.all([ada, bob, ada, bob].map((host) => api.rematch(host, duel.id)));
    expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
    expect((await ada.get('/me/matches?status=ACTIVE')).body.nodes).toHaveLength(1);
  });

  it('can be offered anew once declined, with another deck', async () => {
    const duel = await beat(server, ada, bob);
    await api.decline(bob, (await api.rematch(ada, duel.id)).id);
    const offer = await api.rematch(ada, duel.id, { deckId: await saveDeck(ada, 'Second thoughts') });
    const match = await api.accept(bob, offer.id, { deckId });
    expect((await setUpOf(server, match.id)).challengerDeck.name).toBe('Second thoughts');
  });

  it('starts at once against the bot, and once only', async () => {
    const { matchId } = await api.challenge(ada, { deckId, opponent: 'bot' });
    await ada.post(`/matches/${matchId}/concede`).expect(200);
    const again = await api.rematch(ada, matchId);
    expect(again).toMatchObject({ status: 'ACCEPTED', opponent: { username: 'bot' } });
    expect(again.matchId).not.toBe(matchId);
    expect(await api.rematch(ada, matchId)).toEqual(again);
  });

  it('is refused while the match runs, to a spectator, and across a block', async () => {
    const duel = await startDuel(server, { hosts: [ada, bob], public: true });
    await refused(api.rematch(ada, duel.id), 'CONFLICT', 'still being played');
    await bob.post(`/matches/${duel.id}/concede`).expect(200);
    await refused(api.rematch(cat, duel.id), 'NOT_FOUND');
    await api.block(bob, ada.username);
    await refused(api.rematch(ada, duel.id), 'FORBIDDEN');
  });
});

it("lists and withdraws all that the lobby keeps of a Host, and nobody else's", async () => {
  const sent = await REST.challenge(ada, { deckId });
  const received = await REST.challenge(bob, { deckId, opponent: ada.username });
  const others = await REST.challenge(bob, { deckId });
  const entry = await REST.join(ada, { deckId });
  await Promise.all([REST.block(ada, cat.username), REST.block(cat, ada.username), REST.block(cat, bob.username)]);
  const lobby = server.inside(LobbyAccountData);
  expect(await lobby.allOf(ada.id)).toMatchObject({
    challenges: [{ id: sent.id }, { id: received.id }],
    queueEntry: { id: entry.id },
    blocks: [{ host: { id: cat.id } }],
  });

  await server.inside(Database).transaction((tx) => lobby.withdrawAllOf(ada.id, tx));
  const challenges = [{ status: 'WITHDRAWN' }, { status: 'DECLINED' }];
  expect(await lobby.allOf(ada.id)).toMatchObject({ challenges, queueEntry: null, blocks: [] });
  expect((await REST.read(bob, others.id)).status).toBe('OPEN');
  expect((await REST.blocked(cat)).nodes).toMatchObject([{ host: { id: bob.id } }]);
});
