import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { lockAccount } from '../../accounts/account-lock.js';
import { Role } from '../../accounts/account.shapes.js';
import { AuditLogWriter, type AuditEvent } from '../../accounts/audit-log-writer.js';
import type { Caller } from '../../accounts/auth/caller.js';
import { BOT_USERNAME, usernameKey } from '../../accounts/hosts.service.js';
import { revocationsTopic } from '../../accounts/tokens/token-store.js';
import { mapPage, paged, type Page } from '../../platform/api/paging.js';
import { Bus } from '../../platform/bus/bus.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import type { Account as AccountRow, Prisma } from '../../platform/database/prisma.js';
import { ApiError, notFound } from '../../platform/errors.js';
import { Time } from '../../platform/time/time.js';
import { requireAnAdmin } from '../last-admin.js';
import type { AccountSearch, AccountStanding } from './administration.shapes.js';
import { withReason } from './audit-admin.service.js';

const BY_NAME = { schema: z.string().regex(/^[\w.-]+$/), of: (row: AccountRow) => row.usernameKey };

interface Change extends Omit<AuditEvent, 'subject'> {
  readonly data: Prisma.AccountUpdateInput;
}

/** Accounts as admins and moderators see and change them. Each change is idempotent: a repeat succeeds, and is not audited. */
@Injectable()
export class AccountAdminService {
  constructor(
    private readonly database: Database,
    private readonly auditLog: AuditLogWriter,
    private readonly bus: Bus,
    private readonly time: Time,
  ) {}

  async page(search: AccountSearch): Promise<Page<AccountStanding>> {
    const rows = await paged(search, BY_NAME, (after = '', take) =>
      this.database.prisma.account.findMany({
        where: { AND: [{ usernameKey: { gt: after } }, filterFor(search)] },
        orderBy: { usernameKey: 'asc' },
        take,
      }),
    );
    return mapPage(rows, (row) => standingOf(row, this.time.now()));
  }

  async find(id: string, db: Queryable = this.database): Promise<AccountStanding | null> {
    const row = await db.prisma.account.findUnique({ where: { id } });
    return row && standingOf(row, this.time.now());
  }

  grant(admin: Caller, hostId: string, role: Role): Promise<AccountStanding> {
    return this.change(admin, hostId, ({ roles }) => {
      if (roles.includes(role)) return null;
      const data = { roles: Role.options.filter((each) => each === role || roles.includes(each)) };
      return { data, act: 'ROLE_GRANTED', text: `Granted the role ${role}.` };
    });
  }

  revoke(admin: Caller, hostId: string, role: Role): Promise<AccountStanding> {
    return this.change(admin, hostId, ({ roles }) => {
      if (!roles.includes(role)) return null;
      const data = { roles: roles.filter((each) => each !== role) };
      return { data, act: 'ROLE_REVOKED', text: `Revoked the role ${role}.` };
    });
  }

  suspend(moderator: Caller, hostId: string, reason: string): Promise<AccountStanding> {
    return this.change(moderator, hostId, ({ suspendedAt }) => {
      if (suspendedAt) return null;
      const text = withReason('Suspended the account.', reason);
      return { data: { suspendedAt: this.time.now() }, act: 'ACCOUNT_SUSPENDED', text };
    });
  }

  liftSuspension(moderator: Caller, hostId: string): Promise<AccountStanding> {
    return this.change(moderator, hostId, ({ suspendedAt }) => {
      return suspendedAt && { data: { suspendedAt: null }, act: 'SUSPENSION_LIFTED', text: 'Lifted the suspension.' };
    });
  }

  /** Stores and audits what `decide` returns, under the account's lock. */
  change(
    actor: Caller,
    id: string,
    decide: (standing: AccountStanding, tx: Queryable) => Change | null | Promise<Change | null>,
  ): Promise<AccountStanding> {
    return this.database.transaction(async (tx) => {
      await lockAccount(id, tx);
      const before = await this.find(id, tx);
      if (before === null) throw notFound('account');
      if (before.closedAt) throw new ApiError('CONFLICT', 'The account is closed.');
      if (before.host.username === BOT_USERNAME) {
        throw new ApiError('CONFLICT', 'The bot takes no role, and cannot be warned or suspended.');
      }
      if (before.roles.length > 0 && !actor.roles.includes('ADMIN')) {
        throw new ApiError('FORBIDDEN', 'Only an admin can act against a Host who has a role.');
      }
      const change = await decide(before, tx);
      if (change === null) return before;

      const { data, ...act } = change;
      const row = await tx.prisma.account.update({ where: { id }, data });
      await this.auditLog.record(actor, { ...act, subject: id }, tx);
      if (before.roles.includes('ADMIN')) await requireAnAdmin(tx);
      tx.afterCommit(() => {
        this.bus.publish(revocationsTopic(id));
      });
      return standingOf(row, this.time.now());
    });
  }
}

function filterFor({ name, role, suspended }: AccountSearch): Prisma.AccountWhereInput {
  return {
    // Prisma hands `contains` to LIKE as it is, wildcards included.
    ...(name && { usernameKey: { contains: usernameKey(name).replace(/[\\%_]/g, '\\$&') } }),
    ...(role && { roles: { has: role } }),
    ...(typeof suspended === 'boolean' && { suspendedAt: suspended ? { not: null } : null }),
  };
}

export function standingOf(row: AccountRow, now: Date): AccountStanding {
  const { id, username, roles, createdAt, suspendedAt, closedAt } = row;
  const mutedUntil = row.mutedUntil && row.mutedUntil > now ? row.mutedUntil : null;
  return { host: { id, username }, roles: roles as Role[], createdAt, suspendedAt, mutedUntil, closedAt };
}
