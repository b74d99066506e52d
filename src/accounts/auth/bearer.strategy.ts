import { Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import { Strategy } from 'passport-http-bearer';
import { RateLimits } from '../../platform/api/http/rate-limits.js';
import { BearerError } from '../../platform/errors.js';
import { TokenStore } from '../tokens/token-store.js';
import type { Caller, AuthenticatedRequest } from './caller.js';
import { authenticate } from './passport.js';

@Injectable()
export class BearerStrategy extends PassportStrategy(Strategy) {
  constructor(
    private readonly tokens: TokenStore,
    private readonly rateLimits: RateLimits,
  ) {
    super();
  }

  validate(token: string): Promise<Caller | null> {
    return this.tokens.callerOf(token);
  }

  /**
   * Null for a request without a token. Memoised on the request: one look-up and one rate-limit charge, however many
   * fields ask.
   */
  callerOf(request: AuthenticatedRequest): Promise<Caller | null> {
    return (request.authentication ??= this.identifyAndCharge(request));
  }

  /** Only the header is read: a token in a URL would end up in logs. */
  async identify(authorization: string | undefined): Promise<Caller | null> {
    if (!authorization) return null;
    const caller = await authenticate<Caller>(this, { headers: { authorization } });
    if (caller === null) throw new BearerError('This token is unknown, revoked or lapsed. Sign in again.');
    return caller;
  }

  private async identifyAndCharge({ headers, weight }: AuthenticatedRequest): Promise<Caller | null> {
    const caller = await this.identify(headers.authorization);
    const refusal = caller && this.rateLimits.chargeAccount(caller.id, weight);
    if (refusal) throw refusal;
    return caller;
  }
}
