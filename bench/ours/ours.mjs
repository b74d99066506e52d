import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { inLanes, LANES } from '../support/lanes.mjs';
import { startServer } from '../support/server-process.mjs';
import { until } from '../support/waiting.mjs';
import { Duel } from './duel.mjs';
import * as operations from './operations.mjs';

const MAIN = new URL('../../dist/main.js', import.meta.url);
const PROFILER = new URL('profiler.mjs', import.meta.url);
const PASSWORD = randomUUID();

/** The built server, used through its GraphQL API. */
export class Ours {
  #matches = 0;

  /** Pass `hosts` for a database in which they have signed up already. */
  static async start(database, { cached = true, profile = false, hosts } = {}) {
    const settings = { RATE_LIMITS: 'off', LOG_LEVEL: 'warn', ADMIN_PASSWORD: PASSWORD };
    if (!cached) settings.MATCH_CACHE_SIZE = 0;
    const server = await startServer(MAIN, database, { settings, execArgv: profile ? [`--import=${PROFILER}`] : [] });

    const ours = new Ours(server, database);
    ours.hosts = hosts ?? (await inLanes(2 * LANES, (index) => ours.#signIn(operations.REGISTER, `host${index}`)));
    ours.standard = { deckIds: (await ours.ask(null, operations.STARTER_DECKS)).map(({ id }) => id) };
    return ours;
  }

  constructor(server, database) {
    Object.assign(this, { server, database });
  }

  /** The value of the operation's one root field. Any error fails the run. */
  async ask(host, query, variables) {
    const { data, errors } = await this.server.http.post('/graphql', { query, variables }, host?.token);
    if (errors) throw new Error(`${query.slice(0, 60)}... answered ${JSON.stringify(errors)}`);
    return Object.values(data)[0];
  }

  /** Takes the pairs of Hosts, and the pairings of decks, in turn. */
  async createMatch({ format, deckIds } = this.standard) {
    const number = this.#matches++;
    const [challenger, acceptor] = this.hosts.slice(2 * (number % LANES));
    const deck = (index) => deckIds[Math.floor(index) % deckIds.length];

    const challenge = await this.ask(challenger, operations.CHALLENGE, {
      input: { deckId: deck(number), opponent: acceptor.username, format },
    });
    const { id, you } = await this.ask(acceptor, operations.ACCEPT, {
      input: { challengeId: challenge.id, deckId: deck(number / deckIds.length) },
    });
    const [FIRST, SECOND] = you === 'FIRST' ? [acceptor, challenger] : [challenger, acceptor];
    return new Duel(this, id, { FIRST, SECOND });
  }

  /** Publishes a format whose deck is ten copies of one Anti-Virus, and gives what `createMatch` takes to play it. */
  async publishFormat(code, { systemPoints, cardText }) {
    const admin = await this.#signIn(operations.LOGIN, 'admin');
    const draft = (operation, input) => this.ask(admin, operation, { input: { name: code, ...input } });
    await draft(operations.DRAFT_CARD, { code, kind: 'ANTI_VIRUS', memory: 1, text: cardText });
    await draft(operations.DRAFT_FORMAT, { code, systemPoints, deckSize: 10, copies: 10 });
    const { deckId } = await draft(operations.DRAFT_DECK, { format: code, entries: [{ code, count: 10 }] });
    await this.ask(admin, operations.PUBLISH);
    return { format: code, deckIds: [deckId] };
  }

  /** How many matches wait for the sweep. */
  due() {
    return this.database.value('SELECT count(*)::int FROM matches WHERE due_at <= now()');
  }

  atRest() {
    return until('the sweep', async () => (await this.due()) === 0, 50);
  }

  /** Writes a CPU profile of the server during `work`. It must have been started with `profile`. */
  async profiled(file, work) {
    const { child } = this.server;
    const tell = (message) => child.send(message) && once(child, 'message');
    await tell({});
    const result = await work();
    await tell({ saveAs: file });
    return result;
  }

  async #signIn(operation, username) {
    const { token, account } = await this.ask(null, operation, { input: { username, password: PASSWORD } });
    return { token, ...account.host };
  }
}
