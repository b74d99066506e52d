import { Delete, Get, Patch, Post } from '@nestjs/common';
import { Access } from '../../accounts/access.js';
import { Who, type Caller } from '../../accounts/caller.js';
import { PageArgs, type Page } from '../../platform/api/paging.js';
import { Answers, AnswersNothing, JsonBody, PathParam, QueryParams, RestController } from '../../platform/api/rest/decorators.js';
import {
  ChangeWebhookInput,
  CreateWebhookInput,
  Delivery,
  DeliveryConnection,
  NewWebhook,
  Webhook,
} from './webhook.shapes.js';
import { WebhooksService } from './webhooks.service.js';

@RestController('Webhooks')
export class WebhooksController {
  constructor(private readonly service: WebhooksService) {}

  @Access('account')
  @Get('webhooks')
  @Answers(Webhook.array(), "List the caller's webhooks")
  webhooks(@Who() caller: Caller): Promise<Webhook[]> {
    return this.service.list(caller);
  }

  @Access('account')
  @Get('webhooks/:id/deliveries')
  @Answers(DeliveryConnection, 'List what a webhook was sent, newest first')
  webhookDeliveries(
    @Who() caller: Caller,
    @PathParam('id') id: string,
    @QueryParams(PageArgs) args: PageArgs,
  ): Promise<Page<Delivery>> {
    return this.service.log(caller, id, args);
  }

  @Access('account')
  @Post('webhooks')
  @Answers(NewWebhook, "Have an address called with the caller's notices", 201)
  createWebhook(@Who() caller: Caller, @JsonBody(CreateWebhookInput) input: CreateWebhookInput): Promise<NewWebhook> {
    return this.service.create(caller, input);
  }

  @Access('account')
  @Patch('webhooks/:id')
  @Answers(Webhook, 'Change a webhook, or switch it on or off')
  changeWebhook(
    @Who() caller: Caller,
    @PathParam('id') id: string,
    @JsonBody(ChangeWebhookInput) input: ChangeWebhookInput,
  ): Promise<Webhook> {
    return this.service.change(caller, id, input);
  }

  @Access('account')
  @Delete('webhooks/:id')
  @AnswersNothing('Delete a webhook with its log')
  async deleteWebhook(@Who() caller: Caller, @PathParam('id') id: string): Promise<void> {
    await this.service.delete(caller, id);
  }

  @Access('account')
  @Post('webhooks/:id/test')
  @Answers(Delivery, 'Call a webhook once, and learn how that went')
  testWebhook(@Who() caller: Caller, @PathParam('id') id: string): Promise<Delivery> {
    return this.service.test(caller, id);
  }
}
