import { Injectable } from '@nestjs/common';
import { AccountDataRegistry, type ClosurePhase, type FollowUp } from '../accounts/account-data.registry.js';
import { AccountsService } from '../accounts/accounts.service.js';
import type { Caller } from '../accounts/caller.js';
import { holdCaller } from '../accounts/hold-account.js';
import { Database, type Store } from '../platform/database/database.js';
import { Time } from '../platform/time.js';
import { AuditTrail } from './audit-trail.js';
import { requireAnAdmin } from './last-admin.js';

/** Closes accounts, by the steps that each module has registered. The row stays, as a Host of its opponents' matches. */
@Injectable()
export class Closer {
  constructor(
    private readonly database: Database,
    private readonly accounts: AccountsService,
    private readonly accountData: AccountDataRegistry,
    private readonly auditAdmin: AuditTrail,
    private readonly time: Time,
  ) {}

  async close(caller: Caller, password: string, address: string): Promise<true> {
    // In a transaction of its own, since it locks the account, and `beforeLock` must run without that lock.
    await this.accounts.confirmed(caller, password, address, () => Promise.resolve());
    const followUps = await this.database.transaction((tx) => this.closeIn(caller, tx));
    for (const followUp of followUps) await this.database.transaction(followUp);
    return true;
  }

  private async closeIn(caller: Caller, tx: Store): Promise<FollowUp[]> {
    const followUps: FollowUp[] = [];
    const runPhase = async (phase: ClosurePhase): Promise<void> => {
      for (const { run } of this.accountData.closureSteps(phase)) await run(caller, tx, (work) => followUps.push(work));
    };

    await runPhase('beforeLock');
    await holdCaller(caller, tx);
    const where = { id: caller.id };
    const { roles } = await tx.prisma.account.findUniqueOrThrow({ where, select: { roles: true } });
    await tx.prisma.account.update({ where, data: { closedAt: this.time.now(), passwordHash: null, roles: [] } });

    await runPhase('endPlay');
    await runPhase('erase');
    await this.rename(caller, tx);
    await runPhase('afterRename');
    if (roles.includes('ADMIN')) await requireAnAdmin(tx);
    return followUps;
  }

  /**
   * Runs late, since updating a unique column blocks every write with a foreign key to the row, such as the sweep's.
   */
  private async rename(caller: Caller, tx: Store): Promise<void> {
    // No username may hold a full stop, so this cannot clash with one.
    const placeholder = `closed.${caller.id.slice(-12)}`;
    await this.auditAdmin.replaceName(caller, placeholder, tx);
    await tx.prisma.account.update({
      where: { id: caller.id },
      data: { username: placeholder, usernameKey: placeholder },
    });
  }
}
