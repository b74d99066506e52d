import { STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import type { ApiError } from '../../errors.js';

/* Node hands a request with an `Upgrade` header straight to its listener, past Fastify and all of its hooks. */

/** As Fastify reads it for other requests: that many entries from the end of `X-Forwarded-For`. */
export function addressOf({ headersDistinct, socket }: IncomingMessage, proxies: number): string {
  const forwarded = (headersDistinct['x-forwarded-for'] ?? []).join().match(/[^\s,]+/g) ?? [];
  const hops = [...forwarded, socket.remoteAddress ?? ''];
  return hops[Math.max(hops.length - 1 - proxies, 0)] ?? '';
}

export function refuseUpgrade(socket: Duplex, { status, code, message, details }: ApiError): void {
  const body = JSON.stringify({ errors: [{ message, extensions: { code, ...details } }] });
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}`,
    'Connection: close',
    'Content-Type: application/json',
    `Content-Length: ${Buffer.byteLength(body)}`,
    ...(details.retryAfter === undefined ? [] : [`Retry-After: ${details.retryAfter}`]),
  ];
  const close = (): unknown => socket.destroy();
  socket.on('error', close).end(`${head.join('\r\n')}\r\n\r\n${body}`, close);
}

/**
 * Gives the request back to the HTTP server without its `Upgrade`. Some clients, such as Java's, offer HTTP/2 in that
 * way with ordinary requests.
 */
export function ignoreUpgrade(server: Server, request: IncomingMessage, socket: Duplex, rest: Buffer): void {
  const { method = '', url = '', httpVersion, headersDistinct } = request;
  const headers = Object.entries(headersDistinct).flatMap(([name, values = []]) =>
    name === 'upgrade' ? [] : values.map((value) => `${name}: ${value}\r\n`),
  );
  const head = Buffer.from(`${method} ${url} HTTP/${httpVersion}\r\n${headers.join('')}\r\n`, 'latin1');
  socket.unshift(Buffer.concat([head, rest]));
  server.emit('connection', socket);
}
