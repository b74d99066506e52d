import { useCardEditors } from '../support/card-editors.js';
import { useServer } from '../support/server.js';

const server = useServer();
const users = useCardEditors(server);

const send = (sheet: string) => users.editor.post('/admin/cards/import').type('text/csv').send(sheet);
const sheetOf = (count: number, prefix: string) =>
  ['code,name,kind,memory,text']
    .concat(Array.from({ length: count }, (_, i) => `${prefix}${i},${prefix} ${i},Input,1,Draw 1.`))
    .join('\n');

it('takes no sheet and no catalogue past 20,000 cards', async () => {
  expect((await send(sheetOf(20_001, 'bulk')).expect(413)).body.detail).toContain('20,000 cards');
  expect((await send(sheetOf(20_000, 'bulk')).expect(409)).body.code).toBe('LIMIT_REACHED');
});

it('imports the export of a catalogue that is nearly full, in every format', async () => {
  expect((await send(sheetOf(19_800, 'bulk')).expect(200)).body.added).toBe(19_800);
  for (const format of ['CSV', 'JSON', 'XLSX']) {
    const { exportDraftCards: sheet } = await users.editor.graphql(`{ exportDraftCards(format: ${format}) }`);
    const { importCards } = await users.editor.graphql(
      'mutation ($input: ImportCardsInput!) { importCards(input: $input) { added changed unchanged } }',
      { input: { format, base64: format === 'XLSX' ? sheet : Buffer.from(sheet).toString('base64') } },
    );
    expect(importCards).toMatchObject({ added: 0, changed: 0 });
    expect(importCards.unchanged).toBeGreaterThan(19_800);
  }
});
