import { Injectable, type OnModuleInit } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import { AccountDataRegistry } from '../accounts/lifecycle/account-data.registry.js';
import { deckProblemsIn } from '../catalogue/formats/deck-problems.js';
import type { Entry } from '../catalogue/formats/entry.shapes.js';
import { STANDARD } from '../catalogue/formats/format.shapes.js';
import type { Release } from '../catalogue/releases/release.js';
import { mapPage, newestFirst, type Page, type PageArgs } from '../platform/api/paging.js';
import { Database, type Queryable } from '../platform/database/database.js';
import type { Deck as DeckRow } from '../platform/database/prisma.js';
import { ApiError, notFound } from '../platform/errors.js';
import type { CardPool } from './card-pool.js';
import type { DeckList } from './deck-list.js';
import type { Deck, SaveDeckInput } from './deck.shapes.js';
import { illegalDeck } from './playable.js';
import { draftCardsProblem, needsDraft } from './unpublished.js';

export const MAX_DECKS = 200;

const LOCK_OWNER = {
  name: 'lock-deck-owner',
  text: 'SELECT id FROM accounts WHERE id = $1 AND closed_at IS NULL FOR NO KEY UPDATE',
};

export type SavedDeck = DeckList & { readonly id: string; readonly format: string; readonly version?: number };

@Injectable()
export class DecksService implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly accountData: AccountDataRegistry,
  ) {}

  onModuleInit(): void {
    this.accountData.onExport({ order: 40, read: async ({ id }) => ({ decks: await this.allOf(id) }) });
    this.accountData.onClose({ phase: 'erase', order: 40, run: ({ id }, tx) => this.deleteAllOf(id, tx) });
  }

  /** The list of one of the Host's decks, or of a starter deck. */
  async listFor(
    hostId: string | undefined,
    deckId: string,
    release: Release,
    db: Queryable = this.database,
  ): Promise<DeckList> {
    const deck = await this.find(hostId, deckId, release, db);
    if (!deck) throw notFound('deck among yours and the starter decks');
    return { name: deck.name, entries: deck.entries };
  }

  /** `listFor`, for a new match. It refuses draft cards in an ordinary one, without naming them. */
  async listToPlay(hostId: string, deckId: string, pool: CardPool, db: Queryable = this.database): Promise<DeckList> {
    const list = await this.listFor(hostId, deckId, pool.catalogue, db);
    const problem = !pool.isDraft && draftCardsProblem(list, pool.release);
    if (problem) throw illegalDeck([problem]);
    return list;
  }

  async read(hostId: string | undefined, deckId: string, pool: CardPool): Promise<Deck | null> {
    const deck = await this.find(hostId, deckId, pool.catalogue, this.database);
    return deck && toDeck(deck, pool);
  }

  starters(pool: CardPool): Deck[] {
    return pool.catalogue.starterDecks.map((deck) => toDeck(deck, pool));
  }

  async page(ownerId: string, args: PageArgs, pool: CardPool): Promise<Page<Deck>> {
    const rows = await newestFirst(args, (page) =>
      this.database.prisma.deck.findMany({ ...page, where: { ...page.where, ownerId } }),
    );
    return mapPage(rows, (row) => toDeck(toSavedDeck(row), pool));
  }

  async save(ownerId: string, deck: SaveDeckInput, pool: CardPool): Promise<Deck> {
    pool.catalogue.requireCards(deck.entries);
    pool.catalogue.requireFormat(deck.format ?? STANDARD);
    const row = await this.database.transaction(async (tx) => {
      const [owner] = await tx.query(LOCK_OWNER, [ownerId]);
      if (!owner) throw notFound('account');
      const { id, creationKey } = deck;
      const sought = id ? { id } : creationKey ? { creationKey } : null;
      const stored = sought && (await tx.prisma.deck.findFirst({ where: { ownerId, ...sought } }));
      if (id && !stored) throw notFound('deck of yours');
      return stored ? this.replace(stored, deck, tx) : this.create(ownerId, deck, tx);
    });
    return toDeck(toSavedDeck(row), pool);
  }

  async delete(ownerId: string, id: string): Promise<true> {
    const { count } = await this.database.prisma.deck.deleteMany({ where: { id, ownerId } });
    if (count === 0) throw notFound('deck of yours');
    return true;
  }

  /** Every deck of a Host, oldest first. */
  async allOf(ownerId: string, db: Queryable = this.database): Promise<SavedDeck[]> {
    return (await db.prisma.deck.findMany({ where: { ownerId }, orderBy: { id: 'asc' } })).map(toSavedDeck);
  }

  /** For closing an account. Call it once the account's row is marked closed, after which no deck can be added. */
  async deleteAllOf(ownerId: string, tx: Queryable): Promise<void> {
    await tx.prisma.deck.deleteMany({ where: { ownerId } });
  }

  private async find(
    ownerId: string | undefined,
    id: string,
    release: Release,
    db: Queryable,
  ): Promise<SavedDeck | null> {
    const starter = release.starterDeck(id);
    if (starter || !ownerId) return starter ?? null;
    const row = await db.prisma.deck.findUnique({ where: { id, ownerId } });
    return row && toSavedDeck(row);
  }

  private async create(
    ownerId: string,
    { name, format, entries, creationKey }: SaveDeckInput,
    tx: Queryable,
  ): Promise<DeckRow> {
    if ((await tx.prisma.deck.count({ where: { ownerId } })) >= MAX_DECKS) {
      throw new ApiError('LIMIT_REACHED', `A Host may keep at most ${MAX_DECKS} decks. Delete one first.`);
    }
    return tx.prisma.deck.create({ data: { ownerId, name, format: format ?? STANDARD, entries, creationKey } });
  }

  /** A save that changes nothing, such as a retry, succeeds at any version. */
  private async replace(
    stored: DeckRow,
    { name, format, entries, version }: SaveDeckInput,
    tx: Queryable,
  ): Promise<DeckRow> {
    const content = { name, format: format ?? stored.format, entries };
    if (isDeepStrictEqual({ ...stored, ...content }, { ...stored })) return stored;
    if ((version ?? stored.version) !== stored.version) {
      throw new ApiError('CONFLICT', `${stored.name} has been changed elsewhere. Read it again before you change it.`);
    }
    const data = { ...content, version: stored.version + 1 };
    const [row] = await tx.prisma.deck.updateManyAndReturn({ where: { id: stored.id }, data });
    if (!row) throw notFound('deck of yours');
    return row;
  }
}

function toSavedDeck({ id, name, format, version, entries }: DeckRow): SavedDeck {
  return { id, name, format, version, entries: entries as Entry[] };
}

function toDeck(deck: SavedDeck, { release, catalogue, isDraft }: CardPool): Deck {
  const withheld = !isDraft && draftCardsProblem(deck, release);
  return {
    ...deck,
    version: deck.version ?? 0,
    starter: catalogue.starterDeck(deck.id) !== undefined,
    draft: needsDraft(deck, release),
    entries: catalogue.deckOf(deck.entries),
    problems: withheld ? [withheld] : deckProblemsIn(deck, catalogue, deck.format),
  };
}
