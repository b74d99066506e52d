import { Injectable } from '@nestjs/common';
import { lockCaller } from '../../accounts/account-lock.js';
import { AccountsService } from '../../accounts/accounts.service.js';
import type { Caller } from '../../accounts/auth/caller.js';
import { liftSignInLimits } from '../../accounts/auth/sign-in-limits.js';
import {
  AccountDataRegistry,
  type ClosurePhase,
  type FollowUp,
} from '../../accounts/lifecycle/account-data.registry.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { Time } from '../../platform/time/time.js';
import { requireAnAdmin } from '../last-admin.js';
import { AuditAdminService } from '../moderation/audit-admin.service.js';

/** Closes accounts, by the steps that each module has registered. The row stays, as a Host of its opponents' matches. */
@Injectable()
export class AccountClosure {
  constructor(
    private readonly database: Database,
    private readonly accounts: AccountsService,
    private readonly accountData: AccountDataRegistry,
    private readonly auditAdmin: AuditAdminService,
    private readonly time: Time,
  ) {}

  async close(caller: Caller, password: string, address: string): Promise<true> {
    // In a transaction of its own, since it locks the account, and `beforeLock` must run without that lock.
    await this.accounts.withConfirmedPassword(caller, password, address, () => Promise.resolve());
    const followUps = await this.database.transaction((tx) => this.closeIn(caller, tx));
    for (const followUp of followUps) await this.database.transaction(followUp);
    return true;
  }

  private async closeIn(caller: Caller, tx: Queryable): Promise<FollowUp[]> {
    const followUps: FollowUp[] = [];
    const runPhase = async (phase: ClosurePhase): Promise<void> => {
      for (const { run } of this.accountData.closureSteps(phase)) await run(caller, tx, (work) => followUps.push(work));
    };

    await runPhase('beforeLock');
    await lockCaller(caller, tx);
    const where = { id: caller.id };
    const { roles } = await tx.prisma.account.findUniqueOrThrow({ where, select: { roles: true } });
    await tx.prisma.account.update({ where, data: { closedAt: this.time.now(), passwordHash: null, roles: [] } });

    await runPhase('endPlay');
    await runPhase('erase');
    await liftSignInLimits(caller.username, tx);
    await this.rename(caller, tx);
    await runPhase('afterRename');
    if (roles.includes('ADMIN')) await requireAnAdmin(tx);
    return followUps;
  }

  /**
   * Runs late, since updating a unique column blocks every write with a foreign key to the row, such as the sweep's.
   */
  private async rename(caller: Caller, tx: Queryable): Promise<void> {
    // No username may hold a full stop, so this cannot clash with one.
    const placeholder = `closed.${caller.id.slice(-12)}`;
    await this.auditAdmin.replaceName(caller, placeholder, tx);
    await tx.prisma.account.update({
      where: { id: caller.id },
      data: { username: placeholder, usernameKey: placeholder },
    });
  }
}
