import { readFileSync } from 'node:fs';
import { useCardEditors } from '../support/card-editors.js';
import { useCoreServer } from '../support/core-server.js';

const server = useCoreServer();
const users = useCardEditors(server);

const moth = { code: 'moth', name: 'Moth', kind: 'VIRUS', memory: 1, text: '' };
const labels = { tags: ['Bug', 'Night'], rarity: 'Very Rare', artist: 'Zoë Quill' };
const write = (card: object) => users.editor.post('/admin/cards', { ...moth, ...card });
const send = (sheet: string, query = '') =>
  users.editor.post(`/admin/cards/import${query}`).type('text/csv').send(sheet);
const found = async (path: string) => (await users.editor.get(path).expect(200)).body.nodes.map(({ code }) => code);

it('keeps the tags, rarity and artist that are left out, and clears those that are empty', async () => {
  await write(labels).expect(200);
  expect((await write({ memory: 2 })).body).toMatchObject(labels);
  expect((await write({ tags: [], rarity: '', artist: null })).body).toMatchObject({
    tags: [],
    rarity: null,
    artist: null,
  });
});

it('refuses faulty tags by name, and changes nothing', async () => {
  expect((await write({ tags: ['Bug', 'BUG'] }).expect(400)).body.mistakes).toMatchObject([
    { field: 'tags', message: expect.stringContaining('"BUG" twice') },
  ]);
  await users.editor.get('/admin/cards/moth').expect(404);
});

it('lists them among the changed fields, and sees no change in the same tags', async () => {
  const { body: worm } = await users.editor.get('/cards/worm');
  const { code, name, kind, memory, text } = worm;
  const { body: drafted } = await write({ code, name, kind, memory, text, ...labels });

  expect((await users.editor.get('/admin/draft/card-changes')).body.nodes[0].fields).toEqual([
    'tags',
    'rarity',
    'artist',
  ]);
  expect((await write({ code, name, kind, memory, text, ...labels })).body.id).toBe(drafted.id);
});

it('searches by them in any letter case', async () => {
  await write(labels).expect(200);
  await write({ code: 'wasp', name: 'Wasp', tags: ['bug'], rarity: 'Rare' }).expect(200);

  expect(await found('/admin/cards?tag=BUG')).toEqual(['moth', 'wasp']);
  expect(await found('/admin/cards?tag=bu')).toEqual([]);
  expect(await found('/admin/cards?rarity=rare')).toEqual(['wasp']);
  expect(await found(`/admin/cards?artist=${encodeURIComponent('ZOË QUILL')}`)).toEqual(['moth']);
  expect(await found('/admin/cards?search=nigh')).toEqual(['moth']);
  expect((await users.editor.get('/admin/card-labels')).body).toMatchObject({
    tags: ['Bug', 'Night'],
    rarities: ['Rare', 'Very Rare'],
    artists: ['Zoë Quill'],
  });
  expect((await server.anonymous.get('/card-labels')).body.tags).toEqual([]);
  await server.anonymous.get('/admin/card-labels').expect(401);
});

it("compiles a row with the tags of the sheet's later rows, and warns of a tag that no card has", async () => {
  const { body } = await send(
    [
      'name,kind,memory,tribe,text',
      'Relay,Input,1,,Destroy all Proxies.',
      'Stray,Input,1,,Terminate every Virus tagged Ghoul.',
      'Squid,Virus,1,Proxy,',
    ].join('\n'),
  ).expect(200);
  const unknown = { code: 'UNKNOWN_TAG', message: 'No card has the tag Ghoul yet.' };

  expect(body.cards).toMatchObject([
    { text: 'Terminate every Program tagged Proxy.', warnings: [] },
    { warnings: [unknown] },
    { tags: ['Proxy'] },
  ]);
  expect((await users.editor.get('/admin/draft/card-changes')).body.nodes).toMatchObject([
    { warnings: [] },
    { warnings: [] },
    { after: { code: 'stray' }, warnings: [unknown] },
  ]);
});

it('imports its own export unchanged after a tag has come in another letter case', async () => {
  await write({ kind: 'INPUT', text: 'Terminate every Virus tagged ghoul.' }).expect(200);
  await write({ code: 'wasp', name: 'Wasp', tags: ['Ghoul'] }).expect(200);
  expect((await send((await users.editor.get('/admin/cards.csv')).text)).body).toMatchObject({ added: 0, changed: 0 });
});

it('holds no more than 500 different tags', async () => {
  const rows = Array.from({ length: 500 }, (_, i) => `Card ${i},Virus,1,T${i}`);
  await send(['name,kind,memory,tags', ...rows].join('\n')).expect(200);

  await write({ tags: ['t1'] }).expect(200);
  expect((await write({ tags: ['Bug'] }).expect(409)).body.code).toBe('LIMIT_REACHED');
  expect((await send('code,tags\nworm,Bug').expect(409)).body.code).toBe('LIMIT_REACHED');
});

it("takes a designer's sheet as it is, once the rows that it names are mended", async () => {
  const lines = readFileSync('test/sheets/an-expansion.csv', 'utf8').trimEnd().split('\n');
  const { mistakes } = (await send(lines.join('\n')).expect(400)).body;
  const inText = mistakes.filter(({ column }) => column === 'text').map(({ row }) => lines[row - 1]);
  expect(inText.map((line) => line.split(',')[0])).toEqual(['WannaCry', 'Polymorphic Engine', 'Botnet Herder']);
  expect(mistakes.filter(({ code }) => code === 'CODE_NEEDED')).toHaveLength(14);
  expect(mistakes).toHaveLength(17);

  const mended = lines.filter((line) => !inText.includes(line)).join('\n');
  const { body } = await send(mended, '?replaceByName=true').expect(200);
  expect(body).toMatchObject({ added: 43, changed: 14, ignoredColumns: [] });
  expect(body.cards[1]).toMatchObject({ code: 'morris-worm', tags: ['Worm'] });
  expect((await send(mended)).body).toMatchObject({ unchanged: 57 });
});

it('publishes them, and leaves earlier releases as they were', async () => {
  await write(labels).expect(200);
  await users.admin.post('/admin/releases', {}).expect(201);

  expect(
    await server.anonymous.graphql(`{
      cards(tag: "night", rarity: "very rare") { nodes { tags rarity artist } }
      cardRevisions(code: "moth") { nodes { card { tags rarity artist } } }
      cardLabels { tags }
      first: cardLabels(release: 1) { tags }
    }`),
  ).toEqual({
    cards: { nodes: [labels] },
    cardRevisions: { nodes: [{ card: labels }] },
    cardLabels: { tags: labels.tags },
    first: { tags: [] },
  });
  expect((await server.anonymous.get('/cards.csv')).text).toContain('false,Bug Night,Very Rare,Zoë Quill');
  expect((await server.anonymous.get('/cards.json')).body.cards).toContainEqual(expect.objectContaining(labels));
});
