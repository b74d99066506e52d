import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A proxy to a test database, whose connections can be cut, or frozen so that all traffic is lost. */
export async function startTcpProxy(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let state: 'open' | 'cut' | 'frozen' = 'open';

  function forward(from: Socket, to: Socket) {
    sockets.add(from);
    from.on('data', (bytes) => state === 'open' && to.write(bytes));
    from.on('error', () => to.destroy());
    from.on('close', () => sockets.delete(from) && to.destroy());
  }

  const server = createServer((client) => {
    if (state === 'cut') return client.destroy();
    const database = connect(Number(target.port || 5432), target.hostname);
    forward(client, database);
    forward(database, client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const url = new URL(target);
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  function cut() {
    state = 'cut';
    for (const socket of sockets) socket.destroy();
  }

  return {
    url: url.href,
    cut,
    freeze: () => void (state = 'frozen'),
    restore: () => void (state = 'open'),
    async close() {
      cut();
      await once(server.close(), 'close');
    },
  };
}
