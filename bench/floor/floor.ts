import type { Contender, ContenderMatch } from '../support/contender.js';
import type { Database } from '../support/database.js';
import { startServer, typeScript, type MeasuredServer } from '../support/measured-server.js';
import { timed } from '../support/timed.js';

const MOVES = 100;

/** The bare server in server.ts, which shows the least that a durable move can cost. */
export class Floor implements Contender {
  static async start(database: Database): Promise<Floor> {
    return new Floor(await startServer(typeScript(new URL('server.ts', import.meta.url)), database), database);
  }

  constructor(
    private readonly server: MeasuredServer,
    readonly database: Database,
  ) {}

  async createMatch(): Promise<ContenderMatch> {
    const id = await this.database.value<string>('INSERT INTO matches VALUES (gen_random_uuid(), 0) RETURNING id');
    const { http } = this.server;
    let sent = 0;
    return {
      get sent() {
        return sent;
      },
      get isOver() {
        return sent === MOVES;
      },
      act: () => timed(() => http.post('/', { id, version: sent++, action: { upload: { file: 'a01' } } })),
    };
  }
}
