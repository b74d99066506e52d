import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { HOST_FIELDS, HostsService } from '../../accounts/hosts.service.js';
import { newestFirst, type Page } from '../../platform/api/paging.js';
import { Id } from '../../platform/api/shapes.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import type { AuditEntry, AuditSearch } from './administration.shapes.js';

const REASON_PREFIX = ' Reason: ';

const REASONS_ABOUT = {
  name: 'audit-reasons-about',
  text: `
    SELECT id, text FROM audit_entries
    WHERE strpos(text, '${REASON_PREFIX}') > 0 AND subject IN (
      SELECT $1::uuid::text UNION ALL SELECT id::text FROM matches WHERE first_id = $1 OR second_id = $1
    )`,
};

/** An entry's text never names a Host, who may one day close their account; only a reason might. */
export function withReason(text: string, reason?: string | null): string {
  return reason ? `${text}${REASON_PREFIX}${reason}` : text;
}

/** Searches the audit log, and takes the name of a closed account out of it. */
@Injectable()
export class AuditAdminService {
  constructor(
    private readonly database: Database,
    private readonly hosts: HostsService,
  ) {}

  async page({ actorId, act, subject, ...args }: AuditSearch): Promise<Page<AuditEntry>> {
    const filter = { ...(actorId && { actorId }), ...(act && { act }), ...(subject && { subject }) };
    const { nodes, pageInfo } = await newestFirst(args, (page) =>
      this.database.prisma.auditEntry.findMany({
        ...page,
        where: { ...page.where, ...filter },
        include: { actor: { select: HOST_FIELDS } },
      }),
    );
    const matches = await this.database.prisma.match.findMany({
      where: { id: { in: nodes.flatMap(({ subject }) => Id.safeParse(subject).data ?? []) } },
      select: { id: true, first: { select: HOST_FIELDS }, second: { select: HOST_FIELDS } },
    });
    const hostsOf = new Map(matches.map(({ id, first, second }) => [id, [first, second]]));
    const entries = nodes.map(async (entry) => ({
      ...entry,
      host: await this.hostWithId(entry.subject),
      matchHosts: hostsOf.get(entry.subject ?? '') ?? null,
    }));
    return { nodes: await Promise.all(entries), pageInfo };
  }

  /**
   * Replaces the name only in reasons about the Host and their matches. Otherwise anyone could erase a word from the
   * whole log by closing an account of that name.
   */
  async replaceName(host: Host, placeholder: string, tx: Queryable): Promise<void> {
    const name = new RegExp(`(?<=${REASON_PREFIX}.*)(?<![\\w-])${host.username}(?![\\w-])`, 'gi');
    for (const { id, text } of await tx.query<{ id: string; text: string }>(REASONS_ABOUT, [host.id])) {
      await tx.prisma.auditEntry.update({ where: { id }, data: { text: text.replace(name, placeholder) } });
    }
  }

  private async hostWithId(subject: string | null): Promise<Host | null> {
    const id = Id.safeParse(subject).data;
    return id ? this.hosts.findById(id) : null;
  }
}
