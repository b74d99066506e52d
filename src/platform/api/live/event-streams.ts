import { applyDecorators, createParamDecorator, Injectable } from '@nestjs/common';
import type { ExecutionContext, OnApplicationBootstrap } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { ApiHeader, ApiOperation, ApiProduces, ApiResponse } from '@nestjs/swagger';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { z } from 'zod';
import { toApiError } from '../../errors.js';
import { Log } from '../../log.js';
import { SECOND } from '../../time/durations.js';
import { problemOf } from '../http/problems.js';
import { requestOf } from '../http/request.js';
import { Count } from '../shapes.js';
import { validated } from '../validation.js';
import type { Pushes } from './pushes.js';

const KEEP_ALIVE_INTERVAL = 25 * SECOND;
const EVENT_STREAM = 'text/event-stream';

/** Describes a route that answers through `EventStreams`. */
export function AnswersEvents(data: z.ZodType, summary: string): MethodDecorator {
  return applyDecorators(
    ApiOperation({ summary }),
    ApiProduces(EVENT_STREAM),
    ApiHeader({
      name: 'Last-Event-ID',
      required: false,
      description: 'The `id` of the last event received. It takes the place of `sinceVersion`.',
    }),
    ApiResponse({
      status: 200,
      description:
        'Server-sent events, each with its version as `id` and this JSON as `data`. If the server ends the stream for good, the last event is named `refusal` and holds a problem document.',
      standardSchema: data,
    }),
  );
}

const EventId = z.string().regex(/^\d+$/, 'Must be the `id` of an event').transform(Number).pipe(Count);

/** The version that a reconnecting client has seen, if it names one. */
export const LastEventId = createParamDecorator((_data: unknown, context: ExecutionContext) => {
  const header = requestOf(context).headers['last-event-id'];
  return header ? validated(EventId, header, 'Last-Event-ID') : undefined;
});

/** Subscriptions for REST clients, as server-sent events. */
@Injectable()
export class EventStreams implements OnApplicationBootstrap {
  private readonly open = new Set<ServerResponse>();
  private readonly stalled = new WeakSet<ServerResponse>();
  private keepAliveTimer: NodeJS.Timeout | undefined;
  private stopping = false;

  constructor(
    private readonly http: HttpAdapterHost,
    private readonly log: Log,
  ) {}

  get count(): number {
    return this.open.size;
  }

  onApplicationBootstrap(): void {
    this.http.httpAdapter.getInstance<FastifyInstance>().addHook('preClose', (done) => {
      this.close();
      done();
    });
    this.keepAliveTimer = setInterval(() => this.keepAlive(), KEEP_ALIVE_INTERVAL).unref();
  }

  /** A client takes a broken stream as the cue to reconnect, and drops an event that came in part. */
  private close(): void {
    this.stopping = true;
    for (const response of this.open) finish(response);
    clearInterval(this.keepAliveTimer);
  }

  /** Resolves when the stream has ended. */
  async send<Push extends { version: number }>(
    reply: FastifyReply,
    pushes: Pushes<Push>,
    render: (push: Push) => unknown,
  ): Promise<void> {
    const response = begin(reply);
    response.once('close', () => void pushes.return());
    this.open.add(response);
    try {
      if (this.stopping || response.destroyed || reply.request.method === 'HEAD') return;
      for await (const push of pushes) {
        try {
          await this.write(response, `id: ${push.version}\ndata: ${JSON.stringify(await render(push))}\n\n`);
        } catch (error) {
          if (toApiError(error).code !== 'UNAVAILABLE') throw error;
          pushes.retract();
        }
      }
    } catch (error) {
      const problem = problemOf(toApiError(error));
      if (problem.code === 'INTERNAL') this.log.error({ err: error }, 'A stream failed');
      await this.write(response, `event: refusal\ndata: ${JSON.stringify(problem)}\n\n`);
    } finally {
      this.open.delete(response);
      finish(response);
      await pushes.return();
    }
  }

  /** Keeps proxies from closing an idle stream, and drops one whose reader has taken nothing since the last time. */
  keepAlive(): void {
    for (const response of this.open) {
      if (this.stalled.has(response)) {
        response.destroy();
      } else {
        this.stalled.add(response);
        void this.write(response, ':\n\n');
      }
    }
  }

  /** Resolves once the text has left this process, or never can. */
  private write(response: ServerResponse, text: string): Promise<void> {
    if (response.writableEnded || response.destroyed) return Promise.resolve();
    return new Promise((resolve) => {
      const done = (): void => {
        response.off('close', done);
        this.stalled.delete(response);
        resolve();
      };
      response.once('close', done).write(text, done);
    });
  }
}

/** Fastify sends nothing for a hijacked reply, so the headers that its hooks set, such as CORS, are copied. */
function begin(reply: FastifyReply): ServerResponse {
  const headers = reply.hijack().getHeaders() as OutgoingHttpHeaders;
  reply.raw
    .writeHead(200, { ...headers, 'content-type': EVENT_STREAM, 'x-accel-buffering': 'no', connection: 'close' })
    .flushHeaders();
  return reply.raw;
}

function finish(response: ServerResponse): void {
  if (response.writableLength > 0) response.destroy();
  else response.end();
}
