import { createHash } from 'node:crypto';

/** Like `Math.random`: at least 0 and less than 1. */
export type Random = () => number;

/** A quick, repeatable stream for simulations (a Weyl sequence through MurmurHash3's finaliser). Not for secrets. */
export function seededRandom(seed: number | string): Random {
  let state = typeof seed === 'number' ? seed : createHash('sha256').update(seed).digest().readInt32BE();
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** `items` must not be empty. */
export function oneOf<T>(items: readonly T[], random: Random): T {
  return items[Math.floor(random() * items.length)] as T;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(Math.floor(random() * left.length), 1));
}
