import { Injectable, type OnModuleInit } from '@nestjs/common';
import { mapPage, newestFirst, type Page, type PageArgs } from '../../platform/api/paging.js';
import { Database } from '../../platform/database/database.js';
import type { Token as TokenRow } from '../../platform/database/prisma.js';
import { ApiError, notFound } from '../../platform/errors.js';
import { lockCaller } from '../account-lock.js';
import { Scope, type Token } from '../account.shapes.js';
import type { Caller } from '../auth/caller.js';
import { AccountDataRegistry } from '../lifecycle/account-data.registry.js';
import { TokenStore } from './token-store.js';
import type { CreateTokenInput, NewToken } from './token.shapes.js';

const MAX_PERSONAL_TOKENS = 50;

/** Lists, creates and revokes the caller's own tokens. */
@Injectable()
export class TokensService implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly tokens: TokenStore,
    private readonly accountData: AccountDataRegistry,
  ) {}

  onModuleInit(): void {
    this.accountData.onExport({ order: 10, read: async ({ id }) => ({ tokens: await this.allOf(id) }) });
    this.accountData.onClose({ phase: 'erase', order: 20, run: ({ id }, tx) => this.tokens.revoke(id, {}, tx) });
  }

  async list(caller: Caller, args: PageArgs): Promise<Page<Token>> {
    const page = await newestFirst(args, ({ where, ...order }) =>
      this.database.prisma.token.findMany({ where: { ...where, ...this.liveTokensOf(caller) }, ...order }),
    );
    return mapPage(page, (row) => toToken(row, caller));
  }

  create(caller: Caller, input: CreateTokenInput): Promise<NewToken> {
    const scopes = Scope.options.filter((scope) => input.scopes.includes(scope));
    return this.database.transaction(async (tx) => {
      await lockCaller(caller, tx);
      const count = await tx.prisma.token.count({ where: { ...this.liveTokensOf(caller), kind: 'PERSONAL' } });
      if (count >= MAX_PERSONAL_TOKENS) {
        throw new ApiError('LIMIT_REACHED', `You have ${MAX_PERSONAL_TOKENS} personal tokens. Revoke one first.`);
      }
      const grant = { accountId: caller.id, kind: 'PERSONAL', name: input.name, scopes } as const;
      const { secret, token } = await this.tokens.issue(grant, tx);
      return { secret, token: toToken(token, caller) };
    });
  }

  /** A Host who revokes an OAuth client's token means to shut the client out, so its other tokens go too. */
  async revoke(caller: Caller, id: string): Promise<true> {
    const grant = await this.database.prisma.oAuthGrant.findUnique({ where: { tokenId: id, accountId: caller.id } });
    const where = grant ? { grant: { clientId: grant.clientId } } : { id };
    if ((await this.tokens.revoke(caller.id, where)) === 0) throw notFound('token');
    return true;
  }

  private allOf(accountId: string): Promise<Omit<TokenRow, 'accountId' | 'hash'>[]> {
    const omit = { accountId: true, hash: true } as const;
    return this.database.prisma.token.findMany({ where: { accountId }, omit, orderBy: { id: 'asc' } });
  }

  private liveTokensOf(caller: Caller): { accountId: string; lastUsedAt: { gt: Date } } {
    return { accountId: caller.id, lastUsedAt: { gt: this.tokens.lapseCutoff() } };
  }
}

function toToken({ id, kind, name, scopes, used, createdAt, lastUsedAt }: TokenRow, { tokenId }: Caller): Token {
  return { id, kind, name, scopes: scopes as Scope[], current: id === tokenId, used, createdAt, lastUsedAt };
}
