import { Injectable } from '@nestjs/common';
import { AccountsService } from '../accounts/accounts.service.js';
import type { Caller } from '../accounts/caller.js';
import { holdCaller } from '../accounts/hold-account.js';
import { OAuthClientsService } from '../accounts/oauth/clients.service.js';
import { Tokens } from '../accounts/tokens.js';
import { Decks } from '../decks/decks.service.js';
import { Lobby } from '../lobby/lobby.service.js';
import { Finisher } from '../matches/play/finisher.js';
import { Channels } from '../notifications/channels.js';
import { FeedWriter } from '../notifications/feed/feed-writer.js';
import { Database, type Store } from '../platform/database/database.js';
import { Time } from '../platform/time.js';
import { AuditTrail } from './audit-trail.js';
import { requireAnAdmin } from './last-admin.js';

/**
 * Closes accounts. The row stays, as the Host of its opponents' matches. The steps take their locks in the order that
 * everything else does: the lobby, the account, its matches, and its feed.
 */
@Injectable()
export class Closer {
  constructor(
    private readonly database: Database,
    private readonly accounts: AccountsService,
    private readonly tokens: Tokens,
    private readonly clients: OAuthClientsService,
    private readonly decks: Decks,
    private readonly finisher: Finisher,
    private readonly channels: Channels,
    private readonly feeds: FeedWriter,
    private readonly lobby: Lobby,
    private readonly auditTrail: AuditTrail,
    private readonly time: Time,
  ) {}

  async close(caller: Caller, password: string, address: string): Promise<true> {
    // Apart from the closure, since it locks the account, and the lobby's locks must come before that one.
    await this.accounts.confirmed(caller, password, address, () => Promise.resolve());
    const endedChallenges = await this.database.transaction(async (tx) => {
      const ended = await this.lobby.withdrawAllOf(caller.id, tx);
      await holdCaller(caller, tx);
      const where = { id: caller.id };
      const { roles } = await tx.prisma.account.findUniqueOrThrow({ where, select: { roles: true } });
      await tx.prisma.account.update({ where, data: { closedAt: this.time.now(), passwordHash: null, roles: [] } });

      await this.finisher.concedeAll(caller, tx);
      await this.erase(caller.id, tx);
      await this.rename(caller, tx);
      await this.feeds.erase(caller.id, tx);
      if (roles.includes('ADMIN')) await requireAnAdmin(tx);
      return ended;
    });
    // Apart too: a sweep may hold these feeds while it waits for the renamed account.
    await this.database.transaction((tx) => this.feeds.tellOf(endedChallenges, tx));
    return true;
  }

  private async erase(accountId: string, tx: Store): Promise<void> {
    await this.clients.erase(accountId, tx);
    await this.tokens.revoke(accountId, {}, tx);
    await this.channels.erase(accountId, tx);
    await this.decks.deleteAllOf(accountId, tx);
    await tx.prisma.defaultStops.deleteMany({ where: { accountId } });
    await tx.prisma.vacation.deleteMany({ where: { accountId } });
  }

  /** Comes late: a change to a unique column holds up every write that refers to the row, such as the sweep's. */
  private async rename(caller: Caller, tx: Store): Promise<void> {
    // No username may hold a full stop.
    const placeholder = `closed.${caller.id.slice(-12)}`;
    await this.auditTrail.replaceName(caller, placeholder, tx);
    await tx.prisma.account.update({
      where: { id: caller.id },
      data: { username: placeholder, usernameKey: placeholder },
    });
  }
}
