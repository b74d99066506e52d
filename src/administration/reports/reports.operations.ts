import { z } from 'zod';
import type { Caller } from '../../accounts/auth/caller.js';
import { Mutation, Operations, Query } from '../../accounts/operation.js';
import { Message } from '../../community/chat/chat.shapes.js';
import type { Page } from '../../platform/api/paging.js';
import { Done, Id, shape } from '../../platform/api/shapes.js';
import { AccountStanding, HostId, Reason } from '../moderation/administration.shapes.js';
import { AbuseSign, AbuseSigns, DAYS_SEARCHED, MAX_SIGNS } from './abuse-signs.js';
import { ReportQueue } from './report-queue.js';
import {
  CloseReportInput,
  MAX_CONTEXT,
  ReportConnection,
  ReportInput,
  ReportSearch,
  Warning,
  WarnInput,
  type Report,
} from './report.shapes.js';
import { ReportsService } from './reports.service.js';
import { WarningsService } from './warnings.service.js';

const ReportCount = shape('ReportCount', "The length of the moderators' queue.", {
  open: z.int().describe('The reports that wait for the caller.'),
});

@Operations('Moderation')
export class ReportsOperations {
  constructor(
    private readonly service: ReportsService,
    private readonly queue: ReportQueue,
    private readonly warningsService: WarningsService,
    private readonly signs: AbuseSigns,
  ) {}

  @Mutation({
    access: 'chat',
    route: 'POST reports',
    input: ReportInput,
    output: Done,
    description: `Reports a Host, a message or a shared deck. Moderators can then read a message and the ${MAX_CONTEXT} before it.`,
  })
  report(input: ReportInput, caller: Caller): Promise<true> {
    return this.service.make(caller, input);
  }

  @Query({
    access: 'chat',
    route: 'GET me/warnings',
    output: Warning.array(),
    description: "The caller's warnings that they have not acknowledged, oldest first.",
  })
  warnings(caller: Caller): Promise<Warning[]> {
    return this.warningsService.unacknowledgedBy(caller);
  }

  @Mutation({
    access: 'chat',
    route: 'PUT me/warnings/:id/acknowledgement',
    args: { id: Id },
    output: Done,
    description: 'Says that the caller has read a warning.',
  })
  acknowledgeWarning({ id }: { id: string }, caller: Caller): Promise<true> {
    return this.warningsService.acknowledge(caller, id);
  }

  @Query({
    access: 'moderate',
    route: 'GET admin/reports',
    args: ReportSearch,
    output: ReportConnection,
    description: 'Moderators: the queue of reports. Only admins see those about Hosts who have a role.',
  })
  reports(search: ReportSearch, caller: Caller): Promise<Page<Report>> {
    return this.queue.page(caller, search);
  }

  @Query({
    access: 'moderate',
    route: 'GET admin/report-count',
    output: ReportCount,
    description: 'Moderators: how many reports are open.',
  })
  async reportCount(caller: Caller): Promise<{ open: number }> {
    return { open: await this.queue.openCount(caller) };
  }

  @Query({
    access: 'moderate',
    route: 'GET admin/reports/:id/context',
    args: { id: Id },
    output: Message.array(),
    description: `Moderators: up to ${MAX_CONTEXT} messages that came before a reported one, while the report is open.`,
  })
  reportContext({ id }: { id: string }, caller: Caller): Promise<Message[]> {
    return this.queue.messagesBefore(caller, id);
  }

  @Mutation({
    access: 'moderate',
    route: 'PUT admin/reports/:id/verdict',
    input: CloseReportInput,
    output: Done,
    description:
      'Moderators: closes a report, and any others of the same message or deck. It does nothing to the Host.',
    rest: { params: { id: 'reportId' }, body: 'CloseReportBody' },
  })
  closeReport(input: CloseReportInput, caller: Caller): Promise<true> {
    return this.queue.close(caller, input);
  }

  @Mutation({
    access: 'moderate',
    route: 'POST admin/messages/:id/removal',
    args: { id: Id, reason: Reason.nullish() },
    output: Done,
    description: 'Moderators: erases a message for everyone.',
    rest: { body: 'RemoveMessageBody' },
  })
  removeMessage({ id, reason }: { id: string; reason?: string | null }, caller: Caller): Promise<true> {
    return this.queue.removeMessage(caller, id, reason);
  }

  @Mutation({
    access: 'moderate',
    route: 'POST admin/accounts/:hostId/warnings',
    input: WarnInput,
    output: AccountStanding,
    description: 'Moderators: warns a Host, and may mute them in every room.',
    rest: { body: 'WarnBody' },
  })
  warnHost(input: WarnInput, caller: Caller): Promise<AccountStanding> {
    return this.warningsService.warn(caller, input);
  }

  @Mutation({
    access: 'moderate',
    route: 'DELETE admin/accounts/:hostId/mute',
    args: { hostId: HostId },
    output: AccountStanding,
    description: 'Moderators: lets a muted Host write again.',
  })
  liftMute({ hostId }: { hostId: string }, caller: Caller): Promise<AccountStanding> {
    return this.warningsService.liftMute(caller, hostId);
  }

  @Query({
    access: 'moderate',
    route: 'GET admin/abuse-signs',
    output: AbuseSign.array(),
    description: `Moderators: the latest ${MAX_SIGNS} signs of rating abuse from the last ${DAYS_SEARCHED} days. One goes once all its Hosts are suspended.`,
  })
  abuseSigns(): Promise<AbuseSign[]> {
    return this.signs.find();
  }
}
