import { chooseAction } from './choose-action.mjs';
import { OPEN, PLAY } from './operations.mjs';

/** A match, played from both seats. */
export class Duel {
  /** The latest answer, and null before the first. */
  #seen = null;
  sent = 0;

  /** `hosts` are by seat. */
  constructor(api, id, hosts) {
    Object.assign(this, { api, id, hosts });
  }

  get isOver() {
    return this.#seen?.awaiting === null;
  }

  async open(seat = 'FIRST') {
    this.#seen = await this.api.ask(this.hosts[seat], OPEN, { id: this.id });
  }

  /** Sends one action, after a hand-over fetching the table first. Returns how long the action took, in milliseconds. */
  async act() {
    if (this.#seen === null) await this.open();
    if (this.#seen.awaiting !== this.#seen.you) await this.open(this.#seen.awaiting);

    const { you, version } = this.#seen;
    const input = { matchId: this.id, version, action: chooseAction(this.#seen) };
    const start = performance.now();
    this.#seen = await this.api.ask(this.hosts[you], PLAY, { input });
    this.sent += 1;
    return performance.now() - start;
  }

  /** Plays to the end, or until `most` actions have been sent in all. */
  async play(most = Infinity) {
    while (!this.isOver && this.sent < most) await this.act();
    return this;
  }
}
