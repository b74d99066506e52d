import compress from '@fastify/compress';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { LogController, type FastifyInstance } from 'fastify';
import { whyForbidden } from './accounts/auth/access.js';
import { BearerStrategy } from './accounts/auth/bearer.strategy.js';
import { AppModule } from './app.module.js';
import { previewOf } from './community/shared-decks/preview.js';
import { SharedDecksService } from './community/shared-decks/shared-decks.service.js';
import { DirectAnswers } from './platform/api/graphql/direct-answers.js';
import { BODY_LIMIT, limitBodies } from './platform/api/http/body-limits.js';
import { setCommonHeaders } from './platform/api/http/headers.js';
import { sendProblem } from './platform/api/http/problems.js';
import { warnOfUntrustedProxy } from './platform/api/http/proxy-warning.js';
import { RateLimits } from './platform/api/http/rate-limits.js';
import { Metrics } from './platform/api/monitoring/metrics.js';
import { serveReferences } from './platform/api/pages/references.js';
import { serveWebClient } from './platform/api/pages/web-client.js';
import { createLog, nestLogger } from './platform/log.js';
import { PlatformModule, type PlatformOverrides } from './platform/platform.module.js';
import type { Settings } from './platform/settings.js';
import { MINUTE } from './platform/time/durations.js';

/** How long a client may take to send its request. */
const REQUEST_TIMEOUT = 2 * MINUTE;

/** The whole service, started but not yet listening. */
export async function createServer(
  settings: Settings,
  { log = createLog(settings), ...overrides }: PlatformOverrides = {},
): Promise<NestFastifyApplication> {
  const logsRequests = log.isLevelEnabled('debug');
  const adapter = new FastifyAdapter({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: !logsRequests }),
    // A request's id only ties together the lines that are logged of it.
    childLoggerFactory: logsRequests ? undefined : () => log,
    skipMiddie: true,
    trustProxy: settings.trustProxy > 0 && ((_address: string, hop: number) => hop < settings.trustProxy),
    bodyLimit: BODY_LIMIT,
    requestTimeout: REQUEST_TIMEOUT,
    frameworkErrors: sendProblem,
  });
  const app = await NestFactory.create<NestFastifyApplication>(
    { module: AppModule, imports: [PlatformModule.register(settings, { log, ...overrides })] },
    adapter,
    { logger: nestLogger(log), abortOnError: false },
  );

  try {
    await prepareHttp(app, adapter.getInstance(), settings);
    return await app.init();
  } catch (error) {
    await app.close();
    throw error;
  }
}

/** What surrounds Nest's routes. Hooks run in this order, so that a browser can read even a refusal. */
async function prepareHttp(app: NestFastifyApplication, fastify: FastifyInstance, settings: Settings): Promise<void> {
  await setCommonHeaders(fastify);
  // Requests are not decompressed, which would let a small body grow past the limits.
  await fastify.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false });
  if (settings.trustProxy === 0) warnOfUntrustedProxy(fastify);
  app.get(RateLimits).addHook(fastify);
  await app.get(Metrics).serve(fastify);

  // A sheet of cards is the one large thing that anyone has to send.
  const bearer = app.get(BearerStrategy);
  limitBodies(fastify, async ({ headers }) => {
    const caller = await bearer.identify(headers.authorization);
    return whyForbidden(caller, 'edit-cards') === null;
  });

  app.get(DirectAnswers).addHook(fastify);
  await serveReferences(fastify, settings.publicUrl);
  await serveWebClient(fastify, {
    '/shared-decks/:id': async (id) => {
      const deck = await app.get(SharedDecksService).find(id);
      return deck && previewOf(deck);
    },
  });
}
