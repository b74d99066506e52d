import { createHash } from 'node:crypto';

export class Random {
  #draws = 0;

  constructor(seed) {
    this.seed = seed;
  }

  /** From 0 up to, and not including, `limit`. */
  below(limit) {
    return createHash('sha256').update(`${this.seed} ${this.#draws++}`).digest().readUInt32BE() % limit;
  }

  oneIn(times) {
    return this.below(times) === 0;
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  pickTwo(items) {
    const first = this.below(items.length);
    return [items[first], this.pick(items.toSpliced(first, 1))];
  }

  /** A stream of its own, so that what runs concurrently does not change what another part draws. */
  fork() {
    return new Random(`${this.seed}/${this.#draws++}`);
  }
}
