import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { OpenAPIObject } from '@nestjs/swagger';
import { LogController } from 'fastify';
import { AppModule } from './app.module.js';
import { OPENAPI_PATH, openApiDocument } from './platform/api/openapi.js';
import { sendProblem } from './platform/api/problems.js';
import { createLog, nestLogger, type Log } from './platform/log.js';
import { PlatformModule } from './platform/platform.module.js';
import type { Settings } from './platform/settings.js';
import type { Time } from './platform/time.js';

const BODY_LIMIT = 256 * 1024;

/** The whole service, started but not yet listening. */
export async function createServer(
  settings: Settings,
  { log = createLog(settings), time }: { log?: Log; time?: Time } = {},
): Promise<NestFastifyApplication> {
  const adapter = new FastifyAdapter({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: !log.isLevelEnabled('debug') }),
    skipMiddie: true,
    trustProxy: (_address: string, hop: number) => hop < settings.trustProxy,
    bodyLimit: BODY_LIMIT,
    frameworkErrors: sendProblem,
  });
  const app = await NestFactory.create<NestFastifyApplication>(
    { module: AppModule, imports: [PlatformModule.register(settings, { log, time })] },
    adapter,
    { logger: nestLogger(log), abortOnError: false },
  );

  let document: OpenAPIObject | undefined;
  adapter.getInstance().get(OPENAPI_PATH, () => (document ??= openApiDocument(app)));

  try {
    return await app.init();
  } catch (error) {
    await app.close();
    throw error;
  }
}
