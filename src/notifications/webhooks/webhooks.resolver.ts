import { Resolver } from '@nestjs/graphql';
import { Access } from '../../accounts/access.js';
import { Who, type Caller } from '../../accounts/caller.js';
import { Arg, Arguments, Done, GraphMutation, GraphQuery, Input } from '../../platform/api/graphql/decorators.js';
import { PageArgs, type Page } from '../../platform/api/paging.js';
import { Id } from '../../platform/api/shapes.js';
import {
  ChangeWebhookInput,
  CreateWebhookInput,
  DAYS_LOGGED,
  Delivery,
  DeliveryConnection,
  MOST_WEBHOOKS,
  NewWebhook,
  Webhook,
} from './webhook.shapes.js';
import { WebhooksService } from './webhooks.service.js';

const WebhookId = Id.describe("One of the caller's webhooks.");
const LogArgs = PageArgs.extend({ webhookId: WebhookId });

@Resolver()
export class WebhooksResolver {
  constructor(private readonly service: WebhooksService) {}

  @Access('account')
  @GraphQuery(Webhook.array(), "The caller's webhooks, oldest first.")
  webhooks(@Who() caller: Caller): Promise<Webhook[]> {
    return this.service.list(caller);
  }

  @Access('account')
  @GraphQuery(DeliveryConnection, `What a webhook was sent in the last ${DAYS_LOGGED} days, newest first.`)
  webhookDeliveries(
    @Who() caller: Caller,
    @Arguments(LogArgs) args: PageArgs & { webhookId: string },
  ): Promise<Page<Delivery>> {
    return this.service.log(caller, args.webhookId, args);
  }

  @Access('account')
  @GraphMutation(
    NewWebhook,
    "Called when the caller's move comes, time runs low, a match starts or ends, or a challenge arrives. " +
      `A Host may have ${MOST_WEBHOOKS}.`,
  )
  createWebhook(@Who() caller: Caller, @Input(CreateWebhookInput) input: CreateWebhookInput): Promise<NewWebhook> {
    return this.service.create(caller, input);
  }

  @Access('account')
  @GraphMutation(Webhook, 'Changes a webhook, or switches it on or off.')
  changeWebhook(
    @Who() caller: Caller,
    @Arg('id', WebhookId) id: string,
    @Input(ChangeWebhookInput) input: ChangeWebhookInput,
  ): Promise<Webhook> {
    return this.service.change(caller, id, input);
  }

  @Access('account')
  @GraphMutation(Done, 'Deletes a webhook with its log.')
  deleteWebhook(@Who() caller: Caller, @Arg('id', WebhookId) id: string): Promise<true> {
    return this.service.delete(caller, id);
  }

  @Access('account')
  @GraphMutation(Delivery, 'Calls a webhook once, even one that is switched off, and tells how that went.')
  testWebhook(@Who() caller: Caller, @Arg('id', WebhookId) id: string): Promise<Delivery> {
    return this.service.test(caller, id);
  }
}
