import { useCardEditors } from '../support/card-editors.js';
import { startDuel } from '../support/play.js';
import { useCoreServer } from '../support/core-server.js';

const server = useCoreServer();
const users = useCardEditors(server);

const define = (name: string, text: string, { by = users.admin, ...more }: Record<string, any> = {}) =>
  by.post('/admin/keywords', { name, text, ...more });
const write = (name: string, text: string, more = {}) =>
  users.editor.post('/admin/cards', { code: name.toLowerCase(), name, kind: 'VIRUS', memory: 1, text, ...more });
const draft = async () => (await users.admin.get('/admin/draft')).body;
const drafted = async (code: string) => (await users.admin.get(`/admin/cards/${code}`)).body;
const publish = async () => (await users.admin.post('/admin/releases', {}).expect(201)).body.number;

describe('in the draft', () => {
  it('prints a definition in our spelling, and on each card that uses it', async () => {
    const drain = { name: 'Drain', text: 'When uploaded: draw N.', kinds: ['VIRUS', 'ANTI_VIRUS'] };
    expect((await define(' Drain ', 'when uploaded, draw N cards').expect(200)).body).toEqual(drain);

    expect((await write('Moth', 'drain 2').expect(200)).body).toMatchObject({
      text: 'Drain 2. (When uploaded: draw 2.)',
      keywords: ['Drain'],
      processes: [{ trigger: 'UPLOADED', operations: [{ amount: 2 }] }],
    });
    expect(await draft()).toMatchObject({ keywords: [drain], keywordChanges: [{ change: 'ADDED', after: drain }] });
  });

  it.each([
    ['Draw', 'Cannot attack.', 'name'],
    ['Level 2', 'Cannot attack.', 'name'],
    ['Stealth', 'Cannot fly.', 'text'],
    ['Stealth', '', 'text'],
  ])('refuses %j as %j', async (name, text, field) => {
    expect((await define(name, text).expect(400)).body.mistakes).toMatchObject([{ field }]);
    expect((await draft()).keywords).toEqual([]);
  });

  it('lets only admins define one, and shows it to nobody but them and editors', async () => {
    await define('Stealth', 'Cannot be blocked.', { by: users.editor }).expect(403);
    await define('Stealth', 'Cannot be blocked.').expect(200);
    await users.editor.delete('/admin/keywords/Stealth').expect(403);
    const [host, input] = [await server.signUp(), { kind: 'VIRUS', text: 'Stealth', cursor: 0 }];

    const { body: forEditors } = await users.editor.post('/admin/card-text/check', input).expect(200);
    expect(forEditors.printed).toBe('Stealth. (Cannot be blocked.)');
    expect(forEditors.completions.words).toContain('Stealth');
    expect((await users.editor.get('/admin/card-text/vocabulary')).body.keywords).toMatchObject([
      { phrase: 'Stealth' },
    ]);

    const { body: forAnyone } = await users.editor.post('/card-text/check', input).expect(200);
    expect(forAnyone.printed).toBeNull();
    expect(forAnyone.completions.words).not.toContain('Stealth');
    expect(await host.graphql('{ keywords { name } vocabulary { keywords { phrase } } }')).toEqual({
      keywords: [],
      vocabulary: { keywords: [] },
    });
    await host.post('/admin/card-text/check', input).expect(403);
    await host.get('/admin/card-text/vocabulary').expect(403);
  });

  it('recompiles the cards that use one when it is redefined, and logs that', async () => {
    await define('Stealth', 'Cannot be blocked.').expect(200);
    await write('Moth', 'Stealth. When uploaded: draw 1.', { tags: ['Bug'], retired: true }).expect(200);
    const { body: wasp } = await write('Wasp', 'Cannot be blocked.');
    await define('STEALTH', 'Cannot attack.').expect(200);

    expect(await drafted('moth')).toMatchObject({
      text: 'STEALTH. (Cannot attack.) When uploaded: draw 1.',
      traits: ['CANNOT_ATTACK'],
      tags: ['Bug'],
      retired: true,
    });
    expect(await drafted('wasp')).toEqual(wasp);
    expect((await users.admin.get('/admin/audit-log')).body.nodes[0]).toMatchObject({
      act: 'KEYWORD_DRAFTED',
      text: 'Wrote the keyword STEALTH in the draft, which changed 1 card.',
    });
  });

  it.each(['Cannot block.', 'When uploaded: draw N.'])('refuses the new meaning %j, naming the cards', async (text) => {
    await define('Stealth', 'Cannot be blocked.').expect(200);
    await write('Moth', 'Stealth').expect(200);
    await write('Wasp', 'Stealth').expect(200);
    const before = await draft();

    expect((await define('Stealth', text).expect(400)).body).toMatchObject({
      detail: expect.stringContaining('does not fit Moth and Wasp'),
      cards: [{ code: 'moth' }, { code: 'wasp' }],
    });
    expect(await draft()).toEqual(before);
  });

  it('removes one only when no card uses it', async () => {
    const REMOVE = 'mutation { removeKeyword(name: "dark mode") }';
    await define('Dark Mode', 'Cannot be blocked.').expect(200);
    await write('Moth', 'Dark Mode', { retired: true }).expect(200);
    expect(await users.admin.refusal(REMOVE)).toMatchObject({
      message: expect.stringContaining('Moth (retired)'),
      cards: [{ code: 'moth', name: 'Moth' }],
    });

    await write('Moth', '').expect(200);
    await users.admin.graphql(REMOVE);
    expect((await draft()).keywords).toEqual([]);
    await users.admin.delete('/admin/keywords/Dark%20Mode').expect(404);
  });

  it("does not overwrite a colleague's definition unread, even one that was discarded", async () => {
    const { version } = await draft();
    await define('Stealth', 'Cannot be blocked.', { by: users.colleague }).expect(200);

    await define('stealth', 'Cannot attack.').expect(409);
    await define('stealth', 'Cannot attack.', { draftVersion: version }).expect(409);
    await users.admin.delete(`/admin/keywords/stealth?draftVersion=${version}`).expect(409);
    await define('stealth', 'Cannot attack.', { draftVersion: version + 1 }).expect(200);

    await users.admin.delete('/admin/draft').expect(204);
    expect((await draft()).keywords).toEqual([]);
    await define('stealth', 'Cannot attack.', { draftVersion: version + 2 }).expect(409);
  });

  it('leaves no card with the old meaning when a redefinition races an import', async () => {
    const rows = Array.from({ length: 200 }, (_, i) => `Moth ${i},Virus,1,Stealth`);
    await define('Stealth', 'Cannot be blocked.').expect(200);
    await Promise.all([
      users.admin
        .post('/admin/cards/import')
        .type('text/csv')
        .send(['name,kind,memory,text', ...rows].join('\n'))
        .expect(200),
      define('Stealth', 'Cannot attack.').expect(200),
    ]);

    const exported = (await users.admin.get('/admin/cards.csv')).text;
    expect(exported.match(/Stealth\. \(Cannot attack\.\)/g)).toHaveLength(200);
  });
});

