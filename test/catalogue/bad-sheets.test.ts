import { useServer } from '../support/server.js';

const server = useServer();

async function refusalOf(rows: string[]) {
  const sheet = ['code,name,kind,memory,text', ...rows].join('\n');
  return (await server.admin()).post('/admin/cards/import').type('text/csv').send(sheet).expect(400);
}

it('refuses thousands of bad rows with the first mistakes, and says how many there are', async () => {
  const { text, body } = await refusalOf(Array.from({ length: 3000 }, (_, i) => `bad${i},Bad ${i},Input,lots,Frob 1.`));
  expect(text.length).toBeLessThan(110_000);
  expect(body.mistakeCount).toBe(6000);
  expect(body.mistakes.length).toBeGreaterThan(100);
  expect(body.mistakes.slice(0, 4).map(({ row }) => row)).toEqual([2, 2, 3, 3]);
});

it('does not repeat cells of a megabyte', async () => {
  const long = 'x'.repeat(1_000_000);
  const { text } = await refusalOf([[long, long, long, long, long].join()]);
  expect(text.length).toBeLessThan(110_000);
});
