import { Injectable } from '@nestjs/common';
import { Database, type Queryable } from '../../platform/database/database.js';
import type { CardRevision } from '../../platform/database/prisma.js';
import { notFound } from '../../platform/errors.js';
import { mapYielding } from '../../platform/map-yielding.js';
import { allPages } from '../../platform/pacing/all-pages.js';
import { FairQueue } from '../../platform/pacing/fair-queue.js';
import { giveWay } from '../../platform/pacing/give-way.js';
import { cardOf } from '../cards/released-card.js';
import { readFormat } from '../formats/stored-format.js';
import { ReleaseCache } from './release-cache.js';
import { Release, type ReleasedCard, type ReleaseParts } from './release.js';

const CARDS_PER_STATEMENT = 250;

const LATEST = { name: 'latest-release', text: 'SELECT max(number) AS number FROM releases' };

/** Each card that was revised after release $2 and up to release $3, as it is in release $1, which may not have it. */
const REVISED_CARDS = {
  name: 'revised-cards',
  text: `
    SELECT revised.code, id, name, kind, memory, text, sentences, flavour, retired, tags, rarity, artist,
      image_url AS "imageUrl", set_name AS "setName"
    FROM (
      SELECT DISTINCT code FROM card_revisions WHERE release_number > $2 AND release_number <= $3 AND code > $4
      ORDER BY code LIMIT ${CARDS_PER_STATEMENT}
    ) revised LEFT JOIN LATERAL (
      SELECT * FROM card_revisions WHERE code = revised.code AND release_number <= $1 ORDER BY release_number DESC LIMIT 1
    ) latest ON true
    ORDER BY revised.code`,
};

type RevisedCard = CardRevision | { readonly id: null; readonly code: string };

/** Loads published releases. Each is made from the nearest one in memory, and shares with it the cards that are the same. */
@Injectable()
export class ReleaseStore {
  private readonly cache = new ReleaseCache();
  /** One at a time, so that each can start from the one before. */
  private readonly loads = new FairQueue({ atOnce: 1, perKey: 1 });

  constructor(private readonly database: Database) {}

  /** Asks the database each time, since another server may have published. */
  async current(db: Queryable = this.database): Promise<Release> {
    const [latest] = await db.query<{ number: number | null }>(LATEST, []);
    return this.byNumber(latest?.number ?? 0, db);
  }

  async byNumber(number: number, db: Queryable = this.database): Promise<Release> {
    const cached = this.cache.get(number);
    if (cached) return cached;
    // A transaction must not queue behind a load that may be waiting for the connection that the transaction holds.
    if (db !== this.database) return this.load(number, db);
    return this.loads.run(number, async () => this.cache.get(number) ?? this.load(number, db));
  }

  /** The release with this number or, without one, the current release. */
  byNumberOrCurrent(number: number | null | undefined): Promise<Release> {
    return typeof number === 'number' ? this.byNumber(number) : this.current();
  }

  private async load(number: number, db: Queryable): Promise<Release> {
    const row = await db.prisma.release.findUnique({ where: { number } });
    if (!row) throw notFound('release');
    const cards = await cardsOf(number, this.cache.nearestTo(number), db);
    await giveWay();
    const release = new Release(number, { cards, ...partsOf(row) });
    this.cache.add(release);
    return release;
  }
}

/** Reads only the cards that differ from those of `known`, which may be an earlier release or a later one. */
async function cardsOf(number: number, known: Release | undefined, db: Queryable): Promise<ReleasedCard[]> {
  const cards = new Map(known?.cards.map((card) => [card.code, card]));
  const between = [number, known?.number ?? 0].sort((a, b) => a - b);
  const revisions = await allPages(CARDS_PER_STATEMENT, (last?: RevisedCard) =>
    db.query<RevisedCard>(REVISED_CARDS, [number, ...between, last?.code ?? '']),
  );
  await mapYielding(revisions, (revised) =>
    revised.id === null ? cards.delete(revised.code) : cards.set(revised.code, cardOf(revised)),
  );
  return [...cards.values()];
}

/** Reads the JSON columns that a release and the draft share. */
export function partsOf({ formats, starterDecks, keywords }: Record<keyof ReleaseParts, unknown>): ReleaseParts {
  const parts = { formats, starterDecks, keywords } as ReleaseParts;
  return { ...parts, formats: parts.formats.map(readFormat) };
}
