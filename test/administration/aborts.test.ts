import { PASSWORD } from '../support/client.js';
import { startDuel } from '../support/play.js';
import { useServer } from '../support/server.js';

const server = useServer();

it("tells a match's Hosts the explanation, and the audit log the reason and the match", async () => {
  const [admin, duel] = [await server.admin(), await startDuel(server, { public: true })];
  const explanation = `${duel.second.username} was dealt a broken card.`;
  await admin.post(`/admin/matches/${duel.id}/abort`, { reason: 'Private', explanation }).expect(204);

  expect((await duel.seenBy(duel.first)).whyAborted).toBe(`An admin stopped the match: ${explanation}`);
  expect((await duel.seenBy(server.anonymous)).whyAborted).toBeNull();
  expect((await admin.get(`/admin/audit-log?subject=${duel.id}`)).body.nodes).toMatchObject([
    { text: 'Aborted the match. Reason: Private', matchHosts: [{ id: duel.first.id }, { id: duel.second.id }] },
  ]);

  await duel.second.graphql(`mutation { closeAccount(input: { password: "${PASSWORD}" }) }`);
  expect((await duel.seenBy(duel.first)).whyAborted).toBe('An admin stopped the match.');
});

it('says so when it was the clock that aborted a match', async () => {
  const duel = await startDuel(server, { clock: { initialSeconds: 60, incrementSeconds: 0, maxSeconds: 60 } });
  await server.pass(61_000);
  expect((await duel.seenBy(duel.second)).whyAborted).toContain('time ran out before their first move');
});
