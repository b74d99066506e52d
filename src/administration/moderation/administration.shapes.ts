import { z } from 'zod';
import { Host, Role } from '../../accounts/account.shapes.js';
import { Match } from '../../matches/api/match.shapes.js';
import { connection, PageArgs } from '../../platform/api/paging.js';
import { DateTime, Id, line, shape } from '../../platform/api/shapes.js';

export const AccountStanding = shape(
  'AccountStanding',
  'What an admin or a moderator may know of an account: no mail address, and no Hand.',
  {
    host: Host,
    roles: z.array(Role).describe('Empty for an ordinary player.'),
    createdAt: DateTime.describe('When it was made.'),
    suspendedAt: DateTime.nullable().describe('Since when it has been suspended. The audit log holds the reason.'),
    mutedUntil: DateTime.nullable().describe('Until when it can write in no room, if it is muted now.'),
    closedAt: DateTime.nullable().describe('When its owner closed it.'),
  },
);
export type AccountStanding = z.infer<typeof AccountStanding>;

export const AccountStandingConnection = connection(
  'AccountStanding',
  AccountStanding,
  'One page of accounts, by name.',
);

export const AccountSearch = PageArgs.extend({
  name: z.string().trim().max(100).nullish().describe('Only those whose name holds this, in any letter case.'),
  role: Role.nullish().describe('Only those with this role.'),
  suspended: z.boolean().nullish().describe('Only those that are suspended or, if false, only those that are not.'),
});
export type AccountSearch = z.infer<typeof AccountSearch>;

export const HostId = Id.describe("The id of the account's Host.");

export const Reason = line(500).describe('Why, for the audit log: one line of up to 500 characters.');

export const AbortArgs = z.object({
  matchId: Id.describe('The match.'),
  reason: Reason.nullish(),
  explanation: line(500).nullish().describe('What to tell its two Hosts: one line of up to 500 characters.'),
});
export type AbortArgs = z.infer<typeof AbortArgs>;

export const RunningMatch = shape(
  'RunningMatch',
  'What an admin may know of a match in order to abort it: nothing of its table. It takes no replay.',
  Match.pick({ id: true, version: true, hosts: true, awaiting: true, deadline: true, terms: true, startedAt: true })
    .shape,
);
export type RunningMatch = z.infer<typeof RunningMatch>;

export const RunningMatchConnection = connection('RunningMatch', RunningMatch, 'One page of matches, newest first.');

export const AuditEntry = shape('AuditEntry', 'Something that an admin, an editor or a moderator did.', {
  id: Id,
  at: DateTime.describe('When.'),
  actor: Host.describe('Who did it.'),
  act: z.string().describe('A stable name, such as `ROLE_GRANTED`.'),
  subject: z.string().nullable().describe('The id or code of what was acted on.'),
  host: Host.nullable().describe('The subject, if it is an account.'),
  matchHosts: z.array(Host).nullable().describe('If the subject is a match, its Hosts: FIRST, then SECOND.'),
  text: z.string().describe('What was done, in words, with any reason that was given.'),
});
export type AuditEntry = z.infer<typeof AuditEntry>;

export const AuditEntryConnection = connection('AuditEntry', AuditEntry, 'One page of the audit log, newest first.');

export const AuditSearch = PageArgs.extend({
  actorId: Id.nullish().describe('Only what this Host did.'),
  act: z.string().trim().toUpperCase().max(100).nullish().describe('Only acts of this name.'),
  subject: z.string().trim().max(100).nullish().describe('Only acts on what has this id or code.'),
});
export type AuditSearch = z.infer<typeof AuditSearch>;
