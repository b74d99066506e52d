import { Injectable } from '@nestjs/common';
import { Bus } from '../../platform/bus/bus.js';
import { batchedByKey, opaqueArray } from '../../platform/database/batching.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import type { Prisma, Token as TokenRow } from '../../platform/database/prisma.js';
import { ApiError } from '../../platform/errors.js';
import { after, between, DAY, HOUR } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import type { Scope, Token } from '../account.shapes.js';
import type { Caller } from '../auth/caller.js';
import { hashSecret, newSecret } from './secrets.js';

const LAPSES_AFTER = 90 * DAY;
/** `lastUsedAt` is updated at most this often, so that most requests write nothing. */
const USE_RECORDED_EVERY = HOUR;

type TokenOwner = Caller & {
  readonly hash: string;
  readonly suspended: boolean;
  readonly used: boolean;
  readonly lastUsedAt: Date;
};

const FIND_OWNERS = {
  name: 'find-token-owners',
  text: `
    SELECT a.id, a.username, a.roles, t.id AS "tokenId", t.scopes, t.kind = 'SESSION' AS "signedIn",
      a.suspended_at IS NOT NULL AS suspended, t.used, t.last_used_at AS "lastUsedAt", t.hash
    FROM tokens t JOIN accounts a ON a.id = t.account_id
    WHERE t.hash = ANY(${opaqueArray('$1', 'text')})`,
};

const RECORD_USE = { name: 'record-token-use', text: 'UPDATE tokens SET used = true, last_used_at = $2 WHERE id = $1' };

export interface Grant {
  readonly accountId: string;
  readonly kind: Token['kind'];
  readonly name?: string | null;
  readonly scopes: readonly Scope[];
}

/** The bus topic on which revocations of an account's tokens are announced. */
export function revocationsTopic(accountId: string): string {
  return `revocations:${accountId}`;
}

export function suspended(): ApiError {
  return new ApiError('FORBIDDEN', "This account is suspended. Ask the server's admins why, and until when.", {
    suspended: true,
  });
}

@Injectable()
export class TokenStore {
  private readonly ownerByHash = batchedByKey(
    (hashes) => this.database.query<TokenOwner>(FIND_OWNERS, [hashes]),
    (owner) => owner.hash,
  );

  constructor(
    private readonly database: Database,
    private readonly bus: Bus,
    private readonly time: Time,
  ) {}

  async issue(grant: Grant, db: Queryable = this.database): Promise<{ secret: string; token: TokenRow }> {
    const secret = `sys_${newSecret()}`;
    const now = this.time.now();
    const token = await db.prisma.token.create({
      data: {
        ...grant,
        scopes: [...grant.scopes],
        hash: hashSecret(secret),
        used: grant.kind === 'SESSION',
        createdAt: now,
        lastUsedAt: now,
      },
    });
    return { secret, token };
  }

  /** Asks the database every time, so that a token revoked on any server is refused at once on all. */
  async callerOf(secret: string): Promise<Caller | null> {
    const owner = await this.ownerByHash(hashSecret(secret));
    if (owner === null) return null;

    const now = this.time.now();
    const unused = between(owner.lastUsedAt, now);
    if (unused >= LAPSES_AFTER) return null;
    if (owner.suspended) throw suspended();
    if (!owner.used || unused >= USE_RECORDED_EVERY) await this.database.query(RECORD_USE, [owner.tokenId, now]);
    return owner;
  }

  /** Revokes those of an account's tokens that fit `where`, and returns how many that was. */
  async revoke(accountId: string, where: Prisma.TokenWhereInput = {}, db: Queryable = this.database): Promise<number> {
    const { count } = await db.prisma.token.deleteMany({ where: { ...where, accountId } });
    db.afterCommit(() => {
      this.bus.publish(revocationsTopic(accountId));
    });
    return count;
  }

  /** A token last used at or before this time has lapsed. */
  lapseCutoff(): Date {
    return after(this.time.now(), -LAPSES_AFTER);
  }

  async deleteLapsed(): Promise<void> {
    await this.database.prisma.token.deleteMany({ where: { lastUsedAt: { lte: this.lapseCutoff() } } });
  }
}
