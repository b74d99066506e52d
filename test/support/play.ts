import { simpleActions } from '../../scripts/support/simple-actions.js';
import type { Player } from './client.js';
import type { TestServer } from './server.js';

/** Playing matches over REST. A `match` is what `GET /matches/{id}` answers. */

export async function starterDeckId(host: Player, name = 'Swarm'): Promise<string> {
  const { starterDecks } = await host.graphql('{ starterDecks { id name } }');
  return starterDecks.find((deck) => deck.name === name).id;
}

export class Duel {
  constructor(
    readonly id: string,
    readonly first: Player,
    readonly second: Player,
  ) {}

  host(seat: string) {
    return seat === 'FIRST' ? this.first : this.second;
  }

  async seenBy(host: Pick<Player, 'get'>) {
    return (await host.get(`/matches/${this.id}`).expect(200)).body;
  }

  /** The match as whoever is asked sees it, or as FIRST does once it is over. */
  async asked() {
    const match = await this.seenBy(this.first);
    return match.awaiting === 'SECOND' ? this.seenBy(this.second) : match;
  }

  send(host: Player, version: number, action: object, orders?: object) {
    return host.post(`/matches/${this.id}/actions`, { version, action, orders });
  }

  /** Plays an action for whoever is asked, and gives their view of what follows. */
  async play(action: object, orders?: object) {
    const { you, version } = await this.asked();
    return (await this.send(this.host(you), version, action, orders).expect(200)).body;
  }

  /** Plays until the match, as whoever is asked sees it, is as wanted or over. */
  async playUntil(wanted: (match) => boolean, choose: (match) => object = eagerAction) {
    let match = await this.asked();
    while (match.awaiting && !wanted(match)) {
      match = (await this.send(this.host(match.you), match.version, choose(match)).expect(200)).body;
      if (match.awaiting && match.awaiting !== match.you) match = await this.seenBy(this.host(match.awaiting));
    }
    return match;
  }

  /** Plays until the other Host is asked. */
  async handOver() {
    const { awaiting } = await this.asked();
    return this.playUntil((match) => match.awaiting !== awaiting);
  }

  playOut() {
    return this.playUntil(() => false);
  }
}

interface DuelTerms {
  /** The challenger and the acceptor; new Hosts, unless given. */
  hosts?: Player[];
  /** Their decks; Swarm, unless given. */
  deckIds?: string[];
  [term: string]: unknown;
}

/** Any other property is sent with the challenge, such as `clock`, `rated` or `public`. */
export async function startDuel(server: TestServer, { hosts, deckIds, ...terms }: DuelTerms = {}) {
  const [challenger, acceptor] = hosts ?? [await server.signUp(), await server.signUp()];
  const [deckId, acceptorsDeckId = deckId] = deckIds ?? [await starterDeckId(challenger)];
  const challenge = await challenger.post('/challenges', { deckId, opponent: acceptor.username, ...terms }).expect(201);
  const { body } = await acceptor
    .post(`/challenges/${challenge.body.id}/accept`, { deckId: acceptorsDeckId })
    .expect(200);
  return body.you === 'FIRST' ? new Duel(body.id, acceptor, challenger) : new Duel(body.id, challenger, acceptor);
}

/** Uploads what fits, runs what costs nothing, attacks with everything and never blocks, so that a match is soon over. */
export function eagerAction({ prompt: { options } }): object {
  return simpleActions(options)[0];
}
