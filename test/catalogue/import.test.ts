import { useCardEditors } from '../support/card-editors.js';
import { useServer } from '../support/server.js';

const server = useServer();
const users = useCardEditors(server);

const IMPORT = `mutation ($input: ImportCardsInput!) {
  importCards(input: $input) { dryRun added changed unchanged cards { code flavour change } } }`;
const SHEET = 'code,name,kind,memory,flavour,Notes\nmoat,Moat,Anti-Virus,3,=1+1 é,new\nworm,Worm,Virus,9,,big\n';
const HOW_TO_SPLIT = 'Divide its cards among smaller files, each with the header row';

const send = (sheet: string | Buffer, { query = '', type = 'text/csv', by = users.editor } = {}) =>
  by
    .request('post', `/api/v1/admin/cards/import${query}`)
    .type(type)
    .serialize((body) => body)
    .send(sheet);
const encoded = (sheet: string | Buffer, format = 'CSV') => ({ format, base64: Buffer.from(sheet).toString('base64') });
const draft = async () => (await users.admin.get('/admin/draft')).body;

it('says in a dry run what would change, and then changes just that', async () => {
  const { body: foreseen } = await send(SHEET, { query: '?dryRun=true' }).expect(200);
  expect(foreseen).toMatchObject({
    dryRun: true,
    added: 1,
    changed: 1,
    ignoredColumns: ['Notes'],
    cards: [
      { row: 2, code: 'moat', change: 'ADDED', flavour: '=1+1 é' },
      { row: 3, code: 'worm', change: 'CHANGED', fields: expect.arrayContaining(['memory']) },
    ],
  });
  expect(await draft()).toMatchObject({ changedCards: 0, version: foreseen.draftVersion });

  const query = `?draftVersion=${foreseen.draftVersion}`;
  const { body: done } = await send(SHEET, { query }).expect(200);
  expect(done).toEqual({ ...foreseen, dryRun: false, draftVersion: foreseen.draftVersion + 1 });
  expect(await draft()).toMatchObject({ changedCards: 2, version: done.draftVersion });
  await send(SHEET, { query }).expect(409);
});

it('imports over GraphQL, as tab-separated values and as JSON, leaving absent columns alone', async () => {
  expect((await users.editor.graphql(IMPORT, { input: encoded(SHEET) })).importCards).toMatchObject({
    added: 1,
    changed: 1,
  });
  await send('code\tmemory\nmoat\t4', { type: 'text/tab-separated-values' }).expect(200);
  await send('[{"code":"moat","setName":"Autumn"}]', { type: 'application/json; charset=utf-8' }).expect(200);

  expect((await users.editor.get('/admin/cards/moat')).body).toMatchObject({
    flavour: '=1+1 é',
    memory: 4,
    setName: 'Autumn',
  });
});

it('reports every mistake by row and column, and changes nothing', async () => {
  const sheet = 'code,name,kind,memory,text\nfine,Fine,Virus,1,\nodd,Odd,Virus,lots,\nslip,Slip,Input,1,Darw 1.';
  const mistakes = [
    { row: 3, column: 'memory' },
    { row: 4, column: 'text', inText: { start: 0, end: 4 } },
  ];

  expect((await send(sheet).expect(400)).body).toMatchObject({
    detail: expect.stringContaining('Row 3, memory: '),
    mistakes,
  });
  expect(await users.editor.refusal(IMPORT, { input: encoded(sheet) })).toMatchObject({
    code: 'BAD_USER_INPUT',
    mistakes,
  });
  expect((await draft()).changedCards).toBe(0);
});

it.each([
  ['CSV', 'text/csv', 'code,flavour\nworm,Café'],
  ['JSON', 'application/json', '[{"code":"worm","flavour":"Café"}]'],
])('refuses %s that is not UTF-8, with the cause', async (format, type, sheet) => {
  const bytes = Buffer.from(sheet, 'latin1');
  const refusal = { mistakes: [{ code: 'NOT_UTF8' }] };

  expect((await send(bytes, { type }).expect(400)).body).toMatchObject(refusal);
  expect(await users.editor.refusal(IMPORT, { input: encoded(bytes, format) })).toMatchObject(refusal);
});

it("overwrites another admin's drafted card only when told to", async () => {
  await send('code,memory\nworm,8', { by: users.colleague }).expect(200);

  expect((await send(SHEET, { query: '?dryRun=true' })).body.cards[1].overwrites).toMatchObject({
    username: 'colleague',
  });
  expect((await send(SHEET).expect(409)).body.detail).toContain('Row 3 changes Worm, which colleague has drafted.');
  await users.editor.get('/admin/cards/moat').expect(404);
  await send(SHEET, { query: '?overwrite=true' }).expect(200);
  expect((await users.editor.get('/admin/cards/worm')).body.memory).toBe(9);
});

