import { DraftStore } from '../../src/catalogue/draft/draft-store.js';
import { ReleaseStore } from '../../src/catalogue/releases/release-store.js';
import { requirePlayable } from '../../src/decks/playable.js';
import { Database } from '../../src/platform/database/database.js';
import { useCardEditors } from '../support/card-editors.js';
import { useCoreServer } from '../support/core-server.js';

const server = useCoreServer();
const users = useCardEditors(server);
const { anonymous } = server;

const DRAFT_CARD = 'mutation ($input: CardInput!) { draftCard(input: $input) { id text flavour setName retired } }';
const DRAFT_FORMAT = 'mutation ($input: FormatInput!) { draftFormat(input: $input) { code limits { code copies } } }';
const DRAFT_DECK =
  'mutation ($input: StarterDeckInput!) { draftStarterDeck(input: $input) { deckId problems { code } } }';
const PUBLISH =
  'mutation ($notes: String, $version: Int) { publishCatalogue(notes: $notes, draftVersion: $version) { number notes } }';

const card = (code: string, more = {}) => ({ code, name: code, kind: 'VIRUS', memory: 1, text: '', ...more });
const format = (code: string, more = {}) => ({ code, name: code, systemPoints: 5, deckSize: 10, copies: 10, ...more });
const standard = (more = {}) =>
  format('standard', { name: 'Standard', systemPoints: 10, deckSize: 30, copies: 3, ...more });

const write = async (input: object, by = users.admin) => (await by.graphql(DRAFT_CARD, { input })).draftCard;
const publish = async () => (await users.admin.post('/admin/releases').expect(201)).body.number;
const draft = async () => (await users.admin.get('/admin/draft').expect(200)).body;
const codesIn = ({ problems }) => problems.map(({ code }) => code);

