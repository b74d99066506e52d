import { opponentOf } from '../../src/engine/index.js';
import type { Match } from '../../src/matches/api/match.shapes.js';
import { required } from '../support/required.js';
import type { Caller } from './api.js';
import { WORKSHOP, WORKSHOP_ENTRIES } from './cards.js';
import { Duel } from './duel.js';
import type { Manifest } from './layout.js';

interface Player {
  readonly host: Caller;
  readonly deckId: string;
}

/** Starts matches for two Hosts, who each have a deck of the written cards. */
export class Lobby {
  readonly duels: Duel[] = [];

  static async open(challenger: Caller, acceptor: Caller): Promise<Lobby> {
    const [starter] = await challenger.get<{ id: string }[]>('/starter-decks');
    return new Lobby(await withDeck(challenger), await withDeck(acceptor), required(starter, 'a starter deck').id);
  }

  private constructor(
    private readonly challenger: Player,
    private readonly acceptor: Player,
    private readonly starterDeckId: string,
  ) {}

  /** A public, unrated match in the Workshop format, unless `terms` say otherwise. */
  async start(terms: object = {}): Promise<Duel> {
    const { challenger, acceptor } = this;
    const { id } = await challenger.host.post('/challenges', {
      deckId: challenger.deckId,
      opponent: acceptor.host.username,
      format: WORKSHOP.code,
      public: true,
      ...terms,
    });
    const acceptance = { deckId: acceptor.deckId, nonce: 'über 9000' };
    return this.seat(await acceptor.host.post(`/challenges/${id}/accept`, acceptance), acceptor.host, challenger.host);
  }

  /** A match in Standard, with starter decks. */
  async challengeBot(): Promise<Duel> {
    const { host } = this.challenger;
    const challenge = { deckId: this.starterDeckId, opponent: 'bot', public: true };
    const { matchId } = await host.post<{ matchId: string }>('/challenges', challenge);
    return this.seat(await host.get(`/matches/${matchId}`), host);
  }

  /** Leaves two challenges open in Standard: one to the acceptor by name, and a listed one that `anyone` may take. */
  async leaveChallenges(anyone: Caller): Promise<Manifest['openChallenges']> {
    const deckId = this.starterDeckId;
    const opponent = this.acceptor.host.username;
    const named = await this.challenger.host.post('/challenges', { deckId, opponent, rated: true });
    const listed = await this.challenger.host.post('/challenges', { deckId, listed: true });
    return [
      { id: named.id, acceptor: opponent },
      { id: listed.id, acceptor: anyone.username },
    ];
  }

  private seat({ id, you }: Match, host: Caller, opponent?: Caller): Duel {
    const seat = required(you, 'a seat');
    const duel = new Duel(id, { [seat]: host, [opponentOf(seat)]: opponent });
    this.duels.push(duel);
    return duel;
  }
}

async function withDeck(host: Caller): Promise<Player> {
  const deck = { name: `${host.username}’s “Workshop”`, format: WORKSHOP.code, entries: WORKSHOP_ENTRIES };
  return { host, deckId: (await host.post('/decks', deck)).id };
}
