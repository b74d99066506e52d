import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import type { FastifyInstance } from 'fastify';
import { CloseCode, handleProtocols, MessageType, type Server as Protocol } from 'graphql-ws';
import { once, setMaxListeners } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { SECOND } from '../../durations.js';
import { ApiError, toApiError } from '../../errors.js';
import { Log } from '../../log.js';
import { Settings } from '../../settings.js';
import { BODY_LIMIT } from '../bodies.js';
import { networkOf } from '../network.js';
import { Operations } from '../operations/operations.js';
import { GRAPHQL_PATH } from '../problems.js';
import { RateLimits } from '../rate-limits.js';
import { Quota } from './quota.js';
import { socketProtocol, type Peer } from './socket-protocol.js';
import { addressOf, ignoreUpgrade, refuseUpgrade } from './upgrades.js';

const SOCKETS_AN_ADDRESS = 100;
const SOCKETS_A_SERVER = 10_000;
const PING_EVERY = 25 * SECOND;
const TIME_TO_CLOSE = SECOND;
const GOING_AWAY = 1001;

/** GraphQL over WebSockets: lets them in, keeps them alive, and closes them when the server stops. */
@Injectable()
export class Sockets implements OnApplicationBootstrap {
  private readonly server = new WebSocketServer({ noServer: true, maxPayload: BODY_LIMIT, handleProtocols });
  private readonly addresses: Quota;
  private pinging: NodeJS.Timeout | undefined;
  private readonly silent = new WeakSet<WebSocket>();

  constructor(
    private readonly http: HttpAdapterHost,
    private readonly graph: GraphQLSchemaHost,
    private readonly operations: Operations,
    private readonly rateLimits: RateLimits,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {
    this.addresses = new Quota(
      settings.rateLimits ? SOCKETS_AN_ADDRESS : Infinity,
      'sockets may be open from one address',
    );
  }

  onApplicationBootstrap(): void {
    const protocol = socketProtocol(this.graph.schema, this.operations, this.rateLimits, this.log);
    const fastify = this.http.httpAdapter.getInstance<FastifyInstance>();
    // Apollo waits for HTTP to drain before Nest gets to this module's own shutdown hooks.
    fastify.addHook('preClose', () => this.close());
    fastify.server.on('upgrade', (request: IncomingMessage, wire: Duplex, rest: Buffer) => {
      if (asksForSocket(request)) this.upgrade(protocol, request, wire, rest);
      else ignoreUpgrade(fastify.server, request, wire, rest);
    });
    this.pinging = setInterval(() => this.ping(), PING_EVERY).unref();
  }

  /** Closed, not completed, so that a client connects again and resumes what it followed. */
  private async close(): Promise<void> {
    clearInterval(this.pinging);
    const closed = once(this.server, 'close');
    this.server.close();
    for (const socket of this.server.clients) socket.close(GOING_AWAY, 'The server is stopping');
    const impatience = setTimeout(() => {
      for (const socket of this.server.clients) socket.terminate();
    }, TIME_TO_CLOSE);
    await closed;
    clearTimeout(impatience);
  }

  /** Pings every socket, and drops those that did not answer the ping before. */
  ping(): void {
    for (const socket of this.server.clients) {
      if (this.silent.has(socket)) socket.terminate();
      else socket.ping();
      this.silent.add(socket);
    }
  }

  private upgrade(protocol: Protocol<Peer>, request: IncomingMessage, wire: Duplex, rest: Buffer): void {
    const ip = addressOf(request, this.settings.trustProxy);
    try {
      wire.once('close', this.admit(ip));
    } catch (error) {
      refuseUpgrade(wire, toApiError(error));
      return;
    }
    this.server.handleUpgrade(request, wire, rest, (socket) => this.serve(protocol, socket, wire, ip));
  }

  /** Returns the function that frees the socket's place. */
  private admit(ip: string): () => void {
    const refusal = this.rateLimits.chargeAddress(ip);
    if (refusal) throw refusal;
    if (this.server.clients.size >= SOCKETS_A_SERVER) {
      throw new ApiError('RATE_LIMITED', 'This server has all the sockets that it can hold.', { retryAfter: 30 });
    }
    return this.addresses.take(networkOf(ip));
  }

  private serve(protocol: Protocol<Peer>, socket: WebSocket, wire: Duplex, ip: string): void {
    const leaving = new AbortController();
    setMaxListeners(0, leaving.signal);

    // A peer that does not read is not read either, or the answers to its messages would pile up here.
    const holdBack = (): void => {
      if (wire.writableNeedDrain) socket.pause();
    };
    wire.on('drain', () => socket.resume());
    const send = (text: string): Promise<void> =>
      new Promise((resolve) => {
        socket.send(text, () => resolve());
        holdBack();
      });

    const fail = (err: unknown): void => {
      this.log.error({ err }, 'A socket failed');
      socket.close(CloseCode.InternalServerError, 'Something went wrong in the server');
    };
    const closed = protocol.opened(
      {
        protocol: socket.protocol,
        send,
        close: (code, reason) =>
          socket.close(code, code === CloseCode.SubscriberAlreadyExists ? 'That id is in use' : reason),
        onMessage: (hear) => socket.on('message', (bytes: Buffer) => void hear(bytes.toString()).catch(fail)),
        onPing: () => send(JSON.stringify({ type: MessageType.Pong })),
      },
      { ip, gone: leaving.signal },
    );

    socket.on('ping', holdBack);
    socket.on('pong', () => this.silent.delete(socket));
    // The peer's fault, such as too long a message, and ws has already closed the socket with the code for it.
    socket.on('error', (err) => this.log.debug({ err }, 'A socket broke the protocol'));
    socket.once('close', (code, reason) => {
      leaving.abort();
      closed(code, reason.toString()).catch(fail);
    });
  }
}

function asksForSocket({ url, headers }: IncomingMessage): boolean {
  return url?.split('?')[0] === GRAPHQL_PATH && headers.upgrade?.toLowerCase() === 'websocket';
}