describe('drafting cards', () => {
  it('shows players nothing until the draft is published', async () => {
    const host = await server.signUp();
    const deck = { name: 'Early', entries: [{ code: 'moat', count: 1 }] };
    const moat = await write(card('moat', { text: 'cannot be blocked', setName: 'Autumn' }), users.editor);

    expect(moat.text).toBe('Cannot be blocked.');
    await anonymous.get('/cards/moat').expect(404);
    await host.post('/decks', deck).expect(400);
    expect((await anonymous.get('/cards/moat/revisions')).body.nodes).toEqual([]);
    expect((await anonymous.get('/cards.csv')).text).not.toContain('moat');
    expect((await users.editor.get('/admin/cards?search=moat')).body.nodes).toMatchObject([moat]);
    expect((await server.inside(DraftStore).asRelease()).card('moat')).toMatchObject(moat);

    const { release } = await draft();
    expect((await users.admin.graphql(PUBLISH, { notes: 'Autumn.' })).publishCatalogue).toEqual({
      number: release,
      notes: 'Autumn.',
    });
    expect((await anonymous.get('/cards?setName=autumn')).body.nodes).toMatchObject([moat]);
    expect((await anonymous.get('/set-names')).body).toEqual(['Autumn']);
    await host.post('/decks', deck).expect(201);
    expect(await draft()).toMatchObject({ release: release + 1, changedCards: 0 });
  });

  it('keeps every release and revision readable', async () => {
    const first = await write(card('drift', { flavour: 'Slow.' }));
    const before = await publish();
    const second = await write(card('drift', { name: 'Fast Drift', text: 'Cannot be blocked.' }));
    const after = await publish();
    await server.stop();
    await server.start();

    expect(second).toMatchObject({ flavour: 'Slow.', id: expect.not.stringMatching(first.id) });
    expect(
      await anonymous.graphql(`{
        old: card(code: "drift", release: ${before}) { id traits }
        now: card(code: "drift") { id traits }
        cardRevisions(code: "drift") { nodes { release card { name } } }
      }`),
    ).toEqual({
      old: { id: first.id, traits: [] },
      now: { id: second.id, traits: ['CANNOT_BE_BLOCKED'] },
      cardRevisions: {
        nodes: [
          { release: after, card: { name: 'Fast Drift' } },
          { release: before, card: { name: 'drift' } },
        ],
      },
    });
    await expect(server.inside(Database).execute('UPDATE card_revisions SET memory = 9')).rejects.toThrow(
      'never changed',
    );
  });

  it('shows the difference, and forgets a change that is undone or discarded', async () => {
    const { id, code, name, kind, memory, text } = (await anonymous.get('/cards/worm')).body;
    await write({ code, name, kind, text, memory: 9 }, users.editor);
    await write(card('arrival'));
    await users.admin.graphql('mutation { retireCard(code: "ping") { id } }');
    const CHANGES = '{ draftCardChanges { nodes { change fields author { username } before { id } after { code } } } }';

    expect((await users.editor.graphql(CHANGES)).draftCardChanges.nodes).toMatchObject([
      { change: 'ADDED', before: null, after: { code: 'arrival' } },
      { change: 'RETIRED', fields: ['retired'], after: { code: 'ping' } },
      { change: 'CHANGED', fields: ['memory'], before: { id }, author: { username: 'editor' } },
    ]);
    expect(await write({ code, name, kind, text, memory }, users.editor)).toMatchObject({ id });
    await users.admin.delete('/admin/draft/card-changes/arrival').expect(204);
    expect((await draft()).changedCards).toBe(1);
    await users.admin.graphql('mutation { discardDraft }');
    expect((await users.admin.get('/admin/draft/card-changes')).body.nodes).toEqual([]);
  });

  it('refuses a faulty card with every mistake, and a name that a deck list could confuse', async () => {
    const { version } = await draft();
    const faulty = card('bad', { memory: 10, text: 'When uploaded: Buffer every Virsu.' });

    expect(await users.admin.refusal(DRAFT_CARD, { input: faulty })).toMatchObject({
      code: 'BAD_USER_INPUT',
      message: expect.stringContaining('did you mean Virus?'),
      mistakes: [{ field: 'memory' }, { field: 'text', inText: { start: 28, end: 33 } }],
    });
    expect((await users.admin.post('/admin/cards', card('twin', { name: 'zero day' })).expect(400)).body).toMatchObject(
      {
        mistakes: [{ code: 'DUPLICATE_NAME' }],
      },
    );
    expect(await draft()).toMatchObject({ version });
  });

  it('does not revert a card to a name that has since been taken', async () => {
    await write(card('worm', { name: 'Old Worm' }));
    await write(card('new-worm', { name: 'Worm' }));

    expect(await users.admin.refusal('mutation { revertCard(code: "worm") }')).toMatchObject({
      mistakes: [{ code: 'DUPLICATE_NAME' }],
    });
  });

  it('lets an exact name beat a shorter name that it contains', async () => {
    await write(card('worm-2', { name: 'Worm 2' }));
    await publish();

    expect(
      await anonymous.graphql('{ readDeckList(text: "3 Worm\\nWorm 2") { entries { card { code } count } } }'),
    ).toEqual({
      readDeckList: {
        entries: [
          { card: { code: 'worm' }, count: 3 },
          { card: { code: 'worm-2' }, count: 1 },
        ],
      },
    });
  });
});

