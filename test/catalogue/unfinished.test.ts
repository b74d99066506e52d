import { useCardEditors } from '../support/card-editors.js';
import { useServer } from '../support/server.js';
import { virus } from '../support/written-cards.js';

const server = useServer();
const users = useCardEditors(server);

const keep = (card: object, by = users.editor) => by.post('/admin/unfinished-cards', card);
const read = (code: string) => users.editor.get(`/admin/unfinished-cards/${code}`);

it('keeps a text that does not compile, out of every release, until its author finishes it', async () => {
  const { body } = await keep(virus('Moth', 1, 'Flies at dusk??')).expect(200);
  expect(body).toMatchObject({ text: 'Flies at dusk??', mistakes: [expect.any(String)] });

  await users.admin.post('/admin/cards', virus('Wasp', 1)).expect(200);
  await users.admin.post('/admin/releases').expect(201);
  await server.anonymous.get('/cards/moth').expect(404);
  expect((await users.editor.get('/admin/unfinished-cards').expect(200)).body.nodes).toEqual([body]);

  await users.editor.post('/admin/cards', virus('Moth', 1, 'Cannot be blocked.')).expect(200);
  await read('moth').expect(404);
});

it('says when a new keyword lets it compile', async () => {
  await keep(virus('Gnat', 1, 'Elusive.')).expect(200);
  await users.admin.post('/admin/keywords', { name: 'Elusive', text: 'Cannot be blocked.' }).expect(200);
  expect((await read('gnat').expect(200)).body.mistakes).toEqual([]);
});

it("checks its other fields, and does not replace or discard a colleague's unread", async () => {
  await keep(virus('Midge', 0, '?')).expect(400);
  const { body } = await keep(virus('Midge', 1, '?')).expect(200);

  await keep(virus('Midge', 2, '??'), users.colleague).expect(409);
  await users.colleague.delete('/admin/unfinished-cards/midge').expect(409);
  await read('midge').expect(200, body);
  await users.colleague.delete(`/admin/unfinished-cards/midge?basedOn=${body.id}`).expect(204);
  await read('midge').expect(404);
});

it('takes the rows of a sheet that do not compile, if asked to', async () => {
  const send = (query: string) =>
    users.editor
      .request('post', `/api/v1/admin/cards/import${query}`)
      .type('text/csv')
      .send('name,kind,memory,text\nAnt,Virus,1,\nBee,Virus,1,Buzzes loudly\n');
  await send('').expect(400);
  await send('?keepUnfinished=true&dryRun=true').expect(200);
  await read('bee').expect(404);

  expect((await send('?keepUnfinished=true').expect(200)).body).toMatchObject({
    added: 1,
    unfinished: [{ row: 3, code: 'bee' }],
  });
  expect((await read('bee').expect(200)).body.text).toBe('Buzzes loudly');
});
