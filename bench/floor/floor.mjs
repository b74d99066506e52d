import { startServer } from '../support/server-process.mjs';
import { timed } from '../support/waiting.mjs';

const MOVES = 100;

export class Floor {
  static async start(database) {
    return new Floor(await startServer(new URL('server.mjs', import.meta.url), database), database);
  }

  constructor(server, database) {
    Object.assign(this, { server, database });
  }

  async createMatch() {
    const id = await this.database.value('INSERT INTO matches VALUES (gen_random_uuid(), 0) RETURNING id');
    const { http } = this.server;
    return {
      sent: 0,
      get isOver() {
        return this.sent === MOVES;
      },
      act() {
        return timed(() => http.post('/', { id, version: this.sent++, action: { upload: { file: 'a01' } } }));
      },
    };
  }
}
