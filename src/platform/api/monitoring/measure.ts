import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { ScheduledBackups } from '../../backup/scheduled-backups.js';
import type { Database } from '../../database/database.js';
import { isTransient } from '../../errors.js';
import { SECOND } from '../../time/durations.js';
import type { EventStreams } from '../live/event-streams.js';
import type { Sockets } from '../live/sockets.js';
import { STORED_GAUGES, type StoredGauge } from './stored-gauges.js';

interface Measured {
  readonly fastify: FastifyInstance;
  readonly database: Database;
  readonly sockets: Sockets;
  readonly streams: EventStreams;
  readonly backups: ScheduledBackups;
}

export function measure(measured: Measured): Registry {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  measureRequests(measured, registry);
  measureConnections(measured, registry);
  measureBackups(measured, registry);
  for (const gauge of STORED_GAUGES) measureStored(gauge, measured, registry);
  return registry;
}

function measureRequests({ fastify }: Measured, registry: Registry): void {
  const durations = new Histogram({
    name: 'http_request_duration_seconds',
    help: 'How long HTTP requests took to answer.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
    registers: [registry],
  });
  fastify.addHook('onResponse', ({ method, routeOptions }, { statusCode, elapsedTime }, done) => {
    // The route's pattern, never the path, of which a client could make any number.
    durations.observe({ method, route: routeOptions.url ?? 'none', status: statusCode }, elapsedTime / SECOND);
    done();
  });
}

function measureConnections({ database: { pool }, sockets, streams }: Measured, registry: Registry): void {
  new Gauge({
    name: 'database_connections',
    help: 'Connections to the database that are busy or idle, and requests that are waiting for one.',
    labelNames: ['state'],
    registers: [registry],
    collect() {
      this.set({ state: 'busy' }, pool.totalCount - pool.idleCount);
      this.set({ state: 'idle' }, pool.idleCount);
      this.set({ state: 'waiting' }, pool.allWaitingCount);
    },
  });
  new Gauge({
    name: 'live_connections',
    help: 'WebSockets and event streams that are open on this server.',
    labelNames: ['transport'],
    registers: [registry],
    collect() {
      this.set({ transport: 'websocket' }, sockets.count);
      this.set({ transport: 'event_stream' }, streams.count);
    },
  });
}

function measureBackups({ backups }: Measured, registry: Registry): void {
  new Gauge({
    name: 'backup_newest_timestamp_seconds',
    help: 'When the newest scheduled backup was made; 0 if there is none.',
    registers: [registry],
    collect() {
      this.set((backups.newest?.getTime() ?? 0) / SECOND);
    },
  });
}

/** While the database is away the gauge has no value, and the other metrics are still served. */
function measureStored({ sql, ...about }: StoredGauge, { database }: Measured, registry: Registry): void {
  new Gauge({
    ...about,
    registers: [registry],
    async collect() {
      try {
        const rows = await database.query<Record<string, string>>({ name: about.name, text: sql }, []);
        for (const { value, ...labels } of rows) this.set(labels, Number(value));
      } catch (error) {
        if (!isTransient(error)) throw error;
        this.reset();
        this.remove();
      }
    },
  });
}
