import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { type AuditEvent, AuditLogWriter } from '../../accounts/audit-log-writer.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import type { CardRevision } from '../../platform/database/prisma.js';
import { mapYielding } from '../../platform/map-yielding.js';
import { cardOf } from '../cards/released-card.js';
import { DRAFT_ID } from '../releases/first-release.js';
import { partsOf, ReleaseStore } from '../releases/release-store.js';
import type { Release } from '../releases/release.js';
import { type ChangeMarks, Draft } from './draft.js';

const VERSION = { name: 'draft-version', text: 'SELECT version FROM draft' };
const LOCK = { name: 'lock-draft', text: `${VERSION.text} FOR UPDATE` };

const DRAFTED_CARDS = {
  name: 'drafted-cards',
  text: `SELECT r.id, code, name, kind, memory, text, sentences, flavour, retired, tags, rarity, artist,
           image_url AS "imageUrl", set_name AS "setName", author_id AS "authorId", username
         FROM card_revisions r JOIN accounts ON accounts.id = author_id WHERE release_number IS NULL`,
};

const TRIES_WITHOUT_LOCK = 3;

/** A change's result, and its entry for the audit log. No entry means that nothing changed. */
export interface DraftChange<Result> {
  readonly result: Result;
  readonly act?: AuditEvent;
}

/** Loads and changes the draft. All access to it goes through here. */
@Injectable()
export class DraftStore {
  /** A cache of one. Every change raises the version, so the version is enough to validate it. */
  private cached: Draft | undefined;

  constructor(
    private readonly database: Database,
    private readonly releases: ReleaseStore,
    private readonly auditLog: AuditLogWriter,
  ) {}

  /** What would be published now. Its number is the next one, and no match may use it. */
  async asRelease(): Promise<Release> {
    return (await this.read()).next;
  }

  async read(): Promise<Draft> {
    const cached = this.cachedAt(await this.database.query(VERSION, []));
    return cached ?? this.database.transaction((tx) => this.load(tx), { isolationLevel: 'RepeatableRead' });
  }

  /** Runs `work` with the draft's row locked. A change raises the version and goes into the audit log. */
  change<Result>(admin: Host, work: (draft: Draft, tx: Queryable) => Promise<DraftChange<Result>>): Promise<Result> {
    return this.database.transaction(async (tx) => {
      const draft = this.cachedAt(await tx.query(LOCK, [])) ?? (await this.load(tx));
      const { result, act } = await work(draft, tx);
      if (act) {
        await tx.prisma.draft.update({ where: { id: DRAFT_ID }, data: { version: draft.version + 1 } });
        await this.auditLog.record(admin, act, tx);
      }
      return result;
    });
  }

  /**
   * `change`, where working out what to write can take seconds. `plan` runs before the lock is taken, and again if the
   * draft has changed meanwhile. Only the last try holds the lock while it plans, so that it cannot be overtaken.
   */
  async changeAsPlanned<Plan, Result>(
    admin: Host,
    plan: (draft: Draft) => Promise<Plan>,
    write: (planned: Plan, draft: Draft, tx: Queryable) => Promise<DraftChange<Result>>,
  ): Promise<Result> {
    for (let tries = 0; tries < TRIES_WITHOUT_LOCK; tries++) {
      const read = await this.read();
      const planned = await plan(read);
      const done = await this.change<{ result: Result } | null>(admin, async (draft, tx) => {
        if (draft.version !== read.version) return { result: null };
        const { result, act } = await write(planned, draft, tx);
        return { result: { result }, act };
      });
      if (done) return done.result;
    }
    return this.change(admin, async (draft, tx) => write(await plan(draft), draft, tx));
  }

  private cachedAt([row]: { version: number }[]): Draft | undefined {
    return this.cached?.version === row?.version ? this.cached : undefined;
  }

  private async load(tx: Queryable): Promise<Draft> {
    const row = await tx.prisma.draft.findUniqueOrThrow({ where: { id: DRAFT_ID } });
    const current = await this.releases.current(tx);
    const revisions = await tx.query<CardRevision & { authorId: string; username: string }>(DRAFTED_CARDS, []);
    const drafted = await mapYielding(revisions, (revision) => ({
      card: cardOf(revision),
      author: { id: revision.authorId, username: revision.username },
    }));
    const marks = row.changedAt as ChangeMarks;
    return (this.cached = new Draft(row.version, current, { drafted, marks, ...partsOf(row) }));
  }
}
