import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import type { FastifyInstance } from 'fastify';
import { CloseCode, handleProtocols, MessageType, type Server as Protocol } from 'graphql-ws';
import { once, setMaxListeners } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { ApiError, toApiError } from '../../errors.js';
import { Log } from '../../log.js';
import { Settings } from '../../settings.js';
import { SECOND } from '../../time/durations.js';
import { QueryValidator } from '../graphql/documents/query-validator.js';
import { GraphqlExecutor } from '../graphql/executor.js';
import { BODY_LIMIT } from '../http/body-limits.js';
import { networkOf } from '../http/network.js';
import { GRAPHQL_PATH } from '../http/problems.js';
import { RateLimits } from '../http/rate-limits.js';
import { Quota } from './quota.js';
import { socketProtocol, type Peer } from './socket-protocol.js';
import { addressOf, ignoreUpgrade, refuseUpgrade } from './upgrades.js';

const MAX_SOCKETS_PER_ADDRESS = 100;
const MAX_SOCKETS_PER_SERVER = 10_000;
const PING_INTERVAL = 25 * SECOND;
const CLOSE_TIMEOUT = SECOND;
const GOING_AWAY = 1001;

/** GraphQL over WebSockets: lets them in, keeps them alive, and closes them when the server stops. */
@Injectable()
export class Sockets implements OnApplicationBootstrap {
  private readonly server = new WebSocketServer({ noServer: true, maxPayload: BODY_LIMIT, handleProtocols });
  private readonly addresses: Quota;
  private pingTimer: NodeJS.Timeout | undefined;
  private readonly silent = new WeakSet<WebSocket>();

  constructor(
    private readonly http: HttpAdapterHost,
    private readonly graph: GraphQLSchemaHost,
    private readonly validator: QueryValidator,
    private readonly executor: GraphqlExecutor,
    private readonly rateLimits: RateLimits,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {
    this.addresses = new Quota(
      settings.rateLimits ? MAX_SOCKETS_PER_ADDRESS : Infinity,
      'sockets may be open from one address',
    );
  }

  get count(): number {
    return this.server.clients.size;
  }

  onApplicationBootstrap(): void {
    const protocol = socketProtocol(this.graph.schema, this.validator, this.executor, this.rateLimits, this.log);
    const fastify = this.http.httpAdapter.getInstance<FastifyInstance>();
    // Apollo waits for HTTP to drain before Nest gets to this module's own shutdown hooks.
    fastify.addHook('preClose', () => this.close());
    fastify.server.on('upgrade', (request: IncomingMessage, tcp: Duplex, rest: Buffer) => {
      if (asksForSocket(request)) this.upgrade(protocol, request, tcp, rest);
      else ignoreUpgrade(fastify.server, request, tcp, rest);
    });
    this.pingTimer = setInterval(() => this.ping(), PING_INTERVAL).unref();
  }

  /** Closed, not completed, so that a client connects again and resumes what it followed. */
  private async close(): Promise<void> {
    clearInterval(this.pingTimer);
    const closed = once(this.server, 'close');
    this.server.close();
    for (const socket of this.server.clients) socket.close(GOING_AWAY, 'The server is stopping');
    const timeout = setTimeout(() => {
      for (const socket of this.server.clients) socket.terminate();
    }, CLOSE_TIMEOUT);
    await closed;
    clearTimeout(timeout);
  }

  /** Pings every socket, and drops those that did not answer the ping before. */
  ping(): void {
    for (const socket of this.server.clients) {
      if (this.silent.has(socket)) socket.terminate();
      else socket.ping();
      this.silent.add(socket);
    }
  }

  private upgrade(protocol: Protocol<Peer>, request: IncomingMessage, tcp: Duplex, rest: Buffer): void {
    const ip = addressOf(request, this.settings.trustProxy);
    try {
      tcp.once('close', this.admit(ip));
    } catch (error) {
      refuseUpgrade(tcp, toApiError(error));
      return;
    }
    // A browser sends a proxy's Basic credentials by itself, and those are no token.
    const authorization = /^bearer .*/i.exec(request.headers.authorization ?? '')?.[0];
    this.server.handleUpgrade(request, tcp, rest, (socket) => this.serve(protocol, socket, tcp, { ip, authorization }));
  }

  /** Returns the function that releases the socket from its quota. */
  private admit(ip: string): () => void {
    const refusal = this.rateLimits.chargeAddress(ip);
    if (refusal) throw refusal;
    if (this.server.clients.size >= MAX_SOCKETS_PER_SERVER) {
      throw new ApiError('RATE_LIMITED', 'This server has all the sockets that it can hold.', { retryAfter: 30 });
    }
    return this.addresses.take(networkOf(ip));
  }

  private serve(protocol: Protocol<Peer>, socket: WebSocket, tcp: Duplex, peer: Omit<Peer, 'closed'>): void {
    const closing = new AbortController();
    setMaxListeners(0, closing.signal);

    // A peer that does not read is not read either, or the answers to its messages would pile up here.
    const applyBackpressure = (): void => {
      if (tcp.writableNeedDrain) socket.pause();
    };
    tcp.on('drain', () => socket.resume());
    const send = (text: string): Promise<void> =>
      new Promise((resolve) => {
        socket.send(text, () => resolve());
        applyBackpressure();
      });

    const fail = (err: unknown): void => {
      this.log.error({ err }, 'A socket failed');
      socket.close(CloseCode.InternalServerError, 'Something went wrong in the server');
    };
    const notifyClosed = protocol.opened(
      {
        protocol: socket.protocol,
        send,
        close: (code, reason) =>
          socket.close(code, code === CloseCode.SubscriberAlreadyExists ? 'That id is in use' : reason),
        onMessage: (handle) => socket.on('message', (bytes: Buffer) => void handle(bytes.toString()).catch(fail)),
        onPing: () => send(JSON.stringify({ type: MessageType.Pong })),
      },
      { ...peer, closed: closing.signal },
    );

    socket.on('ping', applyBackpressure);
    socket.on('pong', () => this.silent.delete(socket));
    // The peer's fault, such as too long a message, and ws has already closed the socket with the code for it.
    socket.on('error', (err) => this.log.debug({ err }, 'A socket broke the protocol'));
    socket.once('close', (code, reason) => {
      closing.abort();
      notifyClosed(code, reason.toString()).catch(fail);
    });
  }
}

function asksForSocket({ url, headers }: IncomingMessage): boolean {
  return url?.split('?')[0] === GRAPHQL_PATH && headers.upgrade?.toLowerCase() === 'websocket';
}
