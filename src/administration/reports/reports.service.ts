import { Injectable } from '@nestjs/common';
import { lockCaller } from '../../accounts/account-lock.js';
import type { Host } from '../../accounts/account.shapes.js';
import type { Caller } from '../../accounts/auth/caller.js';
import { Throttle } from '../../accounts/auth/throttle.js';
import { BOT_USERNAME } from '../../accounts/hosts.service.js';
import { accessTo } from '../../community/chat/room-access.js';
import { roomWithKey } from '../../community/chat/room-keys.js';
import { NOT_ERASED } from '../../community/chat/room-reader.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { ApiError, notFound } from '../../platform/errors.js';
import { DAY } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import type { ReportInput } from './report.shapes.js';

const REPORTS_PER_DAY = 20;

interface Subject {
  readonly hostId: string;
  readonly quote: string | null;
  readonly roomKey?: string;
}

/** Takes Hosts' reports. */
@Injectable()
export class ReportsService {
  constructor(
    private readonly database: Database,
    private readonly throttle: Throttle,
    private readonly time: Time,
  ) {}

  /** The same report again, while it is open, adds nothing. */
  make(reporter: Caller, input: ReportInput): Promise<true> {
    return this.database.transaction(async (tx) => {
      await lockCaller(reporter, tx);
      const subject = await subjectOf(input, reporter, tx);
      if (subject.hostId === reporter.id) throw new ApiError('BAD_USER_INPUT', 'You cannot report yourself.');
      const report = { ...input, reporterId: reporter.id };
      if ((await tx.prisma.report.count({ where: { ...report, verdict: null } })) === 0) {
        const limit = { key: `reports ${reporter.id}`, max: REPORTS_PER_DAY, window: DAY };
        await this.throttle.count([limit], 'Too many reports.', tx);
        await tx.prisma.report.createMany({ data: { ...report, ...subject, madeAt: this.time.now() } });
      }
      return true as const;
    });
  }
}

async function subjectOf({ kind, subjectId: id }: ReportInput, reporter: Host, tx: Queryable): Promise<Subject> {
  switch (kind) {
    case 'HOST': {
      const where = { id, closedAt: null, usernameKey: { not: BOT_USERNAME } };
      if ((await tx.prisma.account.count({ where })) === 0) throw notFound('Host');
      return { hostId: id, quote: null };
    }
    case 'MESSAGE': {
      const message = await tx.prisma.message.findUnique({ where: { id, ...NOT_ERASED } });
      if (!message || !(await accessTo(roomWithKey(message.roomKey), reporter, tx))) throw notFound('message');
      return { hostId: message.authorId, quote: message.text, roomKey: message.roomKey };
    }
    case 'SHARED_DECK': {
      const shared = await tx.prisma.sharedDeck.findUnique({ where: { id }, include: { deck: true } });
      if (shared === null) throw notFound('shared deck');
      return { hostId: shared.deck.ownerId, quote: `${shared.name}\n${shared.description}`.trim() };
    }
  }
}
