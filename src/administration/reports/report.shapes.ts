import { z } from 'zod';
import { Host } from '../../accounts/account.shapes.js';
import { connection, PageArgs } from '../../platform/api/paging.js';
import { DateTime, enumShape, Id, inputShape, line, shape } from '../../platform/api/shapes.js';
import { AccountStanding, HostId, Reason } from '../moderation/administration.shapes.js';

export const MAX_CONTEXT = 10;

export const ReportKind = enumShape('ReportKind', 'What a report is about.', {
  HOST: 'A Host: their name, their conduct, or a club or tournament of theirs.',
  MESSAGE: 'A message in a room that the reporter is in.',
  SHARED_DECK: "A shared deck's name or description.",
});
export type ReportKind = z.infer<typeof ReportKind>;

export const Verdict = enumShape('Verdict', 'What a moderator made of a report.', {
  UPHELD: 'It was right.',
  DISMISSED: 'Nothing was wrong.',
});
export type Verdict = z.infer<typeof Verdict>;

const subjectId = Id.describe('The id of the Host, message or shared deck.');

export const ReportInput = inputShape('ReportInput', 'Something for the moderators to look at.', {
  kind: ReportKind,
  subjectId,
  reason: z.string().trim().min(1, 'Say what is wrong').max(1000).describe('Plain text, of up to 1000 characters.'),
});
export type ReportInput = z.infer<typeof ReportInput>;

export const Report = shape('Report', 'A report, as moderators see it.', {
  id: Id,
  kind: ReportKind,
  subjectId,
  reporter: Host.describe('Who made it.'),
  reported: AccountStanding.describe('Whom it is about.'),
  quote: z.string().nullable().describe('The message or the deck as it stood then, even if it has gone since.'),
  stillShown: z.boolean().describe('Whether that message or deck is still there to remove.'),
  reason: z.string().describe("In the reporter's words."),
  madeAt: DateTime.describe('When.'),
  verdict: Verdict.nullable().describe('Null while it is open.'),
  earlierWarnings: z.int().describe('How often the Host has been warned or muted.'),
});
export type Report = z.infer<typeof Report>;

export const ReportConnection = connection('Report', Report, 'One page of reports.');

export const ReportSearch = PageArgs.extend({
  closed: z.boolean().nullish().describe('True for the closed ones, newest first. Otherwise the open, oldest first.'),
  hostId: Id.nullish().describe('Only those about this Host.'),
});
export type ReportSearch = z.infer<typeof ReportSearch>;

export const CloseReportInput = inputShape('CloseReportInput', 'A verdict on a report.', {
  reportId: Id.describe('The report.'),
  verdict: Verdict,
  reason: Reason.nullish(),
});
export type CloseReportInput = z.infer<typeof CloseReportInput>;

export const Warning = shape('Warning', 'What a moderator has told the caller.', {
  id: Id,
  text: z.string().describe("In the moderator's words."),
  mutedUntil: DateTime.nullable().describe('If it came with a mute, when that was to end.'),
  at: DateTime.describe('When.'),
});
export type Warning = z.infer<typeof Warning>;

export const WarnInput = inputShape('WarnInput', 'A warning, with or without a mute.', {
  hostId: HostId,
  text: line(500).describe('What to tell them: one line of up to 500 characters. They do not learn from whom.'),
  muteDays: z.int().min(1).max(365).nullish().describe('For how long they can write in no room, from now: up to 365.'),
});
export type WarnInput = z.infer<typeof WarnInput>;
