import { required } from '../../scripts/support/required.js';
import { until, WAIT_TIMEOUT_MS } from '../../scripts/support/until.js';
import type { Contender, ContenderMatch } from '../support/contender.js';
import type { Database } from '../support/database.js';
import { startServer, typeScript, type MeasuredServer } from '../support/measured-server.js';
import { chooseMove, game, PLAYERS, type Table } from './game.js';
import { library, type Socket, type State } from './library.js';

interface Seat {
  readonly socket: Socket;
  readonly credentials: string;
  state: State<Table>;
}

const UNWRITTEN = `
  SELECT count(*)::int FROM unnest($1::text[], $2::int[]) AS sent(id, moves) JOIN "Games" USING (id)
  WHERE (state->>'_stateID')::int < moves`;

/** boardgame.io on bgio-postgres, used through its lobby and its sockets. */
export class Peer implements Contender<PeerMatch> {
  static async start(database: Database): Promise<Peer> {
    return new Peer(await startServer(typeScript(new URL('server.ts', import.meta.url)), database), database);
  }

  constructor(
    private readonly server: MeasuredServer,
    readonly database: Database,
  ) {}

  async createMatch(): Promise<PeerMatch> {
    const { matchID } = await this.#lobby<{ matchID: string }>('create', { numPlayers: PLAYERS.length });
    const seats = [];
    for (const playerID of PLAYERS) seats.push(await this.#join(matchID, playerID));
    return new PeerMatch(matchID, seats);
  }

  /** The peer answers before it writes, so its last moves are not durable until the database says so. */
  async waitUntilDurable(matches: PeerMatch[]): Promise<void> {
    const values = [matches.map(({ id }) => id), matches.map(({ sent }) => sent)];
    await until('the peer to write its moves', async () => (await this.database.value(UNWRITTEN, values)) === 0, 5);
  }

  /** It writes to a match whenever a player comes or goes. */
  async waitUntilIdle(): Promise<void> {
    let before: number | undefined;
    await until('the peer to stop writing', async () => before === (before = await this.database.walBytes()), 200);
  }

  async #join(matchID: string, playerID: string): Promise<Seat> {
    const { playerCredentials: credentials } = await this.#lobby<{ playerCredentials: string }>(`${matchID}/join`, {
      playerID,
      playerName: playerID,
    });
    const socket = library('socket.io-client').io(`${this.server.url}/${game.name}`, {
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
    });
    socket.emit('sync', matchID, playerID, credentials, PLAYERS.length);
    const [{ state }] = await Promise.all([next<Pick<Seat, 'state'>>(socket, 'sync'), next(socket, 'matchData')]);
    return { socket, credentials, state };
  }

  #lobby<Answer>(path: string, body: object): Promise<Answer> {
    return this.server.http.post(`/games/${game.name}/${path}`, body);
  }
}

class PeerMatch implements ContenderMatch {
  sent = 0;

  constructor(
    readonly id: string,
    private readonly seats: Seat[],
  ) {}

  get isOver(): boolean {
    return this.#seat(0).state.ctx.gameover !== undefined;
  }

  /** Sends one move, and returns how long the mover waited for its `update`, in milliseconds. */
  async act(): Promise<number> {
    const player = this.#seat(0).state.ctx.currentPlayer;
    const { socket, state, credentials } = this.#seat(Number(player));
    const move = chooseMove(state, credentials);
    const start = performance.now();
    socket.emit('update', move, state._stateID, this.id, player);
    const waits = await Promise.all(
      this.seats.map(async (seat) => {
        seat.state = await next<State<Table>>(seat.socket, 'update');
        return performance.now() - start;
      }),
    );
    this.sent += 1;
    if (this.#seat(Number(player)).state._stateID !== this.sent) throw new Error('The peer refused a move.');
    return required(waits[Number(player)], 'an update');
  }

  leave(): void {
    for (const { socket } of this.seats) socket.close();
  }

  #seat(index: number): Seat {
    return required(this.seats[index], 'a seat');
  }
}

function next<Payload>(socket: Socket, event: string): Promise<Payload> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`The peer sent no "${event}".`)), WAIT_TIMEOUT_MS);
    socket.once(event, (_matchID, payload) => {
      clearTimeout(timer);
      resolve(payload as Payload);
    });
  });
}
