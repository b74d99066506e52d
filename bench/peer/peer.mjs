import { startServer } from '../support/server-process.mjs';
import { PATIENCE_MS, until } from '../support/waiting.mjs';
import { chooseMove, game, PLAYERS } from './game.mjs';
import { library } from './library.mjs';

const UNWRITTEN = `
  SELECT count(*)::int FROM unnest($1::text[], $2::int[]) AS sent(id, moves) JOIN "Games" USING (id)
  WHERE (state->>'_stateID')::int < moves`;

/** boardgame.io on bgio-postgres, used through its lobby and its sockets. */
export class Peer {
  static async start(database) {
    return new Peer(await startServer(new URL('server.mjs', import.meta.url), database), database);
  }

  constructor(server, database) {
    Object.assign(this, { server, database });
  }

  async createMatch() {
    const { matchID } = await this.#lobby('create', { numPlayers: PLAYERS.length });
    const seats = [];
    for (const playerID of PLAYERS) seats.push(await this.#join(matchID, playerID));
    return new PeerMatch(matchID, seats);
  }

  /** The peer answers before it writes, so its last moves are not durable until the database says so. */
  async durable(matches) {
    const values = [matches.map(({ id }) => id), matches.map(({ sent }) => sent)];
    await until('the peer to write its moves', async () => (await this.database.value(UNWRITTEN, values)) === 0);
  }

  /** It writes to a match whenever a player comes or goes. */
  async atRest() {
    let before;
    await until('the peer to stop writing', async () => before === (before = await this.database.walBytes()), 200);
  }

  async #join(matchID, playerID) {
    const { playerCredentials: credentials } = await this.#lobby(`${matchID}/join`, { playerID, playerName: playerID });
    const socket = library('socket.io-client').io(`http://127.0.0.1:${this.server.port}/${game.name}`, {
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
    });
    socket.emit('sync', matchID, playerID, credentials, PLAYERS.length);
    const [{ state }] = await Promise.all([next(socket, 'sync'), next(socket, 'matchData')]);
    return { socket, credentials, state };
  }

  #lobby(path, body) {
    return this.server.http.post(`/games/${game.name}/${path}`, body);
  }
}

class PeerMatch {
  sent = 0;

  constructor(id, seats) {
    Object.assign(this, { id, seats });
  }

  get isOver() {
    return this.seats[0].state.ctx.gameover !== undefined;
  }

  /** Sends one move, and returns how long the mover waited for its `update`, in milliseconds. */
  async act() {
    const player = this.seats[0].state.ctx.currentPlayer;
    const { socket, state, credentials } = this.seats[player];
    const move = chooseMove(state, credentials);
    const start = performance.now();
    socket.emit('update', move, state._stateID, this.id, player);
    const waits = await Promise.all(
      this.seats.map(async (seat) => {
        seat.state = await next(seat.socket, 'update');
        return performance.now() - start;
      }),
    );
    this.sent += 1;
    if (this.seats[player].state._stateID !== this.sent) throw new Error('The peer refused a move.');
    return waits[player];
  }

  leave() {
    for (const { socket } of this.seats) socket.close();
  }
}

function next(socket, event) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`The peer sent no "${event}".`)), PATIENCE_MS);
    socket.once(event, (_matchID, payload) => {
      clearTimeout(timer);
      resolve(payload);
    });
  });
}
