import { Injectable } from '@nestjs/common';
import type { Host } from '../accounts/account.shapes.js';
import { HOST_FIELDS, Hosts } from '../accounts/hosts.js';
import { newestFirst, type Page } from '../platform/api/paging.js';
import { Id } from '../platform/api/shapes.js';
import { Database } from '../platform/database/database.js';
import type { AuditEntry, AuditSearch } from './administration.shapes.js';

const BECAUSE = ' Reason: ';

/** An entry's text never names a Host, who may one day close their account; only a reason might. */
export function withReason(text: string, reason?: string | null): string {
  return reason ? `${text}${BECAUSE}${reason}` : text;
}

/** Reads the audit log. */
@Injectable()
export class AuditTrail {
  constructor(
    private readonly database: Database,
    private readonly hosts: Hosts,
  ) {}

  async page({ actorId, act, subject, ...args }: AuditSearch): Promise<Page<AuditEntry>> {
    const sought = { ...(actorId && { actorId }), ...(act && { act }), ...(subject && { subject }) };
    const { nodes, pageInfo } = await newestFirst(args, (page) =>
      this.database.prisma.auditEntry.findMany({
        ...page,
        where: { ...page.where, ...sought },
        include: { actor: { select: HOST_FIELDS } },
      }),
    );
    const entries = nodes.map(async (entry) => ({ ...entry, host: await this.hostWithId(entry.subject) }));
    return { nodes: await Promise.all(entries), pageInfo };
  }

  private async hostWithId(subject: string | null): Promise<Host | null> {
    const id = Id.safeParse(subject).data;
    return id ? this.hosts.withId(id) : null;
  }
}
