import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A connection to a test database that can be cut or frozen. Reach the database through its `url`. */
export async function cableTo(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let state: 'whole' | 'cut' | 'frozen' = 'whole';

  function carry(from: Socket, to: Socket) {
    sockets.add(from);
    from.on('data', (bytes) => state === 'whole' && to.write(bytes));
    from.on('error', () => to.destroy());
    from.on('close', () => sockets.delete(from) && to.destroy());
  }

  const server = createServer((near) => {
    if (state === 'cut') return near.destroy();
    const far = connect(Number(target.port || 5432), target.hostname);
    carry(near, far);
    carry(far, near);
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
    mend: () => void (state = 'whole'),
    async remove() {
      cut();
      await once(server.close(), 'close');
    },
  };
}