describe('once published', () => {
  it('does not bring an old meaning back with a reverted card, and follows the keyword back', async () => {
    await define('Sly', 'Cannot be blocked.').expect(200);
    await write('Fox', 'Sly').expect(200);
    await publish();

    await define('Sly', 'Cannot attack.').expect(200);
    expect((await users.admin.delete('/admin/draft/card-changes/fox').expect(400)).body.detail).toContain(
      'keyword Sly',
    );
    await define('Sly', 'Cannot be blocked.').expect(200);
    expect(await draft()).toMatchObject({ changedCards: 0, keywordChanges: [] });
  });

  it('stays in its release, and in a running match and its record', async () => {
    const printed = 'Leech 1. (When uploaded: draw 1.)';
    await define('Leech', 'When uploaded: draw N.').expect(200);
    await write('Tick', 'Leech 1', { tags: ['Bug'] }).expect(200);
    await users.admin
      .post('/admin/formats', { code: 'ticks', name: 'Ticks', systemPoints: 10, deckSize: 10, copies: 10 })
      .expect(200);
    const release = await publish();
    const hosts = [await server.signUp(), await server.signUp()];
    const deck = { name: 'Ticks', format: 'ticks', entries: [{ code: 'tick', count: 10 }] };
    const deckIds = await Promise.all(hosts.map(async (host) => (await host.post('/decks', deck)).body.id));
    const duel = await startDuel(server, { hosts, deckIds, format: 'ticks' });

    await define('Leech', 'When uploaded: deal N Critical Damage.').expect(200);
    await publish();

    const leech = async (query: string) =>
      (await server.anonymous.get(`/keywords${query}`)).body.find(({ name }) => name === 'Leech');
    expect((await leech(`?release=${release}`)).text).toBe('When uploaded: draw N.');
    expect((await leech('')).text).toBe('When uploaded: deal N Critical Damage.');
    expect((await server.anonymous.get('/card-text/vocabulary')).body.keywords).toContainEqual(
      expect.objectContaining({ phrase: 'Leech N' }),
    );
    const { sides, you } = await duel.seenBy(duel.first);
    expect(sides.find(({ seat }) => seat === you).hand[0].card).toMatchObject({ text: printed, tags: ['Bug'] });

    await duel.first.post(`/matches/${duel.id}/concede`).expect(200);
    expect((await duel.first.get(`/matches/${duel.id}/record`).expect(200)).body.cards).toMatchObject([
      { text: printed, tags: ['Bug'] },
    ]);
  });
});
