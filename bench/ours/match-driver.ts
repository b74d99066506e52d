import { required } from '../../scripts/support/required.js';
import type { Host } from '../../src/accounts/account.shapes.js';
import type { BySeat, Seat } from '../../src/engine/index.js';
import type { ContenderMatch } from '../support/contender.js';
import type { HttpClient } from '../support/http-client.js';
import { chooseAction } from './choose-action.js';
import { OPEN, PLAY, type SeenTable } from './operations.js';

export interface SignedInHost extends Host {
  readonly token: string;
}

/** Plays a match from both seats. */
export class MatchDriver implements ContenderMatch {
  /** The latest answer, and null before the first. */
  #seen: SeenTable | null = null;
  sent = 0;

  constructor(
    private readonly http: HttpClient,
    readonly id: string,
    readonly hosts: BySeat<SignedInHost>,
  ) {}

  get isOver(): boolean {
    return this.#seen?.awaiting === null;
  }

  /** That of the latest answer. */
  get version(): number {
    return this.#seen?.version ?? 0;
  }

  /** The seat whose table must be fetched before the next action, if any. */
  get seatToFetch(): Seat | null {
    if (this.#seen === null) return 'FIRST';
    return this.#seen.you === this.#seen.awaiting ? null : this.#seen.awaiting;
  }

  async open(seat: Seat = 'FIRST'): Promise<SeenTable> {
    return (this.#seen = await this.http.graphql<SeenTable>(OPEN, { id: this.id }, this.hosts[seat].token));
  }

  /** After a hand-over it fetches the table first, which is not timed. */
  async act(): Promise<number> {
    let seen = this.#seen ?? (await this.open());
    const seat = required(seen.awaiting, 'a running match');
    if (seen.you !== seat) seen = await this.open(seat);

    const input = { matchId: this.id, version: seen.version, action: chooseAction(seen) };
    const start = performance.now();
    this.#seen = await this.http.graphql<SeenTable>(PLAY, { input }, this.hosts[seat].token);
    this.sent += 1;
    return performance.now() - start;
  }

  /** Plays to the end, or until `maxActions` have been sent in all. */
  async play(maxActions = Infinity): Promise<this> {
    while (!this.isOver && this.sent < maxActions) await this.act();
    return this;
  }
}