it('keeps names unique when two imports race', async () => {
  const answers = await Promise.all(['one', 'two'].map((code) => send(`code,name,kind,memory\n${code},Same,Virus,1`)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 400]);
});

it.each([
  ['csv', 'text/csv'],
  ['json', 'application/json'],
])('exports %s, of a release or the draft, that imports again unchanged', async (extension, type) => {
  const format = extension.toUpperCase();
  const published = (await server.anonymous.get(`/cards.${extension}?release=1`).expect(200)).text;
  expect((await send(published, { type })).body).toMatchObject({ added: 0, changed: 0 });
  expect(await server.anonymous.graphql(`{ exportCards(format: ${format}) }`)).toEqual({ exportCards: published });

  await send(SHEET).expect(200);
  const drafted = (await users.editor.get(`/admin/cards.${extension}`).expect(200)).text;
  expect(drafted).toContain(extension === 'csv' ? `"'=1+1 é"` : '"=1+1 é"');
  expect((await send(drafted, { type })).body).toMatchObject({ added: 0, changed: 0 });
  expect(await users.editor.graphql(`{ exportDraftCards(format: ${format}) }`)).toEqual({ exportDraftCards: drafted });
});

it('refuses a stranger before the body, and a body of the wrong size or type', async () => {
  const tooLarge = String(12 * 2 ** 20 + 1);
  const announce = (by) =>
    by.request('post', '/api/v1/admin/cards/import').type('text/csv').set('content-length', tooLarge);

  await announce(server.anonymous).expect(401);
  await announce(await server.signUp()).expect(403);
  expect((await announce(users.editor).expect(413)).body.detail).toContain(HOW_TO_SPLIT);
  expect((await send(SHEET, { type: 'application/pdf' }).expect(415)).body.detail).toContain('text/csv');
  expect((await send('').expect(400)).body.mistakes).toMatchObject([{ code: 'NO_HEADER' }]);
});

it('takes a sheet of nearly 12 MB over GraphQL too, and says how to split a larger one', async () => {
  const sheet = `code,memory,Notes\nworm,9,${'n'.repeat(12 * 2 ** 20 - 100)}`;
  expect((await users.editor.graphql(IMPORT, { input: encoded(sheet) })).importCards.changed).toBe(1);
  const larger = encoded(sheet + 'n'.repeat(200));
  expect((await users.editor.refusal(IMPORT, { input: larger })).message).toContain(HOW_TO_SPLIT);
});

it('shows in a dry run each card as it was, so that an old sheet cannot undo a change unseen', async () => {
  await send('code,retired\nworm,true').expect(200);
  const { body } = await send('code,retired\nworm,false', { query: '?dryRun=true' }).expect(200);
  expect(body.cards).toMatchObject([{ retired: false, before: { retired: true } }]);
});

it.each([
  ['a totals row', 'moat,Moat,Anti-Virus,3\nTotal,,,3', [3]],
  ['a totals row without a label', 'moat,Moat,Anti-Virus,3\n,1 card,,3', [3]],
  ['subtotals and an average', 'moat,Moat,Anti-Virus,3\n,Subtotal:,,3\n,Average,,3.0', [3, 4]],
  ['a units row', '(unique),text,,MB\nmoat,Moat,Anti-Virus,3', [2]],
])('passes over %s, and says so', async (_what, rows, ignoredRows) => {
  const { body } = await send(`code,name,kind,memory\n${rows}`, { query: '?dryRun=true' }).expect(200);
  expect(body).toMatchObject({ ignoredRows, cards: [{ code: 'moat' }] });
});

it('takes a card called Total for a card', async () => {
  const sheet = 'code,name,kind,memory\nmoat,Moat,Anti-Virus,3\ntotal,Total,Virus,3';
  expect((await send(sheet, { query: '?dryRun=true' }).expect(200)).body).toMatchObject({ added: 2, ignoredRows: [] });
});

it('finds a card whose name has accents, with or without them', async () => {
  await send('code,name,kind,memory\nrelay-1,Café Proxy,Virus,1').expect(200);
  for (const search of ['cafe', 'CAFÉ']) {
    const { draftCards } = await users.editor.graphql(`{ draftCards(search: "${search}") { nodes { code } } }`);
    expect(draftCards.nodes).toEqual([{ code: 'relay-1' }]);
  }
});
