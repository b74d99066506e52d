import { useServer } from '../support/server.js';
import { antiVirus, deal, publish } from '../support/written-cards.js';

const server = useServer();

test('the events of a Program that was created and then taken back still show its whole card', async () => {
  await publish(server, [antiVirus('Nest', 3, 'When uploaded: create 1 Virus with Memory 1.')]);
  const { duel, held } = await deal(server, { first: { nest: 10 } });
  const { version } = await duel.play({ upload: { file: held('nest')[0] } });
  await duel.first.post(`/matches/${duel.id}/take-backs`, { version }).expect(200);

  const { nodes } = (await duel.first.get(`/matches/${duel.id}/events`).expect(200)).body;
  const cards = nodes.flatMap((event) => event.cards.map(({ card }) => card));
  expect(cards).toContainEqual(expect.objectContaining({ kind: 'VIRUS', id: expect.any(String), retired: false }));
});
