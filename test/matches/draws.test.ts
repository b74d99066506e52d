import { eagerAction, startDuel } from '../support/play.js';
import { useServer } from '../support/server.js';

const server = useServer();

describe('a draw', () => {
  const send = (host, method, duel, path = '') => host[method](`/matches/${duel.id}/draw-offer${path}`);

  it('is offered without a new version, and ends the match when accepted', async () => {
    const duel = await startDuel(server);

    await send(duel.second, 'post', duel).expect(200);
    expect(await duel.seenBy(duel.first)).toMatchObject({ drawOffer: 'SECOND', version: 0 });
    await send(duel.second, 'post', duel, '/accept').expect(409);
    await duel.first.graphql(`mutation ($id: ID!) { acceptDraw(matchId: $id) { id } }`, { id: duel.id });

    expect(await duel.asked()).toMatchObject({
      version: 1,
      drawOffer: null,
      result: { winner: null, reason: 'DRAW_AGREED' },
    });
  });

  it("is declined in words or by playing on, and outlasts its maker's own moves", async () => {
    const duel = await startDuel(server);
    await send(duel.second, 'post', duel).expect(200);
    await send(duel.first, 'delete', duel).expect(200);
    await send(duel.first, 'post', duel, '/accept').expect(409);

    await send(duel.first, 'post', duel).expect(200);
    const match = await duel.handOver();

    expect(match.drawOffer).toBe('FIRST');
    expect((await duel.play(eagerAction(match))).drawOffer).toBeNull();
  });
});
