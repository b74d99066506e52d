import { Delete, Get, Post, Put } from '@nestjs/common';
import { Access } from '../accounts/access.js';
import { Role } from '../accounts/account.shapes.js';
import { Who, type Caller } from '../accounts/caller.js';
import { PageArgs, type Page } from '../platform/api/paging.js';
import { Answers, AnswersNothing, JsonBody, PathParam, QueryParams, RestController } from '../platform/api/rest/decorators.js';
import {
  AbortBody,
  AccountSearch,
  type AuditEntry,
  AuditEntryConnection,
  AuditSearch,
  HostId,
  type RunningMatch,
  RunningMatchConnection,
  AccountStanding,
  AccountStandingConnection,
  SuspensionBody,
} from './administration.shapes.js';
import { AuditTrail } from './audit-trail.js';
import { Referee } from './referee.js';
import { Standings } from './standings.js';

@RestController('Administration')
export class AdministrationController {
  constructor(
    private readonly standings: Standings,
    private readonly referee: Referee,
    private readonly auditTrail: AuditTrail,
  ) {}

  @Access('administer')
  @Get('admin/accounts')
  @Answers(AccountStandingConnection, 'Find accounts')
  accounts(@QueryParams(AccountSearch) search: AccountSearch): Promise<Page<AccountStanding>> {
    return this.standings.page(search);
  }

  @Access('administer')
  @Get('admin/accounts/:hostId')
  @Answers(AccountStanding, "Read an account's roles and suspension")
  accountStanding(@PathParam('hostId', HostId) hostId: string): Promise<AccountStanding | null> {
    return this.standings.find(hostId);
  }

  @Access('administer')
  @Put('admin/accounts/:hostId/roles/:role')
  @Answers(AccountStanding, 'Grant a role')
  grantRole(
    @Who() admin: Caller,
    @PathParam('hostId', HostId) hostId: string,
    @PathParam('role', Role) role: Role,
  ): Promise<AccountStanding> {
    return this.standings.grant(admin, hostId, role);
  }

  @Access('administer')
  @Delete('admin/accounts/:hostId/roles/:role')
  @Answers(AccountStanding, 'Revoke a role, unless that leaves no admin')
  revokeRole(
    @Who() admin: Caller,
    @PathParam('hostId', HostId) hostId: string,
    @PathParam('role', Role) role: Role,
  ): Promise<AccountStanding> {
    return this.standings.revoke(admin, hostId, role);
  }

  @Access('administer')
  @Put('admin/accounts/:hostId/suspension')
  @Answers(AccountStanding, 'Suspend an account, unless that leaves no admin')
  suspendAccount(
    @Who() admin: Caller,
    @PathParam('hostId', HostId) hostId: string,
    @JsonBody(SuspensionBody) body: SuspensionBody,
  ): Promise<AccountStanding> {
    return this.standings.suspend(admin, hostId, body.reason);
  }

  @Access('administer')
  @Delete('admin/accounts/:hostId/suspension')
  @Answers(AccountStanding, 'Lift a suspension')
  liftSuspension(@Who() admin: Caller, @PathParam('hostId', HostId) hostId: string): Promise<AccountStanding> {
    return this.standings.liftSuspension(admin, hostId);
  }

  @Access('administer')
  @Get('admin/accounts/:hostId/matches')
  @Answers(RunningMatchConnection, "List a Host's running matches, without their tables")
  runningMatches(
    @PathParam('hostId', HostId) hostId: string,
    @QueryParams(PageArgs) args: PageArgs,
  ): Promise<Page<RunningMatch>> {
    return this.referee.runningMatches(hostId, args);
  }

  @Access('administer')
  @Post('admin/matches/:id/abort')
  @AnswersNothing('End a match with no winner, even one whose replay fails')
  async abortMatch(
    @Who() admin: Caller,
    @PathParam('id') id: string,
    @JsonBody(AbortBody) body: AbortBody,
  ): Promise<void> {
    await this.referee.abort(admin, id, body.reason);
  }

  @Access('administer')
  @Get('admin/audit-log')
  @Answers(AuditEntryConnection, 'Read what admins and editors have done, newest first')
  auditLog(@QueryParams(AuditSearch) search: AuditSearch): Promise<Page<AuditEntry>> {
    return this.auditTrail.page(search);
  }
}
