import { Role } from '../../accounts/account.shapes.js';
import type { Caller } from '../../accounts/auth/caller.js';
import { Mutation, Operations, Query } from '../../accounts/operation.js';
import { PageArgs, type Page } from '../../platform/api/paging.js';
import { Done } from '../../platform/api/shapes.js';
import { AccountAdminService } from './account-admin.service.js';
import {
  AbortArgs,
  AccountSearch,
  AccountStanding,
  AccountStandingConnection,
  AuditEntryConnection,
  AuditSearch,
  HostId,
  Reason,
  RunningMatchConnection,
  type AuditEntry,
  type RunningMatch,
} from './administration.shapes.js';
import { AuditAdminService } from './audit-admin.service.js';
import { MatchAdminService } from './match-admin.service.js';

@Operations('Administration')
export class AdministrationOperations {
  constructor(
    private readonly accountAdmin: AccountAdminService,
    private readonly matchAdmin: MatchAdminService,
    private readonly auditAdmin: AuditAdminService,
  ) {}

  @Query({
    access: 'moderate',
    route: 'GET admin/accounts',
    args: AccountSearch,
    output: AccountStandingConnection,
    description: 'Moderators: finds accounts.',
  })
  accounts(search: AccountSearch): Promise<Page<AccountStanding>> {
    return this.accountAdmin.page(search);
  }

  @Query({
    access: 'moderate',
    route: 'GET admin/accounts/:hostId',
    args: { hostId: HostId },
    output: AccountStanding.nullable(),
    description: "Moderators: an account's roles, mute and suspension.",
  })
  accountStanding({ hostId }: { hostId: string }): Promise<AccountStanding | null> {
    return this.accountAdmin.find(hostId);
  }

  @Mutation({
    access: 'administer',
    route: 'PUT admin/accounts/:hostId/roles/:role',
    args: { hostId: HostId, role: Role },
    output: AccountStanding,
    description: 'Admins: grants a role. The bot takes none.',
  })
  grantRole({ hostId, role }: { hostId: string; role: Role }, admin: Caller): Promise<AccountStanding> {
    return this.accountAdmin.grant(admin, hostId, role);
  }

  @Mutation({
    access: 'administer',
    route: 'DELETE admin/accounts/:hostId/roles/:role',
    args: { hostId: HostId, role: Role },
    output: AccountStanding,
    description: 'Admins: revokes a role. CONFLICT if that leaves no admin who can sign in.',
  })
  revokeRole({ hostId, role }: { hostId: string; role: Role }, admin: Caller): Promise<AccountStanding> {
    return this.accountAdmin.revoke(admin, hostId, role);
  }

  @Mutation({
    access: 'moderate',
    route: 'PUT admin/accounts/:hostId/suspension',
    args: { hostId: HostId, reason: Reason },
    output: AccountStanding,
    description:
      "Moderators: refuses an account's password and tokens. Its clocks run on. CONFLICT for the last admin and the bot.",
    rest: { body: 'SuspensionBody' },
  })
  suspendAccount({ hostId, reason }: { hostId: string; reason: string }, caller: Caller): Promise<AccountStanding> {
    return this.accountAdmin.suspend(caller, hostId, reason);
  }

  @Mutation({
    access: 'moderate',
    route: 'DELETE admin/accounts/:hostId/suspension',
    args: { hostId: HostId },
    output: AccountStanding,
    description: "Moderators: lifts a suspension, so that the account's password and tokens work again.",
  })
  liftSuspension({ hostId }: { hostId: string }, caller: Caller): Promise<AccountStanding> {
    return this.accountAdmin.liftSuspension(caller, hostId);
  }

  @Query({
    access: 'administer',
    route: 'GET admin/accounts/:hostId/matches',
    args: PageArgs.extend({ hostId: HostId }),
    output: RunningMatchConnection,
    description: "Admins: a Host's running matches, without their tables.",
  })
  runningMatches({ hostId, ...args }: PageArgs & { hostId: string }): Promise<Page<RunningMatch>> {
    return this.matchAdmin.runningMatches(hostId, args);
  }

  @Mutation({
    access: 'administer',
    route: 'POST admin/matches/:id/abort',
    args: AbortArgs,
    output: Done,
    description: 'Admins: ends a match with no winner, even one whose replay fails. It is not rated.',
    rest: { params: { id: 'matchId' }, body: 'AbortBody' },
  })
  abortMatch(args: AbortArgs, admin: Caller): Promise<true> {
    return this.matchAdmin.abort(admin, args);
  }

  @Query({
    access: 'administer',
    route: 'GET admin/audit-log',
    args: AuditSearch,
    output: AuditEntryConnection,
    description: 'Admins: what admins, editors and moderators have done, newest first.',
  })
  auditLog(search: AuditSearch): Promise<Page<AuditEntry>> {
    return this.auditAdmin.page(search);
  }
}
