import { useServer } from '../support/server.js';

const server = useServer();

it.each(['gzip', 'identity'])('streams long sheets whole, beside other fields and errors, as %s', async (encoding) => {
  const admin = await server.admin();
  const rows = Array.from({ length: 600 }, (_, i) => `bulk${i},Bulk ${i},Input,1,Draw 1.,"""\\${'🐛'.repeat(140)}"`);
  const sheet = ['code,name,kind,memory,text,flavour', ...rows].join('\n');
  await admin.post('/admin/cards/import').type('text/csv').send(sheet).expect(200);

  const query = `{
    csv: exportDraftCards(format: CSV) card(code: "worm", release: 99) { name } formats { code }
    json: exportDraftCards(format: JSON)
  }`;
  const { body, headers } = await admin.request('post', '/graphql').set('accept-encoding', encoding).send({ query });
  expect(headers['transfer-encoding']).toBe('chunked');
  expect(body.errors).toMatchObject([{ path: ['card'], extensions: { code: 'NOT_FOUND' } }]);
  expect(body.data).toEqual({
    csv: (await admin.get('/admin/cards.csv')).text,
    card: null,
    formats: [{ code: 'standard' }],
    json: (await admin.get('/admin/cards.json')).text,
  });
});
