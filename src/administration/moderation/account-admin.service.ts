import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { lockAccount } from '../../accounts/account-lock.js';
import { Role, type Host } from '../../accounts/account.shapes.js';
import { AuditLogWriter, type AuditEvent } from '../../accounts/audit-log-writer.js';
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

/** Accounts as admins see and change them. Each change is idempotent: a repeat succeeds, and is not audited. */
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
    return mapPage(rows, standingOf);
  }

  async find(id: string, db: Queryable = this.database): Promise<AccountStanding | null> {
    const row = await db.prisma.account.findUnique({ where: { id } });
    return row && standingOf(row);
  }

  grant(admin: Host, hostId: string, role: Role): Promise<AccountStanding> {
    return this.change(admin, hostId, ({ roles }) => {
      if (roles.includes(role)) return null;
      const data = { roles: Role.options.filter((each) => each === role || roles.includes(each)) };
      return { data, act: 'ROLE_GRANTED', text: `Granted the role ${role}.` };
    });
  }

  revoke(admin: Host, hostId: string, role: Role): Promise<AccountStanding> {
    return this.change(admin, hostId, ({ roles }) => {
      if (!roles.includes(role)) return null;
      const data = { roles: roles.filter((each) => each !== role) };
      return { data, act: 'ROLE_REVOKED', text: `Revoked the role ${role}.` };
    });
  }

  suspend(admin: Host, hostId: string, reason: string): Promise<AccountStanding> {
    return this.change(admin, hostId, ({ suspendedAt }) => {
      if (suspendedAt) return null;
      const text = withReason('Suspended the account.', reason);
      return { data: { suspendedAt: this.time.now() }, act: 'ACCOUNT_SUSPENDED', text };
    });
  }

  liftSuspension(admin: Host, hostId: string): Promise<AccountStanding> {
    return this.change(admin, hostId, ({ suspendedAt }) => {
      return suspendedAt && { data: { suspendedAt: null }, act: 'SUSPENSION_LIFTED', text: 'Lifted the suspension.' };
    });
  }

  private change(
    admin: Host,
    id: string,
    decide: (standing: AccountStanding) => Change | null,
  ): Promise<AccountStanding> {
    return this.database.transaction(async (tx) => {
      await lockAccount(id, tx);
      const before = await this.find(id, tx);
      if (before === null) throw notFound('account');
      if (before.closedAt) throw new ApiError('CONFLICT', 'The account is closed.');
      if (before.host.username === BOT_USERNAME) {
        throw new ApiError('CONFLICT', 'The bot takes no role, and cannot be suspended.');
      }
      const change = decide(before);
      if (change === null) return before;

      const { data, ...act } = change;
      const row = await tx.prisma.account.update({ where: { id }, data });
      await this.auditLog.record(admin, { ...act, subject: id }, tx);
      if (before.roles.includes('ADMIN')) await requireAnAdmin(tx);
      tx.afterCommit(() => {
        this.bus.publish(revocationsTopic(id));
      });
      return standingOf(row);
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

function standingOf({ id, username, roles, createdAt, suspendedAt, closedAt }: AccountRow): AccountStanding {
  return { host: { id, username }, roles: roles as Role[], createdAt, suspendedAt, closedAt };
}
