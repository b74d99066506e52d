import { until } from '../../scripts/support/until.js';
import { Client } from './client.js';
import { follow, overEventStream, overSocket } from './follower.js';
import { MatchDriver } from './match-driver.js';
import * as operations from './operations.js';
import { NOTICE_KINDS } from './receiver.js';
import { playTournament } from './tournament-driver.js';

const HOSTS = 10;
const SHORT_CLOCK = { initialSeconds: 2, incrementSeconds: 1, maxSeconds: 3 };

/** Each table plays one match after another, of up to `moves` actions. */
const TABLES = [
  ...Array(4).fill({ terms: { rated: true }, moves: 150 }),
  ...Array(2).fill({ terms: { rated: false }, moves: 150 }),
  { terms: { rated: true, clock: SHORT_CLOCK }, moves: 8 },
  { terms: { rated: false, clock: SHORT_CLOCK }, moves: 8 },
];

/** The Hosts who play on while things break. Faults set `atFullSpeed` and `racing`. */
export class Load {
  hosts = [];
  drivers = [];
  atFullSpeed = false;
  racing = false;
  ending = false;
  #tables = [];

  constructor(servers, report, random) {
    Object.assign(this, { servers, report, random, client: new Client(servers, report, random.fork()) });
  }

  async start(receiverUrl) {
    for (let number = 1; number <= HOSTS; number++) {
      const { token, account } = await this.client.get(null, operations.signUp(`host${number}`));
      const host = { ...account.host, token };
      await this.client.get(host, operations.createWebhook(`${receiverUrl}/${host.id}`, NOTICE_KINDS));
      this.hosts.push(host);
    }
    this.decks = await this.client.get(this.hosts[0], operations.starterDecks());
    this.report.count('tournament rounds', 0);
    const plays = [
      ...TABLES.map((table) => (random) => this.#playMatch(table, random)),
      (random) => playTournament(this, random),
    ];
    this.#tables = plays.map((play) => this.#keepPlaying(play, this.random.fork()));
  }

  /** Resolves when every match is over, and has been followed to its end. */
  async end() {
    this.ending = true;
    await Promise.all(this.#tables);
  }

  async #keepPlaying(play, random) {
    while (!this.ending) {
      await play(random.fork()).catch((error) => this.report.fail('A match broke down', error.message));
    }
  }

  async startMatch(terms, random) {
    const { client } = this;
    const [challenger, acceptor] = random.pickTwo(this.hosts);
    const input = { deckId: random.pick(this.decks).id, opponent: acceptor.username, ...terms };
    const challenge = await client.get(challenger, operations.createChallenge(input));
    const match = await client.get(acceptor, operations.acceptChallenge(challenge.id, random.pick(this.decks).id));
    const driver = new MatchDriver(this, random, match, challenger, acceptor, terms.clock === SHORT_CLOCK);
    this.drivers.push(driver);
    return driver;
  }

  async #playMatch({ terms, moves }, random) {
    const { client, servers, report } = this;
    const driver = await this.startMatch(terms, random);
    const host = driver.hosts.SECOND;

    const subscriptions = random.pickTwo([overSocket, overEventStream]);
    for (const [place, subscribe] of subscriptions.entries()) {
      const server = servers[place % servers.length];
      void follow(server, subscribe, host, driver.id, report).then((events) => driver.pushed.push(events));
    }

    await driver.play(random.below(moves));
    driver.events = (await client.get(host, operations.events(driver.id))).events.nodes;
    await until(`the end of ${driver.id} to be pushed`, () => driver.pushed.length === subscriptions.length);
  }
}
