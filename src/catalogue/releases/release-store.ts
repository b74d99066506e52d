import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Database, type Queryable } from '../../platform/database/database.js';
import type { CardRevision } from '../../platform/database/prisma.js';
import { notFound } from '../../platform/errors.js';
import { mapYielding } from '../../platform/map-yielding.js';
import { cardOf } from '../cards/released-card.js';
import { readFormat } from '../formats/stored-format.js';
import { Release, type ReleaseParts } from './release.js';

const MAX_CACHED_CARDS = 100_000;

const LATEST = { name: 'latest-release', text: 'SELECT max(number) AS number FROM releases' };

const REVISIONS = {
  name: 'revisions-of-release',
  text: `SELECT DISTINCT ON (code) id, code, name, kind, memory, text, sentences, flavour, retired, tags, rarity, artist,
           image_url AS "imageUrl", set_name AS "setName"
         FROM card_revisions WHERE release_number <= $1 ORDER BY code, release_number DESC`,
};

/** Loads published releases. They are immutable, so an LRU cache of them needs no invalidation. */
@Injectable()
export class ReleaseStore {
  private readonly cache = new LRUCache<number, Release>({
    maxSize: MAX_CACHED_CARDS,
    sizeCalculation: ({ cards }) => cards.length + 1,
  });
  private readonly loading = new Map<number, Promise<Release>>();

  constructor(private readonly database: Database) {}

  /** Asks the database each time, since another server may have published. */
  async current(db: Queryable = this.database): Promise<Release> {
    const [latest] = await db.query<{ number: number | null }>(LATEST, []);
    return this.byNumber(latest?.number ?? 0, db);
  }

  async byNumber(number: number, db: Queryable = this.database): Promise<Release> {
    const cached = this.cache.get(number);
    if (cached) return cached;
    // A transaction must not join a shared load, which may be waiting for the connection that the transaction holds.
    if (db !== this.database) return this.load(number, db);

    const loading = this.loading.get(number) ?? this.load(number, db).finally(() => this.loading.delete(number));
    this.loading.set(number, loading);
    return loading;
  }

  /** The release with this number or, without one, the current release. */
  byNumberOrCurrent(number: number | null | undefined): Promise<Release> {
    return typeof number === 'number' ? this.byNumber(number) : this.current();
  }

  private async load(number: number, db: Queryable): Promise<Release> {
    const row = await db.prisma.release.findUnique({ where: { number } });
    if (!row) throw notFound('release');
    const cards = await mapYielding(await db.query<CardRevision>(REVISIONS, [number]), cardOf);
    const release = new Release(number, { cards, ...partsOf(row) });
    this.cache.set(number, release);
    return release;
  }
}

/** Reads the JSON columns that a release and the draft share. */
export function partsOf({ formats, starterDecks, keywords }: Record<keyof ReleaseParts, unknown>): ReleaseParts {
  const parts = { formats, starterDecks, keywords } as ReleaseParts;
  return { ...parts, formats: parts.formats.map(readFormat) };
}
