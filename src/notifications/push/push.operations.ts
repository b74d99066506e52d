import type { Caller } from '../../accounts/auth/caller.js';
import { Mutation, Operations, Query } from '../../accounts/operation.js';
import { PushSubscriptionsService } from './push-subscriptions.service.js';
import { PushSettings, SubscribeToPushInput } from './push.shapes.js';

@Operations('Push')
export class PushOperations {
  constructor(private readonly subscriptions: PushSubscriptionsService) {}

  @Query({
    access: 'account',
    route: 'GET me/push',
    output: PushSettings,
    description: "The server's key for Web Push, and the subscription of this sign-in.",
  })
  pushSettings(caller: Caller): Promise<PushSettings> {
    return this.subscriptions.of(caller);
  }

  @Mutation({
    access: 'account',
    route: 'PUT me/push',
    input: SubscribeToPushInput,
    output: PushSettings,
    description: 'Has notices pushed to a browser for as long as this sign-in lasts, in place of any before.',
  })
  subscribeToPush(input: SubscribeToPushInput, caller: Caller): Promise<PushSettings> {
    return this.subscriptions.subscribe(caller, input);
  }

  @Mutation({
    access: 'account',
    route: 'DELETE me/push',
    output: PushSettings,
    description: 'Stops the pushes of this sign-in.',
  })
  unsubscribeFromPush(caller: Caller): Promise<PushSettings> {
    return this.subscriptions.unsubscribe(caller);
  }
}
