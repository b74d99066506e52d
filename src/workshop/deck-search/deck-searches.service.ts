import { Injectable } from '@nestjs/common';
import { randomBytes } from 'node:crypto';
import type { Host } from '../../accounts/account.shapes.js';
import { AuditLogWriter } from '../../accounts/audit-log-writer.js';
import type { Caller } from '../../accounts/auth/caller.js';
import { HOST_FIELDS } from '../../accounts/hosts.service.js';
import { DraftStore } from '../../catalogue/draft/draft-store.js';
import type { Draft } from '../../catalogue/draft/draft.js';
import { copiesAllowed, deckProblemsIn } from '../../catalogue/formats/deck-problems.js';
import { type Format, STANDARD } from '../../catalogue/formats/format.shapes.js';
import { mapPage, newestFirst, type Page, type PageArgs } from '../../platform/api/paging.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { asJson } from '../../platform/database/json.js';
import type { Prisma } from '../../platform/database/prisma.js';
import { ApiError, notFound } from '../../platform/errors.js';
import { Time } from '../../platform/time/time.js';
import { DeckFreezer, frozenCard } from '../deck-freezer.js';
import { deckNames, toPlaytestDeck } from '../frozen-decks.js';
import { MAX_DECKS, type PlaytestDeckInput } from '../workshop.shapes.js';
import { DeckSearchRunner } from './deck-search-runner.js';
import { DEFAULT_SEARCH_SECONDS, type DeckSearch, type DeckSearchInput } from './deck-search.shapes.js';
import { type SearchPlan, stageAt } from './evolution.js';

const UNFINISHED_LIMIT = { max: 5, message: '5 deck searches are queued or running. Wait, or cancel one.' };
const MAX_POOL = 1000;
/** Each copy that a deck could hold is ranked for every match, on the thread that serves requests. */
const MAX_COPIES_IN_POOL = 3 * MAX_POOL;

const LISTED_FIELDS = {
  omit: { frozen: true, checkpoint: true },
  include: { author: { select: HOST_FIELDS } },
} as const;

@Injectable()
export class DeckSearchesService {
  constructor(
    private readonly database: Database,
    private readonly drafts: DraftStore,
    private readonly freezer: DeckFreezer,
    private readonly runner: DeckSearchRunner,
    private readonly auditLog: AuditLogWriter,
    private readonly time: Time,
  ) {}

  async start(author: Caller, input: DeckSearchInput): Promise<DeckSearch> {
    const draft = await this.drafts.read();
    const format = draft.next.requireFormat(input.format ?? STANDARD);
    const field = await this.freezer.freeze(author, input.field ?? starterField(draft, format), draft, format);
    const { systemPoints, firstSeatHandicap, deckSize } = format;
    const seed = randomBytes(6).toString('hex');
    const plan: SearchPlan = { ...poolOf(draft, format), field, systemPoints, firstSeatHandicap, deckSize, seed };
    const data = {
      authorId: author.id,
      format: format.code,
      field: field.map(toPlaytestDeck),
      frozen: asJson(plan),
      seconds: input.seconds ?? DEFAULT_SEARCH_SECONDS,
      createdAt: this.time.now(),
    };

    return this.database.transaction(async (tx) => {
      await this.runner.requireRoom(UNFINISHED_LIMIT, tx);
      const row = await tx.prisma.deckSearch.create({ data, ...LISTED_FIELDS });
      await this.runner.queue(row.id, tx);
      await this.auditLog.record(
        author,
        { act: 'DECK_SEARCH_STARTED', subject: row.id, text: `Started a deck search against ${deckNames(field)}.` },
        tx,
      );
      return toDeckSearch(row);
    });
  }

  cancel(actor: Host, id: string): Promise<DeckSearch> {
    return this.database.transaction(async (tx) => {
      const cancelled = await this.runner.cancel(id, tx);
      const search = await this.find(id, tx);
      if (search === null) throw notFound('deck search');
      if (search.status !== 'CANCELLED') throw new ApiError('CONFLICT', 'The search has already ended.');
      const act = {
        act: 'DECK_SEARCH_CANCELLED',
        subject: id,
        text: `Cancelled a deck search against ${deckNames(search.field)}.`,
      };
      if (cancelled) await this.auditLog.record(actor, act, tx);
      return search;
    });
  }

  async find(id: string, db: Queryable = this.database): Promise<DeckSearch | null> {
    const row = await db.prisma.deckSearch.findUnique({ where: { id }, ...LISTED_FIELDS });
    return row && toDeckSearch(row);
  }

  async page(args: PageArgs): Promise<Page<DeckSearch>> {
    const rows = await newestFirst(args, (page) =>
      this.database.prisma.deckSearch.findMany({ ...page, ...LISTED_FIELDS }),
    );
    return mapPage(rows, toDeckSearch);
  }
}

function starterField({ next }: Draft, format: Format): PlaytestDeckInput[] {
  const legal = next.starterDecks.filter((deck) => deckProblemsIn(deck, next, format.code).length === 0);
  if (legal.length > 0) return legal.slice(0, MAX_DECKS).map(({ id }) => ({ id }));
  throw new ApiError('BAD_USER_INPUT', `No starter deck is legal in ${format.name}. Name the decks to beat.`);
}

/** A legal deck of the field proves that the pool can fill one. */
function poolOf(draft: Draft, format: Format): Pick<SearchPlan, 'pool' | 'limits'> {
  const cards = draft.next.cards.filter((card) => copiesAllowed(card, format) > 0);
  if (cards.length > MAX_POOL) {
    const message = `${format.name} allows ${cards.length} cards, and a search takes at most ${MAX_POOL}. Draft a format of fewer sets.`;
    throw new ApiError('BAD_USER_INPUT', message);
  }
  const most = Math.min(format.deckSize, Math.floor(MAX_COPIES_IN_POOL / cards.length));
  return {
    pool: cards.map((card) => frozenCard(card, draft)),
    limits: cards.map((card) => Math.min(most, copiesAllowed(card, format))),
  };
}

function toDeckSearch(row: Prisma.DeckSearchGetPayload<typeof LISTED_FIELDS>): DeckSearch {
  const json = { field: row.field as DeckSearch['field'], decks: row.decks as DeckSearch['decks'] };
  return { ...row, ...json, stage: stageAt(row.secondsSpent / row.seconds) };
}
