import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { AuditLogWriter } from '../../accounts/audit-log-writer.js';
import { HostsService } from '../../accounts/hosts.service.js';
import { MatchListsService } from '../../matches/match-lists.service.js';
import { MatchFinisher } from '../../matches/play/match-finisher.js';
import { mapPage, type Page, type PageArgs } from '../../platform/api/paging.js';
import { Database } from '../../platform/database/database.js';
import { notFound } from '../../platform/errors.js';
import { RunningMatch, type AbortArgs } from './administration.shapes.js';
import { withReason } from './audit-admin.service.js';

/** What an admin can do about matches. None of it replays one, so it also reaches a match whose replay fails. */
@Injectable()
export class MatchAdminService {
  constructor(
    private readonly database: Database,
    private readonly hosts: HostsService,
    private readonly lists: MatchListsService,
    private readonly finisher: MatchFinisher,
    private readonly auditLog: AuditLogWriter,
  ) {}

  async runningMatches(hostId: string, args: PageArgs): Promise<Page<RunningMatch>> {
    const host = await this.hosts.findById(hostId);
    if (host === null) throw notFound('account');
    // These are the Host's own views, so only a copy of the harmless fields may go further.
    return mapPage(await this.lists.own(host, { ...args, status: 'ACTIVE' }), (match) => RunningMatch.parse(match));
  }

  async abort(admin: Host, { matchId, reason, explanation }: AbortArgs): Promise<true> {
    const act = { act: 'MATCH_ABORTED', subject: matchId, text: withReason('Aborted the match.', reason) };
    await this.database.transaction(async (tx) => {
      await this.finisher.abort(matchId, explanation, tx);
      await this.auditLog.record(admin, act, tx);
    });
    return true;
  }
}
