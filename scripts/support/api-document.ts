import type { INestApplication } from '@nestjs/common';
import type { OpenAPIObject } from '@nestjs/swagger';
import { OAUTH_SCHEME } from '../../src/accounts/oauth/oauth.controller.js';
import { WebhookEvent } from '../../src/notifications/webhooks/webhook-event.shapes.js';
import { API_ROOT } from '../../src/platform/api/rest/decorators.js';
import { addCallback, describeRoutes } from './openapi.js';

/** The routes, with what no route declares: OAuth's flow, and the calls that a webhook gets. */
export function openApiDocument(app: INestApplication): OpenAPIObject {
  const document = describeRoutes(app, { oauth: OAUTH_SCHEME });
  addCallback(document, `${API_ROOT}/webhooks`, WebhookEvent);
  return document;
}
