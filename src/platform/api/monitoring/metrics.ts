import { Injectable } from '@nestjs/common';
import type { FastifyInstance } from 'fastify';
import { createHash, timingSafeEqual } from 'node:crypto';
import { ScheduledBackups } from '../../backup/scheduled-backups.js';
import { Database } from '../../database/database.js';
import { ApiError } from '../../errors.js';
import { Settings } from '../../settings.js';
import { EventStreams } from '../live/event-streams.js';
import { Sockets } from '../live/sockets.js';

/** Serves `/metrics` to Prometheus. */
@Injectable()
export class Metrics {
  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly sockets: Sockets,
    private readonly streams: EventStreams,
    private readonly backups: ScheduledBackups,
  ) {}

  /** Without METRICS_TOKEN there is no route, and nothing is measured or even loaded. */
  async serve(fastify: FastifyInstance): Promise<void> {
    const { settings, database, sockets, streams, backups } = this;
    const { metricsToken } = settings;
    if (metricsToken === undefined) return;
    const { measure } = await import('./measure.js');
    const registry = measure({ fastify, database, sockets, streams, backups });

    fastify.get('/metrics', (request, reply) => {
      const given = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
      if (!timingSafeEqual(digest(given), digest(metricsToken))) {
        throw new ApiError('UNAUTHENTICATED', 'Send "Authorization: Bearer <METRICS_TOKEN>".');
      }
      reply.type(registry.contentType);
      return registry.metrics();
    });
  }
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
