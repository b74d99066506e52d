import { Injectable } from '@nestjs/common';
import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import { ApiError } from '../../errors.js';
import { giveWay } from '../../pacing/give-way.js';
import { Settings } from '../../settings.js';
import { SECOND } from '../../time/durations.js';
import { Time } from '../../time/time.js';
import { networkOf } from './network.js';
import { sendProblem } from './problems.js';

const MAX_BUCKETS = 50_000;
/** How long a caller who has been idle may run ahead of the rate. */
const BURST = 10 * SECOND;

/** A token bucket for each key, kept as the one time at which it will be full again. */
class TokenBuckets {
  private readonly fullAt = new LRUCache<string, number>({ max: MAX_BUCKETS });

  constructor(
    private readonly perSecond: number,
    private readonly whose: string,
  ) {}

  /** A refused request spends nothing. */
  spend(key: string, requests: number, now: number): ApiError | null {
    const owed = Math.min(Math.max((this.fullAt.get(key) ?? now) - now, 0), BURST);
    const owing = owed + (requests * SECOND) / this.perSecond;
    if (owing <= BURST) {
      this.fullAt.set(key, now + owing);
      return null;
    }
    this.fullAt.set(key, now + owed);
    const retryAfter = Math.ceil((owing - BURST) / SECOND);
    const message = `Too many requests from this ${this.whose}. Send at most ${this.perSecond} a second.`;
    return new ApiError('RATE_LIMITED', message, { retryAfter });
  }
}

/** Keeps one caller from crowding out the rest. Each server counts for itself, in memory. */
@Injectable()
export class RateLimits {
  private readonly addresses = new TokenBuckets(200, 'address');
  private readonly accounts = new TokenBuckets(100, 'account');

  constructor(
    private readonly settings: Settings,
    private readonly time: Time,
  ) {}

  /** Counts requests from an address, and returns the refusal if they are too many. */
  chargeAddress(address: string, requests = 1): ApiError | null {
    return this.settings.rateLimits ? this.addresses.spend(networkOf(address), requests, this.now()) : null;
  }

  chargeAccount(accountId: string, requests = 1): ApiError | null {
    return this.settings.rateLimits ? this.accounts.spend(accountId, requests, this.now()) : null;
  }

  /**
   * Charges every HTTP request to its address before its body is read. One without a token, which cannot be a move, then
   * gives way, so that a burst of them is not handled in one go. Health checks are spared both.
   */
  addHook(fastify: FastifyInstance): void {
    fastify.addHook('onRequest', (request, reply, done) => {
      const isHealthCheck = request.routeOptions.url?.startsWith('/health');
      const refusal = isHealthCheck ? null : this.chargeAddress(request.ip);
      if (refusal) sendProblem(refusal, request, reply);
      else if (isHealthCheck || request.headers.authorization) done();
      else void giveWay().then(() => done());
    });
  }

  private now(): number {
    return this.time.now().getTime();
  }
}
