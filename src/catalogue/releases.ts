import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Database, type Store } from '../platform/database/database.js';
import type { CardRevision } from '../platform/database/prisma.js';
import { notFound } from '../platform/errors.js';
import type { Format } from './format.shapes.js';
import { Release, type StarterDeck } from './release.js';
import { cardOf } from './released-card.js';
import { mapInSlices } from './slices.js';

const MOST_CARDS_KEPT = 100_000;

const LATEST = { name: 'latest-release', text: 'SELECT max(number) AS number FROM releases' };

const REVISIONS = {
  name: 'revisions-of-release',
  text: `SELECT DISTINCT ON (code) id, code, name, kind, memory, text, sentences, flavour, retired,
           image_url AS "imageUrl", set_name AS "setName"
         FROM card_revisions WHERE release_number <= $1 ORDER BY code, release_number DESC`,
};

/** Loads published releases. They are immutable, so an LRU cache of them needs no invalidation. */
@Injectable()
export class Releases {
  private readonly kept = new LRUCache<number, Release>({
    maxSize: MOST_CARDS_KEPT,
    sizeCalculation: ({ cards }) => cards.length + 1,
  });
  private readonly loading = new Map<number, Promise<Release>>();

  constructor(private readonly database: Database) {}

  /** Asks the database each time, since another server may have published. */
  async current(store: Store = this.database): Promise<Release> {
    const [latest] = await store.query<{ number: number | null }>(LATEST, []);
    return this.numbered(latest?.number ?? 0, store);
  }

  async numbered(number: number, store: Store = this.database): Promise<Release> {
    const kept = this.kept.get(number);
    if (kept) return kept;
    // A transaction must not join a shared load, which may be waiting for the connection that the transaction holds.
    if (store !== this.database) return this.load(number, store);

    const loading = this.loading.get(number) ?? this.load(number, store).finally(() => this.loading.delete(number));
    this.loading.set(number, loading);
    return loading;
  }

  /** The release with this number or, without one, the current release. */
  chosen(number: number | null | undefined): Promise<Release> {
    return typeof number === 'number' ? this.numbered(number) : this.current();
  }

  private async load(number: number, store: Store): Promise<Release> {
    const row = await store.prisma.release.findUnique({ where: { number } });
    if (!row) throw notFound('release');
    const cards = await mapInSlices(await store.query<CardRevision>(REVISIONS, [number]), cardOf);
    const release = new Release(number, { cards, ...formatsAndDecksOf(row) });
    this.kept.set(number, release);
    return release;
  }
}

/** Reads the JSON columns that a release and the draft share. */
export function formatsAndDecksOf(row: { formats: unknown; starterDecks: unknown }): {
  formats: Format[];
  starterDecks: StarterDeck[];
} {
  return { formats: row.formats as Format[], starterDecks: row.starterDecks as StarterDeck[] };
}
