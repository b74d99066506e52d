import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Bus } from '../../platform/bus/bus.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { ApiError, notFound } from '../../platform/errors.js';
import { Time } from '../../platform/time/time.js';
import { lockCaller } from '../account-lock.js';
import type { Caller } from '../auth/caller.js';
import { AccountDataRegistry } from '../lifecycle/account-data.registry.js';
import { revocationsTopic } from '../tokens/token-store.js';
import type { CreateOAuthClientInput, OAuthClient } from './client.shapes.js';

const MAX_CLIENTS = 20;

/** The DELETE waits for any code exchange in flight, so it also returns the token that the exchange issued. */
const DELETE_GRANTS = {
  name: 'delete-oauth-grants',
  text: `
    DELETE FROM oauth_grants WHERE client_id = ANY($1)
    RETURNING account_id AS "accountId", token_id AS "tokenId"`,
};
const DELETE_TOKENS = { name: 'delete-oauth-tokens', text: 'DELETE FROM tokens WHERE id = ANY($1)' };

@Injectable()
export class OAuthClientsService implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly bus: Bus,
    private readonly time: Time,
    private readonly accountData: AccountDataRegistry,
  ) {}

  onModuleInit(): void {
    this.accountData.onExport({ order: 20, read: async ({ id }) => ({ oauthClients: await this.ownedBy(id) }) });
    this.accountData.onClose({ phase: 'erase', order: 10, run: ({ id }, tx) => this.erase(id, tx) });
  }

  ownedBy(ownerId: string, db: Queryable = this.database): Promise<OAuthClient[]> {
    return db.prisma.oAuthClient.findMany({ where: { ownerId }, orderBy: { id: 'desc' }, omit: { ownerId: true } });
  }

  create(caller: Caller, input: CreateOAuthClientInput): Promise<OAuthClient> {
    return this.database.transaction(async (tx) => {
      await lockCaller(caller, tx);
      if ((await tx.prisma.oAuthClient.count({ where: { ownerId: caller.id } })) >= MAX_CLIENTS) {
        throw new ApiError('LIMIT_REACHED', `You have ${MAX_CLIENTS} OAuth clients. Delete one first.`);
      }
      return tx.prisma.oAuthClient.create({ data: { ...input, ownerId: caller.id, createdAt: this.time.now() } });
    });
  }

  async delete(caller: Caller, id: string): Promise<true> {
    const deleted = await this.database.transaction((tx) => this.deleteClients({ id, ownerId: caller.id }, tx));
    if (deleted === 0) throw notFound('OAuth client');
    return true;
  }

  /** For closing an account: its clients go, with every token given to them, and so do the codes that it has given. */
  async erase(accountId: string, tx: Queryable): Promise<void> {
    await this.deleteClients({ ownerId: accountId }, tx);
    await tx.prisma.oAuthGrant.deleteMany({ where: { accountId } });
  }

  private async deleteClients(where: { id?: string; ownerId: string }, tx: Queryable): Promise<number> {
    const ids = (await tx.prisma.oAuthClient.findMany({ where, select: { id: true } })).map(({ id }) => id);
    const grants = await tx.query<{ accountId: string; tokenId: string | null }>(DELETE_GRANTS, [ids]);
    await tx.query(DELETE_TOKENS, [grants.map(({ tokenId }) => tokenId)]);
    tx.afterCommit(() => {
      for (const { accountId } of grants) this.bus.publish(revocationsTopic(accountId));
    });
    return (await tx.prisma.oAuthClient.deleteMany({ where })).count;
  }
}
