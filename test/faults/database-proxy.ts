import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** One direction of the traffic. As in TCP, what is held up is late and not lost. */
class Pipe {
  #held;

  carry(from, to) {
    const pass = (step) => (this.#held ? this.#held.push(step) : step());
    from.on('data', (bytes) => pass(() => to.write(bytes)));
    from.on('close', () => pass(() => to.end()));
  }

  hold() {
    this.#held ??= [];
  }

  release() {
    for (const step of this.#held ?? []) step();
    this.#held = undefined;
  }
}

/** A TCP proxy to a database, at `url`, whose connections can be delayed or cut. */
export async function startDatabaseProxy(databaseUrl) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port), noDelay: true };
  const [statements, answers] = [new Pipe(), new Pipe()];
  const sockets = new Set();
  let isCut = false;

  const proxy = createServer({ noDelay: true }, (client) => {
    if (isCut) return client.destroy();
    const database = connect(target);
    for (const socket of [client, database]) {
      sockets.add(socket);
      socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
    }
    statements.carry(client, database);
    answers.carry(database, client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  url.port = proxy.address().port;

  return {
    url: url.href,
    /** Statements still arrive and commit, but the server does not hear of it. */
    holdAnswers: () => answers.hold(),
    freeze() {
      statements.hold();
      answers.hold();
    },
    cut() {
      isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    restore() {
      isCut = false;
      statements.release();
      answers.release();
    },
  };
}
