import { Injectable } from '@nestjs/common';
import type { FastifyInstance } from 'fastify';
import { createHash, timingSafeEqual } from 'node:crypto';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { Database } from '../../database/database.js';
import { ApiError } from '../../errors.js';
import { Settings } from '../../settings.js';
import { SECOND } from '../../time/durations.js';

/** This server's Prometheus registry. A feature adds to it with `new Counter({ name, help, registers: [metrics] })`. */
@Injectable()
export class Metrics extends Registry {
  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
  ) {
    super();
  }

  /** Without METRICS_TOKEN there is no route, and neither requests nor the process are measured. */
  serve(fastify: FastifyInstance): void {
    const { metricsToken } = this.settings;
    if (metricsToken === undefined) return;
    collectDefaultMetrics({ register: this });
    this.measureRequests(fastify);
    this.measurePool();

    fastify.get('/metrics', (request, reply) => {
      const given = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
      if (!timingSafeEqual(digest(given), digest(metricsToken))) {
        throw new ApiError('UNAUTHENTICATED', 'Send "Authorization: Bearer <METRICS_TOKEN>".');
      }
      reply.type(this.contentType);
      return this.metrics();
    });
  }

  private measureRequests(fastify: FastifyInstance): void {
    const durations = new Histogram({
      name: 'http_request_duration_seconds',
      help: 'How long HTTP requests took to answer.',
      labelNames: ['method', 'route', 'status'],
      buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
      registers: [this],
    });
    fastify.addHook('onResponse', ({ method, routeOptions }, { statusCode, elapsedTime }, done) => {
      // The route's pattern, never the path, of which a client could make any number.
      durations.observe({ method, route: routeOptions.url ?? 'none', status: statusCode }, elapsedTime / SECOND);
      done();
    });
  }

  private measurePool(): void {
    const { pool } = this.database;
    new Gauge({
      name: 'database_connections',
      help: 'Connections to the database that are busy or idle, and requests that are waiting for one.',
      labelNames: ['state'],
      registers: [this],
      collect() {
        this.set({ state: 'busy' }, pool.totalCount - pool.idleCount);
        this.set({ state: 'idle' }, pool.idleCount);
        this.set({ state: 'waiting' }, pool.waitingCount);
      },
    });
  }
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
