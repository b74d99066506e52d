import { useCardEditors } from '../support/card-editors.js';
import { useServer } from '../support/server.js';

const server = useServer();
const users = useCardEditors(server);

const send = (sheet: string) => users.editor.post('/admin/cards/import').type('text/csv').send(sheet);
const sheetOf = (count: number, prefix: string) =>
  ['code,name,kind,memory,text']
    .concat(Array.from({ length: count }, (_, i) => `${prefix}${i},${prefix} ${i},Input,1,Draw 1.`))
    .join('\n');

it('takes 10,000 cards at once, but no more, and no catalogue past 20,000', async () => {
  expect((await send(sheetOf(10_001, 'bulk')).expect(413)).body.detail).toContain('10,000 cards');
  expect((await send(sheetOf(10_000, 'bulk')).expect(200)).body.added).toBe(10_000);
  expect((await users.admin.get('/admin/draft')).body.changedCards).toBe(10_000);
  expect((await send(sheetOf(10_000, 'more')).expect(409)).body.code).toBe('LIMIT_REACHED');
});

it('says how to split an export that has outgrown a sheet, whose parts then import unchanged', async () => {
  await send(sheetOf(10_000, 'bulk')).expect(200);
  const exported = (await users.editor.get('/admin/cards.csv').expect(200)).text;
  expect((await send(exported).expect(413)).body.detail).toContain(
    'Divide its cards among smaller files, each with the header row',
  );

  const [header, ...rows] = exported.trimEnd().split('\r\n');
  for (const part of [rows.slice(0, 10_000), rows.slice(10_000)]) {
    const { body } = await send([header, ...part].join('\r\n')).expect(200);
    expect([body.added, body.changed, body.unchanged]).toEqual([0, 0, part.length]);
  }
});
