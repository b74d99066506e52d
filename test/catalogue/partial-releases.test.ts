import { useCardEditors } from '../support/card-editors.js';
import { starterEntries } from '../support/fixtures.js';
import { starterDeckId } from '../support/play.js';
import { useServer } from '../support/server.js';
import { virus } from '../support/written-cards.js';

const server = useServer();
const users = useCardEditors(server);

const FORMAT = { code: 'blitz', name: 'Blitz', systemPoints: 5, deckSize: 30, copies: 3 };

const draft = async () => (await users.admin.get('/admin/draft').expect(200)).body;
const write = (card: object) => users.admin.post('/admin/cards', card).expect(200);
const publish = (only?: object) => users.admin.post('/admin/releases', { only });
const published = (path: string) => server.anonymous.get(path);

async function draftStarterWith(code: string) {
  const [replaced, ...kept] = (await starterEntries(users.admin)).map(({ card, count }) => ({
    code: card.code,
    count,
  }));
  const deck = { name: `With ${code}`, format: 'standard', entries: [{ ...replaced, code }, ...kept] };
  return (await users.admin.post('/admin/starter-decks', deck).expect(200)).body.deckId;
}

describe('publishing some of the changes', () => {
  it('leaves the others in the draft', async () => {
    await write(virus('Moth', 1));
    await write(virus('Wasp', 2));
    await users.admin.post('/admin/formats', FORMAT).expect(200);
    await publish({ cards: ['moth'] }).expect(201);

    await published('/cards/moth').expect(200);
    await published('/cards/wasp').expect(404);
    expect((await published('/formats')).text).not.toContain('blitz');
    expect(await draft()).toMatchObject({ changedCards: 1, formatChanges: [{ after: { code: 'blitz' } }] });
  });

  it('is refused for a starter deck without its new card, a card without its new keyword, or no change', async () => {
    await users.admin.post('/admin/keywords', { name: 'Elusive', text: 'Cannot be blocked.' }).expect(200);
    await write(virus('Gnat', 1, 'Elusive.'));
    const deckId = await draftStarterWith('gnat');
    const before = await draft();

    for (const [only, cause] of [
      [{ starterDecks: [deckId] }, 'gnat'],
      [{ cards: ['gnat'] }, 'Publish the keyword Elusive together with'],
      [{ cards: ['worm'] }, 'no change to the card "worm"'],
      [{}, 'Choose at least one'],
    ] as const) {
      expect((await publish(only)).body.detail).toContain(cause);
    }
    expect(
      (await users.editor.post('/admin/draft/check-selection', { cards: ['gnat'] }).expect(200)).body,
    ).toMatchObject([{ code: 'KEYWORD_APART' }]);
    expect(await draft()).toEqual(before);

    await publish({ cards: ['gnat'], keywords: ['elusive'], starterDecks: [deckId] }).expect(201);
    expect(await draft()).toMatchObject({ changedCards: 0, keywordChanges: [], starterDeckChanges: [] });
  });
});

it('reverts one format or starter deck, and nothing else', async () => {
  const swarm = await starterDeckId(users.admin);
  await users.admin.post('/admin/formats', FORMAT).expect(200);
  await users.admin.post('/admin/formats', { ...FORMAT, code: 'standard', name: 'Standard' }).expect(200);
  await users.admin.delete(`/admin/starter-decks/${swarm}`).expect(204);
  const added = await draftStarterWith('rootkit');

  await users.admin.delete('/admin/draft/format-changes/standard').expect(204);
  await users.admin.delete(`/admin/draft/starter-deck-changes/${swarm}`).expect(204);
  await users.admin.delete('/admin/draft/format-changes/standard').expect(404);
  expect(await draft()).toMatchObject({
    formatChanges: [{ after: { code: 'blitz' } }],
    starterDeckChanges: [{ after: { deckId: added } }],
  });
});

it('drafts a return to an earlier release, and only over changes that the admin has seen', async () => {
  const release = (await draft()).release - 1;
  const { body: worm } = await published('/cards/worm');
  await write(virus('Worm', 5, 'Cannot be blocked.'));
  await write(virus('Hornet', 3));
  await users.admin.post('/admin/formats', FORMAT).expect(200);
  await publish().expect(201);
  await write(virus('Midge', 1));

  await users.admin.post('/admin/draft/return', { release }).expect(409);
  await users.admin.post('/admin/draft/return', { release: 99, draftVersion: (await draft()).version }).expect(404);
  await users.admin.post('/admin/draft/return', { release, draftVersion: (await draft()).version }).expect(204);
  expect((await published('/cards/worm')).body.memory).toBe(5);
  await publish().expect(201);

  expect((await published('/cards/worm')).body).toMatchObject({ memory: worm.memory, text: worm.text });
  expect((await published('/cards/hornet')).body.retired).toBe(true);
  expect((await published('/formats')).body).toContainEqual(expect.objectContaining({ code: 'blitz', retired: true }));
  await published('/cards/midge').expect(404);
});

it('lets a format allow only some sets, for rotation', async () => {
  await users.admin
    .post('/admin/formats', { ...FORMAT, code: 'modern', name: 'Modern', sets: ['escalation'] })
    .expect(200);
  await publish().expect(201);
  const problemsOf = async (name: string) => {
    const entries = (await starterEntries(users.admin, name)).map(({ card, count }) => ({ code: card.code, count }));
    return (await users.admin.post('/decks/check', { name, format: 'modern', entries }).expect(200)).body.problems;
  };

  expect(await problemsOf('Hive')).toEqual([]);
  expect(await problemsOf('Swarm')).toContainEqual(expect.objectContaining({ code: 'SET_NOT_ALLOWED' }));
  expect(new Set((await published('/cards?format=modern&first=100')).body.nodes.map(({ setName }) => setName))).toEqual(
    new Set(['Escalation']),
  );

  const typo = { ...FORMAT, code: 'typo', name: 'Typo', sets: ['Escalaton'] };
  expect((await users.admin.post('/admin/formats', typo).expect(400)).body.detail).toContain('Escalaton');
});
