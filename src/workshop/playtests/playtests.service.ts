import { Injectable } from '@nestjs/common';
import { randomBytes } from 'node:crypto';
import type { Host } from '../../accounts/account.shapes.js';
import { AuditLogWriter } from '../../accounts/audit-log-writer.js';
import type { Caller } from '../../accounts/auth/caller.js';
import { HOST_FIELDS } from '../../accounts/hosts.service.js';
import { DraftStore } from '../../catalogue/draft/draft-store.js';
import { STANDARD } from '../../catalogue/formats/format.shapes.js';
import type { BotLevel } from '../../matches/terms.js';
import { mapPage, newestFirst, type Page, type PageArgs } from '../../platform/api/paging.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { asJson } from '../../platform/database/json.js';
import { ApiError, notFound } from '../../platform/errors.js';
import { Time } from '../../platform/time/time.js';
import { DeckFreezer } from '../deck-freezer.js';
import { deckNames, toPlaytestDeck } from '../frozen-decks.js';
import { compare, type Reported } from './comparison.js';
import type { PlaytestComparison } from './comparison.shapes.js';
import { PlaytestRunner } from './playtest-runner.js';
import { DEFAULT_PLAYTEST_MATCHES, MAX_HARD_MATCHES, type Playtest, type PlaytestInput } from './playtest.shapes.js';
import { type FrozenPlan, planOf, toPlaytest } from './stored-playtest.js';

const UNFINISHED_LIMIT = { max: 10, message: '10 playtests are queued or running. Wait, or cancel one.' };

const WITH_AUTHOR = { include: { author: { select: HOST_FIELDS } } } as const;
const LISTED_FIELDS = { omit: { frozen: true, samples: true }, ...WITH_AUTHOR } as const;

@Injectable()
export class PlaytestsService {
  constructor(
    private readonly database: Database,
    private readonly drafts: DraftStore,
    private readonly freezer: DeckFreezer,
    private readonly runner: PlaytestRunner,
    private readonly auditLog: AuditLogWriter,
    private readonly time: Time,
  ) {}

  async start(author: Caller, input: PlaytestInput, rerunOfId?: string): Promise<Playtest> {
    const pilots = pilotsOf(input);
    const matches = matchesOf(input, pilots);
    const draft = await this.drafts.read();
    const format = draft.next.requireFormat(input.format ?? STANDARD);
    const decks = await this.freezer.freeze(author, input.decks, draft, format);
    const { systemPoints, firstSeatHandicap } = format;
    const data = {
      authorId: author.id,
      format: format.code,
      decks: decks.map(toPlaytestDeck),
      frozen: asJson({ decks, systemPoints, firstSeatHandicap } satisfies FrozenPlan),
      pilots,
      matches,
      seed: input.seed ?? randomBytes(6).toString('hex'),
      rerunOfId,
      status: 'QUEUED',
      played: 0,
      createdAt: this.time.now(),
    } as const;

    return this.database.transaction(async (tx) => {
      await this.runner.requireRoom(UNFINISHED_LIMIT, tx);
      const row = await tx.prisma.playtest.create({ data, ...LISTED_FIELDS });
      await this.runner.queue(row.id, tx);
      const text = `Started a playtest of ${deckNames(decks)}.`;
      await this.auditLog.record(author, { act: 'PLAYTEST_STARTED', subject: row.id, text }, tx);
      return toPlaytest(row);
    });
  }

  async rerun(author: Caller, id: string): Promise<Playtest> {
    const earlier = await this.find(id);
    if (earlier === null) throw notFound('playtest');
    const draft = await this.drafts.asRelease();
    const decks = earlier.decks.map(({ name, starterId, entries }) =>
      starterId && draft.starterDeck(starterId) ? { id: starterId } : { list: { name, entries } },
    );
    return this.start(author, { ...earlier, decks }, id);
  }

  cancel(actor: Host, id: string): Promise<Playtest> {
    return this.database.transaction(async (tx) => {
      const cancelled = await this.runner.cancel(id, tx);
      const playtest = await this.find(id, tx);
      if (playtest === null) throw notFound('playtest');
      if (playtest.status !== 'CANCELLED') throw new ApiError('CONFLICT', 'The playtest has already ended.');
      const act = {
        act: 'PLAYTEST_CANCELLED',
        subject: id,
        text: `Cancelled a playtest of ${deckNames(playtest.decks)}.`,
      };
      if (cancelled) await this.auditLog.record(actor, act, tx);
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

  async compare(beforeId: string, afterId: string): Promise<PlaytestComparison> {
    return compare(await this.reported(beforeId), await this.reported(afterId));
  }

  private async reported(id: string): Promise<Reported> {
    const row = await this.database.prisma.playtest.findUnique({
      where: { id },
      omit: { samples: true },
      ...WITH_AUTHOR,
    });
    if (row === null) throw notFound('playtest');
    const { report } = toPlaytest(row);
    if (report === null) throw new ApiError('CONFLICT', 'Only finished playtests can be compared.');
    return { plan: planOf(row), report };
  }
}

function pilotsOf({ decks, pilots }: PlaytestInput): BotLevel[] {
  if (pilots && pilots.length !== 1 && pilots.length !== decks.length) {
    throw new ApiError('BAD_USER_INPUT', 'Name one pilot for all the decks, or one for each.');
  }
  return decks.map((_, place) => pilots?.[place] ?? pilots?.[0] ?? 'NORMAL');
}

function matchesOf({ matches }: PlaytestInput, pilots: readonly BotLevel[]): number {
  if (!pilots.includes('HARD')) return matches ?? DEFAULT_PLAYTEST_MATCHES;
  if (!matches || matches <= MAX_HARD_MATCHES) return matches ?? MAX_HARD_MATCHES;
  throw new ApiError('BAD_USER_INPUT', `The hard bot takes seconds over a match. Ask for at most ${MAX_HARD_MATCHES}.`);
}
