import { ReleaseStore } from '../../src/catalogue/releases/release-store.js';
import { Database } from '../../src/platform/database/database.js';
import { useServer } from '../support/server.js';

const server = useServer();

/** Release 2 adds more cards than one statement reads, 3 changes one of them, and 4 adds another. */
beforeAll(async () => {
  const admin = await server.admin();
  const bulk = Array.from({ length: 600 }, (_, i) => `bulk${i},Bulk ${i},Input,1,Draw 1.`);
  for (const rows of [bulk, ['bulk7,Renamed,Input,2,Draw 2.'], ['late,Late,Input,1,Draw 1.']]) {
    const sheet = ['code,name,kind,memory,text', ...rows].join('\n');
    await admin.post('/admin/cards/import').type('text/csv').send(sheet).expect(200);
    await admin.post('/admin/releases').expect(201);
  }
});

const emptyStore = () => new ReleaseStore(server.inside(Database));

it.each([[[1, 2, 3, 4]], [[4, 3, 2, 1]], [[4, 1, 3, 2]]])('reads the same releases in the order %j', async (order) => {
  const store = emptyStore();
  const bundled = (await emptyStore().byNumber(1)).cards.length;
  for (const number of order) {
    const release = await store.byNumber(number);
    expect(release.cards).toEqual((await emptyStore().byNumber(number)).cards);
    expect([release.cards.length - bundled, release.card('bulk7')?.name]).toEqual(
      [
        [0, undefined],
        [600, 'Bulk 7'],
        [600, 'Renamed'],
        [601, 'Renamed'],
      ][number - 1],
    );
  }
});

it('holds a card once for all the releases that left it alone, even if they are asked for at once', async () => {
  const store = emptyStore();
  const releases = await Promise.all([4, 2, 3].map((number) => store.byNumber(number)));
  expect(new Set(releases.map((release) => release.card('bulk8'))).size).toBe(1);
});
