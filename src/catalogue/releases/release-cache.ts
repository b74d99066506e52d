import { LRUCache } from 'lru-cache';
import type { Release, ReleasedCard } from './release.js';

/** A card takes a few kilobytes, however many releases share it. */
const MAX_CARDS = 100_000;
/** Each release also takes about 50 bytes to list a card. */
const MAX_LISTINGS = 1_000_000;

/** The releases that were used most recently. They are immutable, so nothing is ever invalidated. */
export class ReleaseCache {
  /** How many of the releases hold each card. */
  private readonly holders = new Map<ReleasedCard, number>();
  private readonly releases = new LRUCache<number, Release>({
    maxSize: MAX_LISTINGS,
    sizeCalculation: ({ cards }) => cards.length + 100,
    dispose: (release) => this.count(release, -1),
  });

  get(number: number): Release | undefined {
    return this.releases.get(number);
  }

  nearestTo(number: number): Release | undefined {
    const distance = (release: Release): number => Math.abs(release.number - number);
    return [...this.releases.values()].sort((a, b) => distance(a) - distance(b))[0];
  }

  add(release: Release): void {
    this.releases.set(release.number, release);
    this.count(release, 1);
    while (this.holders.size > MAX_CARDS) this.releases.pop();
  }

  private count({ cards }: Release, change: 1 | -1): void {
    for (const card of cards) {
      const holders = (this.holders.get(card) ?? 0) + change;
      if (holders > 0) this.holders.set(card, holders);
      else this.holders.delete(card);
    }
  }
}
