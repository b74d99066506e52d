import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import type { Caller } from '../../accounts/auth/caller.js';
import { counted } from '../../engine/index.js';
import { Database } from '../../platform/database/database.js';
import { after, DAY } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import { AccountAdminService } from '../moderation/account-admin.service.js';
import type { AccountStanding } from '../moderation/administration.shapes.js';
import { withReason } from '../moderation/audit-admin.service.js';
import type { Warning, WarnInput } from './report.shapes.js';

const MAX_SHOWN = 20;

/** Warnings and mutes. */
@Injectable()
export class WarningsService {
  constructor(
    private readonly database: Database,
    private readonly accounts: AccountAdminService,
    private readonly time: Time,
  ) {}

  /** The same warning again, before the Host has read it, adds nothing. */
  warn(moderator: Caller, { hostId: accountId, text, muteDays }: WarnInput): Promise<AccountStanding> {
    return this.accounts.change(moderator, accountId, async (standing, tx) => {
      const at = this.time.now();
      const mutedUntil = muteDays ? after(at, muteDays * DAY) : null;
      const last = await tx.prisma.warning.findFirst({ where: { accountId }, orderBy: { id: 'desc' } });
      const isSameMute = muteDays
        ? last && Number(standing.mutedUntil) === Number(after(last.at, muteDays * DAY))
        : !last?.mutedUntil;
      if (last?.text === text && last.acknowledgedAt === null && isSameMute) return null;

      const warnings = { create: { text, mutedUntil, at } };
      if (!muteDays) return { data: { warnings }, act: 'HOST_WARNED', text: withReason('Warned the Host.', text) };
      const muted = `Muted the Host for ${counted(muteDays, 'day')}.`;
      return { data: { warnings, mutedUntil }, act: 'HOST_MUTED', text: withReason(muted, text) };
    });
  }

  liftMute(moderator: Caller, hostId: string): Promise<AccountStanding> {
    return this.accounts.change(moderator, hostId, ({ mutedUntil }) => {
      return mutedUntil && { data: { mutedUntil: null }, act: 'MUTE_LIFTED', text: 'Lifted the mute.' };
    });
  }

  unacknowledgedBy({ id: accountId }: Host): Promise<Warning[]> {
    const where = { accountId, acknowledgedAt: null };
    return this.database.prisma.warning.findMany({ where, orderBy: { id: 'asc' }, take: MAX_SHOWN });
  }

  async acknowledge({ id: accountId }: Host, id: string): Promise<true> {
    const where = { id, accountId, acknowledgedAt: null };
    await this.database.prisma.warning.updateMany({ where, data: { acknowledgedAt: this.time.now() } });
    return true;
  }
}
