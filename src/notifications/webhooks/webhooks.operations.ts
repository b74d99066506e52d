import type { Caller } from '../../accounts/auth/caller.js';
import { Mutation, Operations, Query } from '../../accounts/operation.js';
import { PageArgs, type Page } from '../../platform/api/paging.js';
import { Done, Id } from '../../platform/api/shapes.js';
import {
  ChangeWebhookInput,
  CreateWebhookInput,
  DAYS_LOGGED,
  Delivery,
  DeliveryConnection,
  MAX_WEBHOOKS,
  NewWebhook,
  Webhook,
} from './webhook.shapes.js';
import { WebhooksService } from './webhooks.service.js';

const WebhookId = Id.describe("One of the caller's webhooks.");
const LogArgs = PageArgs.extend({ webhookId: WebhookId });

@Operations('Webhooks')
export class WebhooksOperations {
  constructor(private readonly service: WebhooksService) {}

  @Query({
    access: 'account',
    route: 'GET webhooks',
    output: Webhook.array(),
    description: "The caller's webhooks, oldest first.",
  })
  webhooks(caller: Caller): Promise<Webhook[]> {
    return this.service.list(caller);
  }

  @Query({
    access: 'account',
    route: 'GET webhooks/:id/deliveries',
    args: LogArgs,
    output: DeliveryConnection,
    description: `What a webhook was sent in the last ${DAYS_LOGGED} days, newest first.`,
    rest: { params: { id: 'webhookId' } },
  })
  webhookDeliveries(args: PageArgs & { webhookId: string }, caller: Caller): Promise<Page<Delivery>> {
    return this.service.log(caller, args.webhookId, args);
  }

  @Mutation({
    access: 'account',
    route: 'POST webhooks',
    input: CreateWebhookInput,
    output: NewWebhook,
    description: `Called with the caller's notices, such as that their move has come. A Host may have ${MAX_WEBHOOKS}.`,
    rest: { status: 201, summary: "Have an address called with the caller's notices" },
  })
  createWebhook(input: CreateWebhookInput, caller: Caller): Promise<NewWebhook> {
    return this.service.create(caller, input);
  }

  @Mutation({
    access: 'account',
    route: 'PATCH webhooks/:id',
    args: { id: WebhookId },
    input: ChangeWebhookInput,
    output: Webhook,
    description: 'Changes a webhook, or switches it on or off.',
  })
  changeWebhook({ id, ...input }: { id: string } & ChangeWebhookInput, caller: Caller): Promise<Webhook> {
    return this.service.change(caller, id, input);
  }

  @Mutation({
    access: 'account',
    route: 'DELETE webhooks/:id',
    args: { id: WebhookId },
    output: Done,
    description: 'Deletes a webhook with its log.',
  })
  deleteWebhook({ id }: { id: string }, caller: Caller): Promise<true> {
    return this.service.delete(caller, id);
  }

  @Mutation({
    access: 'account',
    route: 'POST webhooks/:id/test',
    args: { id: WebhookId },
    output: Delivery,
    description: 'Calls a webhook once, even one that is switched off, and tells how that went.',
  })
  testWebhook({ id }: { id: string }, caller: Caller): Promise<Delivery> {
    return this.service.test(caller, id);
  }
}
