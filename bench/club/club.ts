import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import sharp from 'sharp';
import WebSocket from 'ws';
import { requestJson } from '../../scripts/support/request-json.js';
import { required } from '../../scripts/support/required.js';
import { simpleActions } from '../../scripts/support/simple-actions.js';
import { until } from '../../scripts/support/until.js';
import type { Session } from '../../src/accounts/account.shapes.js';
import type { MatchWithTable } from '../../src/matches/api/match.shapes.js';
import { mapConcurrently } from '../support/concurrency.js';
import { timed } from '../support/timed.js';

export const PASSWORD = 'only for this run';

/** Far more than a club makes by post. */
const MOVE_EVERY_MS = 50;
const MOVES_AGAINST_THE_BOT = 20;
const FOLLOW = 'subscription ($id: ID!) { matchUpdated(matchId: $id) { version sides { hand { card { name } } } } }';

interface Pairing {
  readonly id: string;
  readonly hosts: readonly [Session, Session];
}

/** Hosts who each challenge the next two, and follow one of their matches over a socket. */
export class Club {
  private admin: Session | undefined;
  private hosts: Session[] = [];
  private decks: { id: string }[] = [];
  private pairings: Pairing[] = [];
  private moves = 0;

  private constructor(private readonly url: string) {}

  static async found(url: string, size: number): Promise<Club> {
    const club = new Club(url);
    club.admin = await club.call('POST', '/sessions', undefined, { username: 'admin', password: PASSWORD });
    club.decks = await club.graphql('{ starterDecks { id } }');
    club.hosts = await mapConcurrently(size, (number) =>
      club.call('POST', '/accounts', undefined, { username: `host${number}`, password: PASSWORD }),
    );
    club.pairings = await mapConcurrently(2 * size, (number) => club.pair(number));
    for (const pairing of club.pairings.slice(0, size)) club.follow(pairing);
    return club;
  }

  /** Moves in one match after another until `work` is done. Returns how long each took, with the reading before it. */
  async playDuring(work: Promise<unknown>): Promise<number[]> {
    const waits: number[] = [];
    const done = work.then(() => true);
    do {
      const { id, hosts } = pick(this.pairings, this.moves++);
      waits.push(await timed(async () => (await this.moveIfAsked(id, hosts[0])) || this.moveIfAsked(id, hosts[1])));
    } while (!(await Promise.race([done, sleep(MOVE_EVERY_MS, false)])));
    return waits;
  }

  async useRareParts(): Promise<void> {
    for (const path of ['/graphql-ide', '/api/v1/docs', '/api/v1/openapi.json', '/api/v1/admin/cards.xlsx']) {
      await this.fetchAsAdmin(path);
    }
    const photograph = sharp({ create: { width: 4000, height: 3000, channels: 3, background: 'teal' } });
    await this.fetchAsAdmin('/api/v1/admin/art', await photograph.jpeg().toBuffer());
  }

  async playHardBot(): Promise<void> {
    const host = pick(this.hosts, 0);
    const terms = { deckId: pick(this.decks, 0).id, opponent: 'bot', botLevel: 'HARD' };
    const { matchId } = await this.call<{ matchId: string }>('POST', '/challenges', host, terms);
    for (let moves = 0; moves < MOVES_AGAINST_THE_BOT; moves++) {
      await until('the bot to move', () => this.moveIfAsked(matchId, host), 100);
    }
  }

  async runPlaytest(): Promise<void> {
    const input = { decks: this.decks.slice(0, 4), matches: 100 };
    const start = 'mutation ($input: PlaytestInput!) { startPlaytest(input: $input) { id } }';
    const { id } = await this.graphql<{ id: string }>(start, { input });
    const read = (): Promise<{ status: string }> =>
      this.graphql('query ($id: ID!) { playtest(id: $id) { status } }', { id });
    await until('the playtest', async () => (await read()).status === 'FINISHED', 500);
  }

  private async pair(number: number): Promise<Pairing> {
    const challenger = pick(this.hosts, number);
    const acceptor = pick(this.hosts, number + 1 + Math.floor(number / this.hosts.length));
    const terms = { deckId: pick(this.decks, number).id, opponent: acceptor.account.host.username, rated: true };
    const challenge = await this.call<{ id: string }>('POST', '/challenges', challenger, terms);
    const deckId = pick(this.decks, number + 1).id;
    const { id } = await this.call<{ id: string }>('POST', `/challenges/${challenge.id}/accept`, acceptor, { deckId });
    return { id, hosts: [challenger, acceptor] };
  }

  private follow({ id, hosts: [{ token }] }: Pairing): void {
    const client = createClient({
      url: `${this.url.replace('http', 'ws')}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams: { authorization: `Bearer ${token}` },
    });
    const ignore = (): void => undefined;
    const error = (cause: unknown): never => {
      throw new Error(`A subscription failed: ${JSON.stringify(cause)}`);
    };
    client.subscribe({ query: FOLLOW, variables: { id } }, { next: ignore, complete: ignore, error });
  }

  /** Returns false if the match waits for the other Host. */
  private async moveIfAsked(id: string, host: Session): Promise<boolean> {
    const { version, you, awaiting, prompt } = await this.call<MatchWithTable>('GET', `/matches/${id}`, host);
    if (awaiting !== you || !prompt?.options) return awaiting === null;
    await this.call('POST', `/matches/${id}/actions`, host, { version, action: simpleActions(prompt.options)[0] });
    return true;
  }

  private async call<Answer>(method: string, path: string, by?: Session, body?: object): Promise<Answer> {
    const answer = await requestJson(method, `${this.url}/api/v1${path}`, { token: by?.token, body });
    if (answer.status >= 400) throw new Error(`${path} answered ${JSON.stringify(answer.body)}`);
    return answer.body as Answer;
  }

  private async graphql<Field>(query: string, variables?: object): Promise<Field> {
    const options = { token: this.admin?.token, body: { query, variables } };
    const { body } = await requestJson('POST', `${this.url}/graphql`, options);
    const { data, errors } = body as { data: object; errors?: unknown };
    if (errors) throw new Error(`${query} answered ${JSON.stringify(errors)}`);
    return Object.values(data)[0] as Field;
  }

  private async fetchAsAdmin(path: string, picture?: Buffer): Promise<void> {
    const headers = { authorization: `Bearer ${this.admin?.token ?? ''}`, 'content-type': 'image/jpeg' };
    const answer = await fetch(this.url + path, { method: picture ? 'POST' : 'GET', headers, body: picture });
    await answer.arrayBuffer();
    if (!answer.ok) throw new Error(`${path} answered ${answer.status}.`);
  }
}

function pick<T>(items: T[], number: number): T {
  return required(items[number % items.length], 'a list that is not empty');
}
