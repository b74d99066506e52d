import { Injectable } from '@nestjs/common';
import { counted } from '../../engine/index.js';
import { newestFirst, type Page, type PageArgs } from '../../platform/api/paging.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { ApiError, invalidField, notFound } from '../../platform/errors.js';
import { Settings } from '../../platform/settings.js';
import { after, DAY } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import type { Host } from '../account.shapes.js';
import { AuditLogWriter } from '../audit-log-writer.js';
import { hashSecret, newSecret } from '../tokens/secrets.js';
import type { CreateInvitationInput, Invitation, NewInvitation } from './invitation.shapes.js';

const DEFAULT_DAYS = 14;
const SHOWN = { id: true, label: true, usesLeft: true, expiresAt: true } as const;

/** Decides who may sign up. */
@Injectable()
export class InvitationsService {
  constructor(
    private readonly database: Database,
    private readonly audit: AuditLogWriter,
    private readonly settings: Settings,
    private readonly time: Time,
  ) {}

  /** Throws unless a newcomer may sign up. Call it in the transaction that makes the account: a refusal spends no use. */
  async admit(code: string | null | undefined, tx: Queryable): Promise<void> {
    if (this.settings.signUp === 'OPEN') return;
    if (this.settings.signUp === 'CLOSED') throw new ApiError('FORBIDDEN', 'This server takes no new accounts.');
    if (!code) throw new ApiError('FORBIDDEN', 'Signing up here needs an invitation. Ask an admin for one.');
    const { count } = await tx.prisma.invitation.updateMany({
      where: { hash: hashSecret(code), usesLeft: { gt: 0 }, expiresAt: { gt: this.time.now() } },
      data: { usesLeft: { decrement: 1 } },
    });
    if (count === 0) throw invalidField('invitation', 'This invitation is incomplete, used up or no longer valid.');
  }

  /** Those that still work. */
  page(args: PageArgs): Promise<Page<Invitation>> {
    const working = { usesLeft: { gt: 0 }, expiresAt: { gt: this.time.now() } };
    return newestFirst(args, (page) =>
      this.database.prisma.invitation.findMany({ ...page, where: { ...page.where, ...working }, select: SHOWN }),
    );
  }

  create(admin: Host, { label, uses, days }: CreateInvitationInput): Promise<NewInvitation> {
    const code = newSecret();
    const now = this.time.now();
    const data = {
      hash: hashSecret(code),
      label,
      usesLeft: uses ?? 1,
      expiresAt: after(now, (days ?? DEFAULT_DAYS) * DAY),
    };
    return this.database.transaction(async (tx) => {
      await tx.prisma.invitation.deleteMany({ where: { OR: [{ usesLeft: 0 }, { expiresAt: { lte: now } }] } });
      const invitation = await tx.prisma.invitation.create({ data, select: SHOWN });
      const text = `Made an invitation for ${counted(data.usesLeft, 'account')}.`;
      await this.audit.record(admin, { act: 'INVITATION_MADE', subject: invitation.id, text }, tx);
      return { ...invitation, code, link: `${this.settings.publicUrl}/join#${code}` };
    });
  }

  revoke(admin: Host, id: string): Promise<true> {
    return this.database.transaction(async (tx) => {
      if ((await tx.prisma.invitation.deleteMany({ where: { id } })).count === 0) throw notFound('invitation');
      await this.audit.record(admin, { act: 'INVITATION_REVOKED', subject: id, text: 'Revoked an invitation.' }, tx);
      return true as const;
    });
  }
}
