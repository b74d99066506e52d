import { once } from 'node:events';
import type WebSocket from 'ws';
import { until } from '../../scripts/support/until.js';
import { FOLLOW } from '../ours/operations.js';
import { mapConcurrently } from '../support/concurrency.js';
import { cyclic } from '../support/cyclic.js';
import { median } from '../support/statistics.js';
import { timed } from '../support/timed.js';
import type { Disturbance, Server } from './disturbance.js';
import { exchange, openSocket } from './socket.js';

const SPECTATORS = 2000;
const MOVES = 3;

interface Spectator {
  readonly socket: WebSocket;
  /** That of the latest push. */
  version: number;
}

/** Each has a socket of their own and follows the whole table. Every second one is signed in. */
export const spectators: Disturbance = {
  figure: 'time until all have a move, ms',
  async prepare(ours) {
    const match = await (await ours.createMatch(ours.standard, { terms: { public: true } })).play(30);
    const others = ours.hosts.filter((host) => host !== match.hosts.FIRST && host !== match.hosts.SECOND);
    const audience = await mapConcurrently(SPECTATORS, (index) =>
      follow(ours, match.id, index % 2 ? cyclic(others, index).token : undefined),
    );
    const move = async (): Promise<void> => {
      await match.act();
      await until('the pushes', () => audience.every(({ version }) => version >= match.version), 5);
    };
    return async () => {
      const times: number[] = [];
      while (times.length < MOVES) times.push(await timed(move));
      await mapConcurrently(SPECTATORS, (index) => leave(cyclic(audience, index)));
      return median(times);
    };
  },
};

async function follow(ours: Server, id: string, token?: string): Promise<Spectator> {
  const socket = await openSocket(ours, token);
  const spectator = { socket, version: -1 };
  socket.on('message', (push: Buffer) => {
    spectator.version = Number(/"version":(\d+)/.exec(push.toString('latin1', 0, 200))?.[1]);
  });
  await exchange(socket, { type: 'subscribe', id: '1', payload: { query: FOLLOW, variables: { id } } });
  if (Number.isNaN(spectator.version)) throw new Error('A spectator was refused.');
  return spectator;
}

async function leave({ socket }: Spectator): Promise<void> {
  socket.close();
  await once(socket, 'close');
}
