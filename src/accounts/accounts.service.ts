import { Injectable } from '@nestjs/common';
import { Database, type Queryable } from '../platform/database/database.js';
import type { Account as AccountRow } from '../platform/database/prisma.js';
import { ApiError } from '../platform/errors.js';
import { HOUR } from '../platform/time/durations.js';
import { Time } from '../platform/time/time.js';
import {
  Scope,
  type ChangePasswordInput,
  type LoginInput,
  type RegisterInput,
  type Session,
} from './account.shapes.js';
import { accountOf, type Caller } from './auth/caller.js';
import { PasswordStrategy } from './auth/password.strategy.js';
import { hashPassword } from './auth/passwords.js';
import { liftSignInLimits } from './auth/sign-in-limits.js';
import { Throttle } from './auth/throttle.js';
import { usernameKey } from './hosts.service.js';
import { InvitationsService } from './invitations/invitations.service.js';
import { suspended, TokenStore } from './tokens/token-store.js';
import { claimUsername, lookAlikeKey } from './usernames.js';

const SIGN_UPS_PER_HOUR = 60;

const LOCK_IF_PASSWORD_UNCHANGED = {
  name: 'hold-password',
  text: 'SELECT 1 FROM accounts WHERE id = $1 AND password_hash = $2 FOR NO KEY UPDATE',
};

export type SignUpHandler = (account: AccountRow, tx: Queryable) => Promise<void>;

@Injectable()
export class AccountsService {
  private readonly signUpHandlers: SignUpHandler[] = [];

  constructor(
    private readonly database: Database,
    private readonly passwords: PasswordStrategy,
    private readonly invitations: InvitationsService,
    private readonly throttle: Throttle,
    private readonly tokens: TokenStore,
    private readonly time: Time,
  ) {}

  /** Registers a handler that runs in the transaction that creates an account. */
  onSignUp(handler: SignUpHandler): void {
    this.signUpHandlers.push(handler);
  }

  async signUp({ username, password, email, invitation, device }: RegisterInput, address: string): Promise<Session> {
    const limit = { key: `sign-up ${address}`, max: SIGN_UPS_PER_HOUR, window: HOUR };
    await this.throttle.count([limit], 'Too many sign-ups from this address.');

    const passwordHash = await hashPassword(password);
    const name = { username, usernameKey: usernameKey(username), lookAlikeKey: lookAlikeKey(username) };
    return this.database.transaction(async (tx) => {
      const createdAt = this.time.now();
      await this.invitations.admit(invitation, tx);
      await claimUsername(username, createdAt, tx);
      const account = await tx.prisma.account.create({ data: { ...name, passwordHash, email, roles: [], createdAt } });
      for (const handler of this.signUpHandlers) await handler(account, tx);
      return this.openSession(account, device, tx);
    });
  }

  signIn(input: LoginInput, address: string): Promise<Session> {
    const wrongPassword = new ApiError('UNAUTHENTICATED', 'The name or the password is wrong.');
    return this.withPassword(input, address, wrongPassword, (account, tx) =>
      this.openSession(account, input.device, tx),
    );
  }

  async signOut(caller: Caller): Promise<true> {
    await this.tokens.revoke(caller.id, { id: caller.tokenId });
    return true;
  }

  async changePassword(caller: Caller, input: ChangePasswordInput, address: string): Promise<true> {
    const passwordHash = await hashPassword(input.newPassword);
    await this.withConfirmedPassword(caller, input.currentPassword, address, (tx) =>
      this.replacePassword(caller.id, passwordHash, tx, caller.tokenId),
    );
    return true;
  }

  /** Also revokes every token of the account, except the one to keep, and lifts a lockout. */
  async replacePassword(accountId: string, passwordHash: string, tx: Queryable, keptTokenId?: string): Promise<void> {
    const { username } = await tx.prisma.account.update({ where: { id: accountId }, data: { passwordHash } });
    await liftSignInLimits(username, tx);
    await this.tokens.revoke(accountId, keptTokenId ? { id: { not: keptTokenId } } : {}, tx);
  }

  /** Does `work` in a transaction, if the caller has given their password again. */
  withConfirmedPassword<T>(
    caller: Caller,
    password: string,
    address: string,
    work: (tx: Queryable) => Promise<T>,
  ): Promise<T> {
    const wrongPassword = new ApiError('FORBIDDEN', 'The password is wrong.');
    return this.withPassword({ username: caller.username, password }, address, wrongPassword, (_account, tx) =>
      work(tx),
    );
  }

  /** Checks the password, then runs `work` with the account locked. It fails if the password changed in between. */
  async withPassword<T>(
    input: LoginInput,
    address: string,
    wrongPassword: ApiError,
    work: (account: AccountRow, tx: Queryable) => Promise<T>,
  ): Promise<T> {
    const account = await this.passwords.check(input, address);
    if (account === null) throw wrongPassword;
    if (account.suspendedAt) throw suspended();
    return this.database.transaction(async (tx) => {
      const locked = await tx.query(LOCK_IF_PASSWORD_UNCHANGED, [account.id, account.passwordHash]);
      if (locked.length === 0) throw wrongPassword;
      return work(account, tx);
    });
  }

  private async openSession(account: AccountRow, name: LoginInput['device'], tx: Queryable): Promise<Session> {
    const { secret } = await this.tokens.issue(
      { accountId: account.id, kind: 'SESSION', name, scopes: Scope.options },
      tx,
    );
    return { token: secret, account: accountOf(account) };
  }
}
