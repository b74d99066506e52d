import { createParamDecorator, Injectable, type ExecutionContext } from '@nestjs/common';
import { BearerStrategy } from '../../accounts/auth/bearer.strategy.js';
import type { AuthenticatedRequest } from '../../accounts/auth/caller.js';
import { revocationsTopic } from '../../accounts/tokens/token-store.js';
import { networkOf } from '../../platform/api/http/network.js';
import { requestOf } from '../../platform/api/http/request.js';
import { Quota } from '../../platform/api/live/quota.js';
import { Bus } from '../../platform/bus/bus.js';
import { FairQueue } from '../../platform/pacing/fair-queue.js';
import { giveWay } from '../../platform/pacing/give-way.js';
import { Settings } from '../../platform/settings.js';
import { Subscription, type Reader } from './subscription.js';

const MAX_SUBSCRIPTIONS_PER_CALLER = 200;

/** The request that `@Access` has let in. A subscription keeps it, to check its token again. */
export const CurrentRequest = createParamDecorator((_data: unknown, context: ExecutionContext) => requestOf(context));

/** Opens subscriptions, for sockets and event streams alike. */
@Injectable()
export class SubscriptionsService {
  private readonly quota: Quota;
  /** One message may wake thousands of subscribers. Their pushes are made a few at a time, between requests. */
  private readonly pushes = new FairQueue({ atOnce: 64, perKey: 32 });

  constructor(
    private readonly bus: Bus,
    private readonly bearer: BearerStrategy,
    settings: Settings,
  ) {
    this.quota = new Quota(
      settings.rateLimits ? MAX_SUBSCRIPTIONS_PER_CALLER : Infinity,
      'subscriptions and event streams may be open for one account, or from one address without a token',
    );
  }

  /** Reads at once, and again on each bus message under `topic`. Subscribers of one `group` wait for each other, and take turns with other groups. */
  open<Push>(
    { caller, ip, headers }: AuthenticatedRequest,
    topic: string,
    read: Reader<Push>,
    group = topic,
  ): Subscription<Push> {
    const cleanups = [this.quota.take(caller?.id ?? networkOf(ip))];
    const subscription = new Subscription(
      read,
      () => this.bearer.identify(headers.authorization),
      () => {
        for (const step of cleanups) step();
      },
      (readNext) => this.pushes.run(group, () => readNext().finally(giveWay)),
    );
    cleanups.push(this.bus.subscribe(topic, () => subscription.markDirty()));
    if (caller) cleanups.push(this.bus.subscribe(revocationsTopic(caller.id), () => subscription.reauthorise()));
    return subscription;
  }
}
