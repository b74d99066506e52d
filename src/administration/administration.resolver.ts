import { Resolver } from '@nestjs/graphql';
import { Access } from '../accounts/access.js';
import { Role } from '../accounts/account.shapes.js';
import { Who, type Caller } from '../accounts/caller.js';
import { Arg, Arguments, Done, GraphMutation, GraphQuery } from '../platform/api/graphql/decorators.js';
import { PageArgs, type Page } from '../platform/api/paging.js';
import { Id } from '../platform/api/shapes.js';
import {
  AccountSearch,
  type AuditEntry,
  AuditEntryConnection,
  AuditSearch,
  HostId,
  Reason,
  type RunningMatch,
  RunningMatchConnection,
  AccountStanding,
  AccountStandingConnection,
} from './administration.shapes.js';
import { AuditTrail } from './audit-trail.js';
import { Referee } from './referee.js';
import { Standings } from './standings.js';

@Resolver()
export class AdministrationResolver {
  constructor(
    private readonly standings: Standings,
    private readonly referee: Referee,
    private readonly auditTrail: AuditTrail,
  ) {}

  @Access('administer')
  @GraphQuery(AccountStandingConnection, 'Admins: finds accounts.')
  accounts(@Arguments(AccountSearch) search: AccountSearch): Promise<Page<AccountStanding>> {
    return this.standings.page(search);
  }

  @Access('administer')
  @GraphQuery(AccountStanding.nullable(), "Admins: an account's roles and suspension.")
  accountStanding(@Arg('hostId', HostId) hostId: string): Promise<AccountStanding | null> {
    return this.standings.find(hostId);
  }

  @Access('administer')
  @GraphMutation(AccountStanding, 'Admins: grants a role. The bot takes none.')
  grantRole(
    @Who() admin: Caller,
    @Arg('hostId', HostId) hostId: string,
    @Arg('role', Role) role: Role,
  ): Promise<AccountStanding> {
    return this.standings.grant(admin, hostId, role);
  }

  @Access('administer')
  @GraphMutation(AccountStanding, 'Admins: revokes a role. CONFLICT if that leaves no admin who can sign in.')
  revokeRole(
    @Who() admin: Caller,
    @Arg('hostId', HostId) hostId: string,
    @Arg('role', Role) role: Role,
  ): Promise<AccountStanding> {
    return this.standings.revoke(admin, hostId, role);
  }

  @Access('administer')
  @GraphMutation(
    AccountStanding,
    "Admins: refuses an account's password and tokens. Its clocks run on. CONFLICT for the last admin and the bot.",
  )
  suspendAccount(
    @Who() admin: Caller,
    @Arg('hostId', HostId) hostId: string,
    @Arg('reason', Reason) reason: string,
  ): Promise<AccountStanding> {
    return this.standings.suspend(admin, hostId, reason);
  }

  @Access('administer')
  @GraphMutation(AccountStanding, "Admins: lifts a suspension, so that the account's password and tokens work again.")
  liftSuspension(@Who() admin: Caller, @Arg('hostId', HostId) hostId: string): Promise<AccountStanding> {
    return this.standings.liftSuspension(admin, hostId);
  }

  @Access('administer')
  @GraphQuery(RunningMatchConnection, "Admins: a Host's running matches, without their tables.")
  runningMatches(
    @Arguments(PageArgs.extend({ hostId: HostId })) { hostId, ...args }: PageArgs & { hostId: string },
  ): Promise<Page<RunningMatch>> {
    return this.referee.runningMatches(hostId, args);
  }

  @Access('administer')
  @GraphMutation(Done, 'Admins: ends a match with no winner, even one whose replay fails. It is not rated.')
  abortMatch(
    @Who() admin: Caller,
    @Arg('matchId', Id) matchId: string,
    @Arg('reason', Reason.nullish()) reason?: string | null,
  ): Promise<true> {
    return this.referee.abort(admin, matchId, reason);
  }

  @Access('administer')
  @GraphQuery(AuditEntryConnection, 'Admins: what admins and editors have done, newest first.')
  auditLog(@Arguments(AuditSearch) search: AuditSearch): Promise<Page<AuditEntry>> {
    return this.auditTrail.page(search);
  }
}
