import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { BUILT_SERVER } from '../../scripts/support/server-process.js';
import { until } from '../../scripts/support/until.js';
import type { Session } from '../../src/accounts/account.shapes.js';
import type { Match } from '../../src/matches/api/match.shapes.js';
import { CONCURRENCY, mapConcurrently } from '../support/concurrency.js';
import type { Contender } from '../support/contender.js';
import { cyclic } from '../support/cyclic.js';
import { Database } from '../support/database.js';
import type { HttpClient } from '../support/http-client.js';
import { startServer, type MeasuredServer, type Storage } from '../support/measured-server.js';
import { MatchDriver, type SignedInHost } from './match-driver.js';
import * as operations from './operations.js';
import type { ProfilerCommand } from './profiler.js';

const WITH_PROFILER = [...process.execArgv, `--import=${new URL('profiler.ts', import.meta.url).href}`];
/** Where the database cannot be asked, this long is left for the sweep, which runs once a second. */
const SWEEP_MS = 2000;

export const PASSWORD = randomUUID();

/** A format and its decks. Without a `format`, it is Standard. */
export interface PlayableFormat {
  readonly format?: string;
  readonly deckIds: string[];
}

interface StartOptions {
  readonly cached?: boolean;
  readonly profile?: boolean;
  /** Whose starter decks its matches are played with. */
  readonly set?: 'core' | 'second';
  readonly settings?: Record<string, string>;
  /** For a database in which they have signed up already. */
  readonly hosts?: SignedInHost[];
}

interface MatchOptions {
  readonly hosts?: SignedInHost[];
  /** More fields of the challenge. */
  readonly terms?: object;
}

/** The built server, used through its GraphQL API. */
export class Ours<Store extends Storage = Database> implements Contender<MatchDriver> {
  #matches = 0;

  static async start<Store extends Storage>(
    database: Store,
    { cached = true, profile = false, set = 'core', settings, hosts }: StartOptions = {},
  ): Promise<Ours<Store>> {
    const server = await startServer([...(profile ? WITH_PROFILER : []), BUILT_SERVER], database, {
      RATE_LIMITS: 'off',
      LOG_LEVEL: 'warn',
      ADMIN_PASSWORD: PASSWORD,
      ...(!cached && { MATCH_CACHE_SIZE: '0' }),
      ...settings,
    });
    const { http } = server;
    hosts ??= await mapConcurrently(2 * CONCURRENCY, (index) => signIn(http, operations.REGISTER, `host${index}`));
    const starterDecks = await http.graphql<{ id: string }[]>(operations.STARTER_DECKS);
    const deckIds = starterDecks.map(({ id }) => id);
    const secondSet = deckIds.splice(operations.CORE_STARTERS);
    return new Ours(server, database, hosts, { deckIds: set === 'core' ? deckIds : secondSet });
  }

  constructor(
    readonly server: MeasuredServer,
    readonly database: Store,
    readonly hosts: SignedInHost[],
    readonly standard: PlayableFormat,
  ) {}

  ask<Field>(host: SignedInHost, query: string, variables?: object): Promise<Field> {
    return this.server.http.graphql(query, variables, host.token);
  }

  signUp(username: string): Promise<SignedInHost> {
    return signIn(this.server.http, operations.REGISTER, username);
  }

  admin(): Promise<SignedInHost> {
    return signIn(this.server.http, operations.LOGIN, 'admin');
  }

  /** Takes the pairs of Hosts, and the pairings of decks, in turn. */
  async createMatch(
    { format, deckIds } = this.standard,
    { hosts = this.hosts, terms }: MatchOptions = {},
  ): Promise<MatchDriver> {
    const number = this.#matches++;
    const challenger = cyclic(hosts, 2 * number);
    const acceptor = cyclic(hosts, 2 * number + 1);

    const challenge = await this.ask<{ id: string }>(challenger, operations.CHALLENGE, {
      input: { deckId: cyclic(deckIds, number), opponent: acceptor.username, format, ...terms },
    });
    const { id, you } = await this.ask<Pick<Match, 'id' | 'you'>>(acceptor, operations.ACCEPT, {
      input: { challengeId: challenge.id, deckId: cyclic(deckIds, Math.floor(number / deckIds.length)) },
    });
    const [FIRST, SECOND] = you === 'FIRST' ? [acceptor, challenger] : [challenger, acceptor];
    return new MatchDriver(this.server.http, id, { FIRST, SECOND });
  }

  /** Publishes a format whose deck is ten copies of one Anti-Virus. */
  async publishFormat(
    code: string,
    { systemPoints, cardText }: { systemPoints: number; cardText: string },
  ): Promise<PlayableFormat> {
    const admin = await this.admin();
    const draft = <Field>(operation: string, input: object): Promise<Field> =>
      this.ask(admin, operation, { input: { name: code, ...input } });
    await draft(operations.DRAFT_CARD, { code, kind: 'ANTI_VIRUS', memory: 1, text: cardText });
    await draft(operations.DRAFT_FORMAT, { code, systemPoints, deckSize: 10, copies: 10 });
    const { deckId } = await draft<{ deckId: string }>(operations.DRAFT_DECK, {
      format: code,
      entries: [{ code, count: 10 }],
    });
    await this.ask(admin, operations.PUBLISH);
    return { format: code, deckIds: [deckId] };
  }

  async waitUntilIdle(): Promise<void> {
    const { database } = this;
    if (database instanceof Database) await until('the sweep', async () => (await dueIn(database)) === 0, 50);
    else await sleep(SWEEP_MS);
  }

  /** The server must have been started with `profile`. */
  async profiled<T>(file: string, work: () => Promise<T>): Promise<T> {
    await this.#sendToProfiler({});
    const result = await work();
    await this.#sendToProfiler({ saveAs: file });
    return result;
  }

  async #sendToProfiler(command: ProfilerCommand): Promise<void> {
    this.server.child.send(command);
    await once(this.server.child, 'message');
  }
}

/** How many matches wait for the sweep. */
export function dueIn(database: Database): Promise<number> {
  return database.value('SELECT count(*)::int FROM matches WHERE due_at <= now()');
}

async function signIn(http: HttpClient, operation: string, username: string): Promise<SignedInHost> {
  const { token, account } = await http.graphql<Session>(operation, { input: { username, password: PASSWORD } });
  return { token, ...account.host };
}
