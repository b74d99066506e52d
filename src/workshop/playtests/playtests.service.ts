import { Injectable } from '@nestjs/common';
import { randomBytes } from 'node:crypto';
import type { Host } from '../../accounts/account.shapes.js';
import { AuditLogWriter } from '../../accounts/audit-log-writer.js';
import { whyForbidden } from '../../accounts/auth/access.js';
import type { Caller } from '../../accounts/auth/caller.js';
import { HOST_FIELDS } from '../../accounts/hosts.service.js';
import { DraftStore } from '../../catalogue/draft/draft-store.js';
import { STANDARD } from '../../catalogue/formats/format.shapes.js';
import type { Release } from '../../catalogue/releases/release.js';
import { DecksService } from '../../decks/decks.service.js';
import { requirePlayable } from '../../decks/playable.js';
import type { Card } from '../../engine/index.js';
import { mapPage, newestFirst, type Page, type PageArgs } from '../../platform/api/paging.js';
import { advisoryLock } from '../../platform/database/advisory-lock.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { asJson } from '../../platform/database/json.js';
import type { Prisma } from '../../platform/database/prisma.js';
import { ApiError, notFound } from '../../platform/errors.js';
import { Time } from '../../platform/time/time.js';
import { PlaytestRunner, UNFINISHED } from './playtest-runner.js';
import {
  DEFAULT_PLAYTEST_MATCHES,
  type Playtest,
  type PlaytestDeck,
  type PlaytestDeckInput,
  type PlaytestInput,
} from './playtest.shapes.js';
import type { NamedDeck } from './report.js';
import type { StoredDecks } from './stored-decks.js';

const MAX_UNFINISHED = 10;

const LISTED_FIELDS = { omit: { frozen: true }, include: { author: { select: HOST_FIELDS } } } as const;

@Injectable()
export class PlaytestsService {
  constructor(
    private readonly database: Database,
    private readonly drafts: DraftStore,
    private readonly decks: DecksService,
    private readonly runner: PlaytestRunner,
    private readonly auditLog: AuditLogWriter,
    private readonly time: Time,
  ) {}

  async start(author: Caller, input: PlaytestInput): Promise<Playtest> {
    const draft = await this.drafts.asRelease();
    const format = draft.format(input.format ?? STANDARD);
    if (!format) throw new ApiError('BAD_USER_INPUT', `There is no format with the code "${input.format}".`);
    const decks = await this.snapshotDecks(author, input.decks, draft, format.code);
    const data = {
      authorId: author.id,
      format: format.code,
      decks: decks.map(toPlaytestDeck),
      frozen: asJson({ decks, systemPoints: format.systemPoints } satisfies StoredDecks),
      matches: input.matches ?? DEFAULT_PLAYTEST_MATCHES,
      seed: input.seed ?? randomBytes(6).toString('hex'),
      status: 'QUEUED',
      played: 0,
      createdAt: this.time.now(),
    } as const;

    return this.database.transaction(async (tx) => {
      await requireUnderLimit(tx);
      const row = await tx.prisma.playtest.create({ data, ...LISTED_FIELDS });
      await this.runner.queue(row.id, tx);
      await this.auditLog.record(author, { act: 'PLAYTEST_STARTED', subject: row.id, text: 'Started a playtest.' }, tx);
      return toPlaytest(row);
    });
  }

  /** The run, on whichever server, stops at its next progress update. */
  cancel(actor: Host, id: string): Promise<Playtest> {
    return this.database.transaction(async (tx) => {
      const { count } = await tx.prisma.playtest.updateMany({
        where: { id, ...UNFINISHED },
        data: { status: 'CANCELLED', finishedAt: this.time.now() },
      });
      const playtest = await this.find(id, tx);
      if (playtest === null) throw notFound('playtest');
      if (playtest.status !== 'CANCELLED') throw new ApiError('CONFLICT', 'The playtest has already ended.');
      if (count > 0) {
        await this.auditLog.record(
          actor,
          { act: 'PLAYTEST_CANCELLED', subject: id, text: 'Cancelled a playtest.' },
          tx,
        );
      }
      return playtest;
    });
  }

  async find(id: string, db: Queryable = this.database): Promise<Playtest | null> {
    const row = await db.prisma.playtest.findUnique({ where: { id }, ...LISTED_FIELDS });
    return row && toPlaytest(row);
  }

  async page(args: PageArgs): Promise<Page<Playtest>> {
    return mapPage(
      await newestFirst(args, (page) => this.database.prisma.playtest.findMany({ ...page, ...LISTED_FIELDS })),
      toPlaytest,
    );
  }

  private async snapshotDecks(
    author: Caller,
    named: PlaytestDeckInput[],
    draft: Release,
    format: string,
  ): Promise<NamedDeck[]> {
    const frozen: NamedDeck[] = [];
    for (const input of named) {
      // A playtest shows the lists of its decks.
      const refusal = 'id' in input && !draft.starterDeck(input.id) && whyForbidden(author, 'read');
      if (refusal) throw refusal;
      const list = 'list' in input ? input.list : await this.decks.listFor(author.id, input.id, draft);
      requirePlayable(list, draft, format, `The deck "${list.name}"`);
      const deck = draft.deckOf(list.entries).map(({ card, count }) => ({ card: toEngineCard(card), count }));
      frozen.push({ name: unusedName(list.name, frozen), deck });
    }
    return frozen;
  }
}

async function requireUnderLimit(tx: Queryable): Promise<void> {
  await advisoryLock('playtests', tx);
  if ((await tx.prisma.playtest.count({ where: UNFINISHED })) >= MAX_UNFINISHED) {
    throw new ApiError('LIMIT_REACHED', `${MAX_UNFINISHED} playtests are queued or running. Wait, or cancel one.`);
  }
}

function unusedName(wanted: string, others: readonly NamedDeck[]): string {
  let name = wanted;
  for (let copy = 2; others.some((other) => other.name === name); copy++) name = `${wanted} (${copy})`;
  return name;
}

function toEngineCard({ code, name, kind, memory, tags, sentences }: Card): Card {
  return { code, name, kind, memory, tags, sentences };
}

function toPlaytestDeck({ name, deck }: NamedDeck): PlaytestDeck {
  return { name, entries: deck.map(({ card, count }) => ({ code: card.code, name: card.name, count })) };
}

function toPlaytest(row: Prisma.PlaytestGetPayload<typeof LISTED_FIELDS>): Playtest {
  return { ...row, decks: row.decks as PlaytestDeck[], report: row.report as Playtest['report'] };
}
