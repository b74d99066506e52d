import { Injectable, type OnModuleInit } from '@nestjs/common';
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
import type { Deck, DeckInput, SaveDeckInput } from './deck.shapes.js';
import { illegalDeck } from './playable.js';
import { draftCardsProblem, needsDraft } from './unpublished.js';

export const MAX_DECKS = 200;

const LOCK_OWNER = {
  name: 'lock-deck-owner',
  text: 'SELECT id FROM accounts WHERE id = $1 AND closed_at IS NULL FOR NO KEY UPDATE',
};

export type SavedDeck = DeckList & { readonly id: string; readonly format: string };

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

  async save(ownerId: string, { id, ...deck }: SaveDeckInput, pool: CardPool): Promise<Deck> {
    pool.catalogue.requireCards(deck.entries);
    pool.catalogue.requireFormat(deck.format ?? STANDARD);
    const row = await (id ? this.replace(ownerId, id, deck) : this.create(ownerId, deck));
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

  private create(ownerId: string, { name, format, entries }: DeckInput): Promise<DeckRow> {
    return this.database.transaction(async (tx) => {
      const [owner] = await tx.query(LOCK_OWNER, [ownerId]);
      if (!owner) throw notFound('account');
      if ((await tx.prisma.deck.count({ where: { ownerId } })) >= MAX_DECKS) {
        throw new ApiError('LIMIT_REACHED', `A Host may keep at most ${MAX_DECKS} decks. Delete one first.`);
      }
      return tx.prisma.deck.create({ data: { ownerId, name, format: format ?? STANDARD, entries } });
    });
  }

  private async replace(ownerId: string, id: string, { name, format, entries }: DeckInput): Promise<DeckRow> {
    const [row] = await this.database.prisma.deck.updateManyAndReturn({
      where: { id, ownerId },
      data: { name, format: format ?? undefined, entries },
    });
    if (!row) throw notFound('deck of yours');
    return row;
  }
}

function toSavedDeck({ id, name, format, entries }: DeckRow): SavedDeck {
  return { id, name, format, entries: entries as Entry[] };
}

function toDeck(deck: SavedDeck, { release, catalogue, isDraft }: CardPool): Deck {
  const withheld = !isDraft && draftCardsProblem(deck, release);
  return {
    ...deck,
    starter: catalogue.starterDeck(deck.id) !== undefined,
    draft: needsDraft(deck, release),
    entries: catalogue.deckOf(deck.entries),
    problems: withheld ? [withheld] : deckProblemsIn(deck, catalogue, deck.format),
  };
}
