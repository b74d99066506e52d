import { jest } from '@jest/globals';
import { Replayer } from '../../src/matches/log/replayer.js';
import { startDuel } from '../support/play.js';
import { useServer } from '../support/server.js';
import { connect } from './listeners.js';

const server = useServer();
afterEach(() => void jest.restoreAllMocks());

it('tells a Host before most of a crowd, and replays the finished match far less often than once for each', async () => {
  const duel = await startDuel(server, { public: true });
  const query = `subscription { matchUpdated(matchId: "${duel.id}") { status turn } }`;
  const crowd = Array.from({ length: 4 }, () => connect(server)).flatMap((follow) =>
    Array.from({ length: 100 }, () => follow(query)),
  );
  await Promise.all(crowd.map((spectator) => spectator.push()));
  const host = connect(server, duel.first.token)(query);
  await host.push();

  const isOver = ({ status }) => status === 'FINISHED';
  const toldBeforeHost: number[] = [];
  const push = host.pushes.push.bind(host.pushes);
  jest.spyOn(host.pushes, 'push').mockImplementation((heard) => {
    toldBeforeHost.push(crowd.filter(({ pushes }) => pushes.some(isOver)).length);
    return push(heard);
  });
  const replays = jest.spyOn(server.inside(Replayer), 'gameAt');
  await duel.second.post(`/matches/${duel.id}/concede`).expect(200);
  await Promise.all([host, ...crowd].map((follower) => follower.push(isOver)));

  expect(toldBeforeHost[0]).toBeLessThan(crowd.length / 2);
  expect(replays.mock.calls.length).toBeLessThan(crowd.length / 2);
});