describe('two admins', () => {
  it("cannot overwrite each other's card unknowingly", async () => {
    const { admin, colleague } = users;
    const first = await write(card('shared'));

    expect(await colleague.refusal(DRAFT_CARD, { input: card('shared', { memory: 2 }) })).toMatchObject({
      code: 'CONFLICT',
      message: expect.stringContaining('admin has drafted'),
    });
    await colleague.post('/admin/cards/shared/retire').expect(409);
    await colleague.delete('/admin/draft/card-changes/shared').expect(409);

    const edits = [admin, colleague].map((by, i) =>
      by.post('/admin/cards', card('shared', { memory: i + 2, basedOn: first.id })),
    );
    expect((await Promise.all(edits)).map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  it("cannot overwrite each other's format or starter deck unknowingly", async () => {
    const { admin, colleague } = users;
    const { version: draftVersion, starterDecks } = await draft();
    const deck = { deckId: starterDecks[0].deckId, name: 'Renamed', entries: [] };
    await admin.post('/admin/formats', standard({ systemPoints: 12, draftVersion })).expect(200);
    await admin.post('/admin/starter-decks', { ...deck, draftVersion }).expect(200);

    await colleague.post('/admin/formats', standard()).expect(409);
    await colleague.post('/admin/formats', standard({ draftVersion })).expect(409);
    await colleague.post('/admin/starter-decks', deck).expect(409);
    await colleague.delete(`/admin/starter-decks/${deck.deckId}?draftVersion=${draftVersion}`).expect(409);
    await colleague.post('/admin/formats', standard({ draftVersion: (await draft()).version })).expect(200);
  });

  it('cannot unknowingly bring back a format or a starter deck that the other has discarded', async () => {
    const { admin, colleague } = users;
    const [changed, untouched] = (await draft()).starterDecks.map(({ deckId, name }) => ({
      deckId,
      name,
      entries: [],
    }));
    await admin.post('/admin/formats', format('brief')).expect(200);
    await admin.post('/admin/starter-decks', changed).expect(200);
    const { version: draftVersion } = await draft();
    await colleague.delete('/admin/draft').expect(204);

    await admin.post('/admin/formats', format('brief', { draftVersion })).expect(409);
    await admin.post('/admin/starter-decks', { ...changed, draftVersion }).expect(409);
    await admin.post('/admin/starter-decks', { ...untouched, draftVersion }).expect(200);
    await admin.post('/admin/formats', format('brief')).expect(200);
  });

  it('publish or discard only the version that they read, and only once', async () => {
    const { version: stale } = await draft();
    await write(card('late'), users.colleague);

    expect(await users.admin.refusal(PUBLISH, { version: stale })).toMatchObject({ code: 'CONFLICT' });
    await users.admin.delete(`/admin/draft?draftVersion=${stale}`).expect(409);
    const clicks = [1, 2].map(() => users.admin.post('/admin/releases', { draftVersion: stale + 1 }));
    expect((await Promise.all(clicks)).map(({ status }) => status).sort()).toEqual([201, 409]);
  });
});

describe('formats and starter decks', () => {
  it('are drafted, compared, published and retired', async () => {
    const { admin } = users;
    await admin.graphql(DRAFT_FORMAT, { input: format('blitz') });
    const input = { name: 'Wriggle', format: 'blitz', entries: [{ code: 'worm', count: 10 }] };
    const { deckId } = (await admin.graphql(DRAFT_DECK, { input })).draftStarterDeck;

    expect(await draft()).toMatchObject({
      formatChanges: [{ change: 'ADDED', before: null, after: { code: 'blitz' } }],
      starterDeckChanges: [{ change: 'ADDED', after: { deckId, problems: [] } }],
    });
    await anonymous.get(`/decks/${deckId}`).expect(404);
    const withBlitz = await publish();
    const host = await server.signUp();
    const { id } = (await host.post('/decks', input).expect(201)).body;
    expect((await host.put(`/decks/${id}`, { ...input, format: undefined })).body).toMatchObject({
      format: 'blitz',
      problems: [],
    });

    await admin.post('/admin/formats', format('blitz', { retired: true })).expect(200);
    await admin.graphql('mutation ($deckId: ID!) { retireStarterDeck(deckId: $deckId) }', { deckId });
    expect(await draft()).toMatchObject({
      formatChanges: [{ change: 'RETIRED' }],
      starterDeckChanges: [{ change: 'RETIRED', after: null }],
    });
    await publish();
    expect(codesIn((await host.get(`/decks/${id}`)).body)).toEqual(['RETIRED_FORMAT']);
    await anonymous.get(`/decks/${deckId}`).expect(404);
    expect((await anonymous.get(`/releases/${withBlitz}/starter-decks`)).body.at(-1)).toMatchObject({ deckId });
  });

  it.each([
    ['retiring Standard', standard({ retired: true })],
    ['a limit on no card', standard({ limits: [{ code: 'nothing', copies: 0 }] })],
    ['two limits on one card', standard({ limits: Array(2).fill({ code: 'worm', copies: 1 }) })],
    ['a deck size of 9', standard({ deckSize: 9 })],
    ['a second format called Standard', format('other', { name: 'STANDARD' })],
  ])('refuse %s', (_, input) => users.admin.post('/admin/formats', input).expect(400));

  it('refuse a release whose starter decks are illegal', async () => {
    await users.admin.post('/admin/formats', standard({ limits: [{ code: 'rootkit', copies: 0 }] })).expect(200);
    const { problems, release } = await draft();

    expect(problems).toMatchObject([{ message: 'Starter deck Ghost: Rootkit is banned in Standard.' }]);
    expect(await users.admin.refusal(PUBLISH)).toMatchObject({ code: 'ILLEGAL_DECK', problems });
    await anonymous.get(`/releases/${release}`).expect(404);
  });

  it('refuse a release without a starter deck, or with a limit on a card that has gone', async () => {
    for (const { deckId } of (await draft()).starterDecks) await users.admin.delete(`/admin/starter-decks/${deckId}`);
    await write(card('fleeting'));
    await users.admin.post('/admin/formats', standard({ limits: [{ code: 'fleeting', copies: 1 }] })).expect(200);
    await users.admin.delete('/admin/draft/card-changes/fleeting').expect(204);

    expect(codesIn((await users.admin.post('/admin/releases').expect(422)).body)).toEqual([
      'NO_STARTER_DECK',
      'UNKNOWN_CARD',
    ]);
  });

  it('show a ban, a lower limit and a retirement in saved decks, which can no longer be played', async () => {
    const entries = ['banned', 'limited', 'gone'].map((code, i) => ({ code, count: i + 2 }));
    const list = { name: 'Old', entries: [...entries, { code: 'worm', count: 1 }] };
    for (const { code } of entries) await write(card(code));
    await users.admin.post('/admin/formats', format('legacy')).expect(200);
    const before = await publish();
    const host = await server.signUp();
    const { id, problems } = (await host.post('/decks', { ...list, format: 'legacy' })).body;
    expect(problems).toEqual([]);

    const limits = [
      { code: 'banned', copies: 0 },
      { code: 'limited', copies: 1 },
    ];
    await users.admin.post('/admin/formats', format('legacy', { limits })).expect(200);
    await users.editor.post('/admin/cards/gone/retire').expect(200);
    const after = await publish();

    const deck = (await host.get(`/decks/${id}`)).body;
    expect(codesIn(deck)).toEqual(['BANNED_CARD', 'TOO_MANY_COPIES', 'RETIRED_CARD']);
    expect(deck.entries[2].card).toMatchObject({ code: 'gone', retired: true });
    expect((await anonymous.get('/cards?search=gone')).body.nodes).toEqual([]);
    expect((await anonymous.get('/cards?search=gone&includeRetired=true')).body.nodes).toHaveLength(1);

    const [then, now] = await Promise.all(
      [before, after].map((number) => server.inside(ReleaseStore).byNumber(number)),
    );
    expect(() => requirePlayable(list, then, 'legacy')).not.toThrow();
    expect(() => requirePlayable(list, now, 'legacy')).toThrow(
      'Your deck cannot be played. banned is banned in legacy.',
    );
  });
});

describe('roles', () => {
  it('let an editor change cards only, and a Host nothing', async () => {
    const { editor } = users;
    const host = await server.signUp();

    await editor.post('/admin/formats', format('mine')).expect(403);
    await editor.post('/admin/starter-decks', { name: 'Mine', entries: [] }).expect(403);
    await editor.delete('/admin/draft').expect(403);
    expect(await editor.refusal(PUBLISH)).toMatchObject({ code: 'FORBIDDEN' });
    expect(await host.refusal(DRAFT_CARD, { input: card('mine') })).toMatchObject({ code: 'FORBIDDEN' });
    await host.get('/admin/draft').expect(403);
    await host.get('/admin/cards.csv').expect(403);
  });

  it('leave each act in the audit log, and no refused one', async () => {
    await write(card('audited'), users.editor);
    await users.admin.post('/admin/cards', card('audited', { memory: 2 })).expect(409);
    const number = await publish();

    const entries = await server.inside(Database).prisma.auditEntry.findMany({ orderBy: { id: 'desc' }, take: 3 });
    expect(entries).toMatchObject([
      { act: 'CATALOGUE_PUBLISHED', subject: String(number), actorId: users.admin.id },
      { act: 'CARD_DRAFTED', subject: 'audited', actorId: users.editor.id },
      { act: 'DRAFT_DISCARDED' },
    ]);
  });
});
