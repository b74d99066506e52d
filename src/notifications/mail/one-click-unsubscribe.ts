import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { sendProblem } from '../../platform/api/http/problems.js';
import { API_ROOT } from '../../platform/api/rest/decorators.js';
import { validated } from '../../platform/api/validation.js';
import { Settings } from '../../platform/settings.js';
import { MailSettingsService } from './mail-settings.service.js';
import { MailTokenInput } from './mail.shapes.js';

export const ONE_CLICK_PATH = `${API_ROOT}/mail/one-click`;

/**
 * The address in `List-Unsubscribe` (RFC 8058). Mail providers post a form to it, in either encoding, so it stands
 * outside Nest, whose routes all share one set of body parsers.
 */
@Injectable()
export class OneClickUnsubscribe implements OnModuleInit {
  constructor(
    private readonly http: HttpAdapterHost,
    private readonly mailSettings: MailSettingsService,
    private readonly settings: Settings,
  ) {}

  onModuleInit(): void {
    this.http.httpAdapter.getInstance<FastifyInstance>().register((routes, _options, done) => {
      routes.removeAllContentTypeParsers();
      routes.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _body, parsed) => parsed(null));
      routes.setErrorHandler(sendProblem);

      routes.post(ONE_CLICK_PATH, async (request, reply) => {
        await this.mailSettings.unsubscribe(tokenOf(request));
        return reply.status(204).send();
      });
      // Virus scanners fetch every link, so a GET only leads to the page that asks.
      routes.get(ONE_CLICK_PATH, (request, reply) =>
        reply.redirect(new URL(`${this.settings.publicUrl}/unsubscribe#${tokenOf(request)}`).href, 303),
      );
      done();
    });
  }
}

function tokenOf({ query }: FastifyRequest): string {
  return validated(MailTokenInput, { token: (query as { token?: unknown }).token }).token;
}
