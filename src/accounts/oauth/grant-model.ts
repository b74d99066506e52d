import type { AuthorizationCode, AuthorizationCodeModel, Client, Token, User } from '@node-oauth/oauth2-server';
import { Id } from '../../platform/api/shapes.js';
import type { Queryable } from '../../platform/database/database.js';
import type { Account as AccountRow } from '../../platform/database/prisma.js';
import { after, between, MINUTE } from '../../platform/time/durations.js';
import type { Time } from '../../platform/time/time.js';
import { lockAccount } from '../account-lock.js';
import { hashSecret } from '../tokens/secrets.js';
import type { TokenStore } from '../tokens/token-store.js';
import { scopesNamed } from './authorization-request.js';
import { isRegistered } from './redirect-uris.js';

const CODE_LIFETIME = 5 * MINUTE;

type NewCode = Pick<AuthorizationCode, 'authorizationCode' | 'expiresAt' | 'redirectUri' | 'scope' | 'codeChallenge'>;

/** The storage behind oauth2-server, for one request and within its transaction. */
export class GrantModel implements AuthorizationCodeModel {
  constructor(
    private readonly tx: Queryable,
    private readonly tokens: TokenStore,
    private readonly time: Time,
  ) {}

  async getClient(clientId: string): Promise<Client | null> {
    const { data: id } = Id.safeParse(clientId);
    const client = id === undefined ? null : await this.tx.prisma.oAuthClient.findUnique({ where: { id } });
    return client && { ...client, grants: ['authorization_code'] };
  }

  validateRedirectUri(uri: string, { redirectUris = [] }: Client): Promise<boolean> {
    return Promise.resolve(isRegistered(uri, [redirectUris].flat()));
  }

  async saveAuthorizationCode(code: NewCode, client: Client, user: User): Promise<AuthorizationCode> {
    const account = user as AccountRow;
    const now = this.time.now();
    // The Host's expired codes that were never exchanged are deleted whenever they authorise again.
    await this.grants.deleteMany({ where: { accountId: account.id, tokenId: null, expiresAt: { lte: now } } });
    await this.grants.create({
      data: {
        codeHash: hashSecret(code.authorizationCode),
        clientId: client.id,
        accountId: account.id,
        passwordStamp: passwordStampOf(account),
        scopes: code.scope ?? [],
        redirectUri: code.redirectUri,
        codeChallenge: code.codeChallenge ?? '',
        expiresAt: after(now, CODE_LIFETIME),
      },
    });
    return { ...code, client, user };
  }

  async getAuthorizationCode(authorizationCode: string): Promise<AuthorizationCode | null> {
    const grant = await this.grants.findUnique({ where: { codeHash: hashSecret(authorizationCode) } });
    if (grant === null) return null;
    const timeLeft = between(this.time.now(), grant.expiresAt);
    if (timeLeft <= 0) return null;

    await lockAccount(grant.accountId, this.tx);
    const account = await this.tx.prisma.account.findUniqueOrThrow({ where: { id: grant.accountId } });
    if (passwordStampOf(account) !== grant.passwordStamp) return null;
    return {
      authorizationCode,
      // The library goes by the system's clock.
      expiresAt: new Date(Date.now() + timeLeft),
      redirectUri: grant.redirectUri,
      scope: grant.scopes,
      codeChallenge: grant.codeChallenge,
      codeChallengeMethod: 'S256',
      client: { id: grant.clientId, grants: [] },
      user: account,
    };
  }

  /** A code that is used twice has leaked, and either use may be the thief's, so the token of the first is revoked. */
  async revokeAuthorizationCode({ authorizationCode }: AuthorizationCode): Promise<boolean> {
    const codeHash = hashSecret(authorizationCode);
    const { count } = await this.grants.updateMany({
      where: { codeHash, usedAt: null },
      data: { usedAt: this.time.now() },
    });
    if (count === 1) return true;

    const grant = await this.grants.findUnique({ where: { codeHash } });
    if (grant?.tokenId) await this.tokens.revoke(grant.accountId, { id: grant.tokenId }, this.tx);
    return false;
  }

  /**
   * Issues an ordinary token in place of an access and a refresh token: it lapses only when unused, so needs no
   * refresh.
   */
  async saveToken({ authorizationCode, scope = [] }: Token, client: Client, user: User): Promise<Token> {
    const { secret, token } = await this.tokens.issue(
      { accountId: (user as AccountRow).id, kind: 'OAUTH', name: client.name as string, scopes: scopesNamed(scope) },
      this.tx,
    );
    await this.grants.update({
      where: { codeHash: hashSecret(authorizationCode as string) },
      data: { tokenId: token.id },
    });
    return { accessToken: secret, scope, client, user };
  }

  /** The library's type asks for this, but `BearerStrategy` checks every token. */
  getAccessToken(): Promise<null> {
    return Promise.resolve(null);
  }

  private get grants(): Queryable['prisma']['oAuthGrant'] {
    return this.tx.prisma.oAuthGrant;
  }
}

function passwordStampOf({ passwordHash }: AccountRow): string {
  return hashSecret(passwordHash ?? '');
}
