import { Injectable, type OnModuleInit } from '@nestjs/common';
import { lockAccount } from '../../accounts/account-lock.js';
import type { Host } from '../../accounts/account.shapes.js';
import { AuditLogWriter } from '../../accounts/audit-log-writer.js';
import { HOST_FIELDS, usernameKey } from '../../accounts/hosts.service.js';
import { AccountDataRegistry } from '../../accounts/lifecycle/account-data.registry.js';
import { deckProblemsIn, summarise } from '../../catalogue/formats/deck-problems.js';
import type { Entry } from '../../catalogue/formats/entry.shapes.js';
import { ReleaseStore } from '../../catalogue/releases/release-store.js';
import type { Release } from '../../catalogue/releases/release.js';
import { CardPools } from '../../decks/card-pool.js';
import type { Deck } from '../../decks/deck.shapes.js';
import { DecksService } from '../../decks/decks.service.js';
import { needsDraft } from '../../decks/unpublished.js';
import { DeckResults } from '../../matches/records/deck-results.js';
import { mapPage, newestFirst, type Page } from '../../platform/api/paging.js';
import { Database } from '../../platform/database/database.js';
import { asJson } from '../../platform/database/json.js';
import type { Prisma } from '../../platform/database/prisma.js';
import { ApiError, notFound } from '../../platform/errors.js';
import { Time } from '../../platform/time/time.js';
import type { DeckRecord, ShareDeckInput, SharedDeck, SharedDecksArgs } from './shared-deck.shapes.js';

const WITH_OWNER = { deck: { select: { owner: { select: HOST_FIELDS } } } } as const;
type Row = Prisma.SharedDeckGetPayload<{ include: typeof WITH_OWNER }>;

/** Decks that their owners show to others. One goes with its deck, and is hidden while its owner is suspended. */
@Injectable()
export class SharedDecksService implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly decks: DecksService,
    private readonly pools: CardPools,
    private readonly releases: ReleaseStore,
    private readonly results: DeckResults,
    private readonly audit: AuditLogWriter,
    private readonly accountData: AccountDataRegistry,
    private readonly time: Time,
  ) {}

  onModuleInit(): void {
    this.accountData.onExport({
      order: 45,
      read: async ({ id: ownerId }) => ({
        sharedDecks: await this.database.prisma.sharedDeck.findMany({
          where: { deck: { ownerId } },
          orderBy: { id: 'asc' },
        }),
      }),
    });
  }

  find(id: string): Promise<SharedDeck | null> {
    return this.findWhere({ id, deck: { owner: { suspendedAt: null } } });
  }

  /** How one of a Host's own decks is shared, if it is. */
  ofDeck({ id: ownerId }: Host, deckId: string): Promise<SharedDeck | null> {
    return this.findWhere({ deckId, deck: { ownerId } });
  }

  async page(viewer: Host | null, { format, card, owner, ...args }: SharedDecksArgs): Promise<Page<SharedDeck>> {
    const ownedBy = {
      suspendedAt: null,
      ...(owner && { usernameKey: usernameKey(owner) }),
      ...(viewer && { blocksReceived: { none: { blockerId: viewer.id } } }),
    };
    const filter = {
      listed: true,
      deck: { owner: ownedBy },
      ...(format && { format }),
      ...(card && { entries: { array_contains: [{ code: card }] } }),
    };
    const rows = await newestFirst(args, (page) =>
      this.database.prisma.sharedDeck.findMany({ ...page, where: { ...page.where, ...filter }, include: WITH_OWNER }),
    );
    const release = await this.releases.current();
    return mapPage(rows, (row) => toSharedDeck(row, release));
  }

  async recordOf(id: string): Promise<DeckRecord | null> {
    const shared = await this.find(id);
    return shared?.showsRecord ? this.results.of(shared.owner.id, entriesOf(shared)) : null;
  }

  async share(owner: Host, { deckId, description, listed, showsRecord }: ShareDeckInput): Promise<SharedDeck> {
    const release = await this.releases.current();
    const row = await this.database.transaction(async (tx) => {
      await lockAccount(owner.id, tx);
      const deck = await tx.prisma.deck.findUnique({ where: { id: deckId, ownerId: owner.id } });
      if (deck === null) throw notFound('deck of yours');
      const { name, format } = deck;
      const entries = deck.entries as Entry[];
      if (needsDraft({ format, entries }, release)) {
        throw new ApiError(
          'CONFLICT',
          'A deck with unpublished cards, or for an unpublished format, cannot be shared.',
        );
      }
      const before = await tx.prisma.sharedDeck.findUnique({ where: { deckId } });
      const data = {
        ...{ name, format, entries: asJson(entries), sharedAt: this.time.now() },
        description: description ?? before?.description ?? '',
        listed: listed ?? before?.listed ?? false,
        showsRecord: showsRecord ?? before?.showsRecord ?? false,
      };
      const problems = data.listed ? deckProblemsIn({ entries }, release, format) : [];
      if (problems.length > 0) {
        throw new ApiError(
          'CONFLICT',
          `Only a legal deck can be listed; any can be shared by link. ${summarise(problems)}`,
        );
      }
      const create = { deckId, ...data };
      return tx.prisma.sharedDeck.upsert({ where: { deckId }, create, update: data, include: WITH_OWNER });
    });
    return toSharedDeck(row, release);
  }

  async unshare({ id: ownerId }: Host, deckId: string): Promise<true> {
    await this.database.prisma.sharedDeck.deleteMany({ where: { deckId, deck: { ownerId } } });
    return true;
  }

  async copy(host: Host, id: string, creationKey?: string | null): Promise<Deck> {
    const shared = await this.find(id);
    if (shared === null) throw notFound('shared deck');
    const input = { name: shared.name, format: shared.format, entries: entriesOf(shared), creationKey };
    return this.decks.save(host.id, input, await this.pools.published());
  }

  /** A moderator's removal. The owner keeps their deck. */
  remove(moderator: Host, id: string): Promise<true> {
    return this.database.transaction(async (tx) => {
      const row = await tx.prisma.sharedDeck.findUnique({ where: { id }, include: WITH_OWNER });
      const { count } = await tx.prisma.sharedDeck.deleteMany({ where: { id } });
      if (row === null || count === 0) throw notFound('shared deck');
      const event = { act: 'SHARED_DECK_REMOVED', subject: row.deck.owner.id, text: 'Removed a shared deck.' };
      await this.audit.record(moderator, event, tx);
      return true as const;
    });
  }

  private async findWhere(where: Prisma.SharedDeckWhereUniqueInput): Promise<SharedDeck | null> {
    const row = await this.database.prisma.sharedDeck.findUnique({ where, include: WITH_OWNER });
    return row && toSharedDeck(row, await this.releases.current());
  }
}

function toSharedDeck(row: Row, release: Release): SharedDeck {
  const { id, name, description, format, listed, showsRecord, sharedAt } = row;
  const entries = row.entries as Entry[];
  return {
    ...{ id, owner: row.deck.owner, name, description, format, listed, showsRecord, sharedAt },
    entries: release.deckOf(entries),
    problems: deckProblemsIn({ entries }, release, format),
  };
}

function entriesOf({ entries }: SharedDeck): Entry[] {
  return entries.map(({ card, count }) => ({ code: card.code, count }));
}
