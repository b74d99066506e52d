import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { AuditLogWriter } from '../../accounts/audit-log-writer.js';
import type { Caller } from '../../accounts/auth/caller.js';
import { HOST_FIELDS } from '../../accounts/hosts.service.js';
import type { Message } from '../../community/chat/chat.shapes.js';
import { MessagesService } from '../../community/chat/messages.service.js';
import { keyOf } from '../../community/chat/room-keys.js';
import { NOT_ERASED, toMessage, WITH_AUTHOR } from '../../community/chat/room-reader.js';
import { mapPage, paged, type Page } from '../../platform/api/paging.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import type { Prisma, Report as ReportRow } from '../../platform/database/prisma.js';
import { ApiError, notFound } from '../../platform/errors.js';
import { Time } from '../../platform/time/time.js';
import { standingOf } from '../moderation/account-admin.service.js';
import { withReason } from '../moderation/audit-admin.service.js';
import { MAX_CONTEXT } from './report.shapes.js';
import type { CloseReportInput, Report, ReportKind, ReportSearch, Verdict } from './report.shapes.js';

const WITH_HOSTS = {
  reporter: { select: HOST_FIELDS },
  host: { include: { _count: { select: { warnings: true } } } },
} as const;
type Row = Prisma.ReportGetPayload<{ include: typeof WITH_HOSTS }>;

/** Reports as moderators work through them. A report is their only way into a room that they are not in. */
@Injectable()
export class ReportQueue {
  constructor(
    private readonly database: Database,
    private readonly messages: MessagesService,
    private readonly audit: AuditLogWriter,
    private readonly time: Time,
  ) {}

  async page(moderator: Caller, { closed, hostId, ...args }: ReportSearch): Promise<Page<Report>> {
    const { report, message, sharedDeck } = this.database.prisma;
    const filter = {
      verdict: closed ? { not: null } : null,
      hostId: hostId ?? undefined,
      ...(await shownTo(moderator, this.database)),
    };
    const rows = await paged(args, { schema: z.guid(), of: ({ id }: Row) => id }, (after, take) =>
      report.findMany({
        where: { ...filter, id: closed ? { lt: after } : { gt: after } },
        include: WITH_HOSTS,
        orderBy: { id: closed ? 'desc' : 'asc' },
        take,
      }),
    );
    const id = { in: rows.nodes.map(({ subjectId }) => subjectId) };
    const shown = [
      ...(await message.findMany({ where: { id, ...NOT_ERASED }, select: { id: true } })),
      ...(await sharedDeck.findMany({ where: { id }, select: { id: true } })),
    ];
    return mapPage(rows, ({ host, kind, verdict, ...row }) => ({
      ...{ ...row, kind: kind as ReportKind, verdict: verdict as Verdict | null },
      reported: standingOf(host, this.time.now()),
      stillShown: shown.some((subject) => subject.id === row.subjectId),
      earlierWarnings: host._count.warnings,
    }));
  }

  async openCount(moderator: Caller): Promise<number> {
    return this.database.prisma.report.count({
      where: { verdict: null, ...(await shownTo(moderator, this.database)) },
    });
  }

  /** Oldest first. Empty once the report is closed. */
  async messagesBefore(moderator: Caller, reportId: string): Promise<Message[]> {
    const { message } = this.database.prisma;
    const { subjectId, verdict } = await this.require(moderator, reportId, this.database);
    const reported = await message.findUnique({ where: { id: subjectId } });
    if (reported === null || verdict !== null) return [];
    const before = await message.findMany({
      where: { roomKey: reported.roomKey, number: { lt: reported.number }, ...NOT_ERASED },
      include: WITH_AUTHOR,
      orderBy: { number: 'desc' },
      take: MAX_CONTEXT,
    });
    return before.reverse().map(toMessage);
  }

  /** Other open reports of the same message or deck close with it. Those of a Host may each tell of something else. */
  close(moderator: Caller, { reportId, verdict, reason }: CloseReportInput): Promise<true> {
    return this.database.transaction(async (tx) => {
      const { kind, subjectId, hostId } = await this.require(moderator, reportId, tx);
      const { count } = await tx.prisma.report.updateMany({
        where: { verdict: null, ...(kind === 'HOST' ? { id: reportId } : { subjectId }) },
        data: { verdict, closedAt: this.time.now() },
      });
      if ((await this.require(moderator, reportId, tx)).verdict !== verdict) {
        throw new ApiError('CONFLICT', 'It has already been closed with the other verdict.');
      }
      const text = withReason(verdict === 'UPHELD' ? 'Upheld a report.' : 'Dismissed a report.', reason);
      if (count > 0) await this.audit.record(moderator, { act: `REPORT_${verdict}`, subject: hostId, text }, tx);
      return true as const;
    });
  }

  removeMessage(moderator: Caller, id: string, reason?: string | null): Promise<true> {
    return this.database.transaction(async (tx) => {
      const message = await tx.prisma.message.findUnique({ where: { id } });
      if (message === null) throw notFound('message');
      const act = { act: 'MESSAGE_REMOVED', subject: message.authorId, text: withReason('Removed a message.', reason) };
      if (await this.messages.erase(message, tx)) await this.audit.record(moderator, act, tx);
      return true as const;
    });
  }

  private async require(moderator: Caller, id: string, db: Queryable): Promise<ReportRow> {
    const report = await db.prisma.report.findFirst({ where: { id, ...(await shownTo(moderator, db)) } });
    if (report === null) throw notFound('report');
    return report;
  }
}

/**
 * Reports about Hosts who have a role are for admins. Nobody is shown one from the spectators' room of a match that they
 * are playing.
 */
async function shownTo({ id, roles }: Caller, db: Queryable): Promise<Prisma.ReportWhereInput> {
  const playing = await db.prisma.match.findMany({
    where: { status: 'ACTIVE', public: true, OR: [{ firstId: id }, { secondId: id }] },
    select: { id: true },
  });
  return {
    OR: [
      { roomKey: null },
      { roomKey: { notIn: playing.map((match) => keyOf({ kind: 'SPECTATORS', id: match.id })) } },
    ],
    ...(!roles.includes('ADMIN') && { host: { roles: { isEmpty: true } } }),
  };
}
