import { jest } from '@jest/globals';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import type { TestServer } from '../support/server.js';
import { until } from '../support/until.js';

export interface Call {
  path: string;
  headers: Record<string, string>;
  body: string;
  json: any;
}

/** A webhook receiver on loopback. */
export class Receiver {
  readonly calls: Call[] = [];
  connections = 0;
  port = 0;

  private readonly server;

  /** With a certificate, it speaks HTTPS. */
  constructor(
    public answer: (response: ServerResponse) => unknown,
    private readonly certificate?: { key: Buffer; cert: Buffer },
  ) {
    const receive = async (request: IncomingMessage, response: ServerResponse) => {
      const body = await text(request);
      this.calls.push({
        path: request.url!,
        headers: request.headers as Call['headers'],
        body,
        json: JSON.parse(body),
      });
      this.answer(response);
    };
    this.server = certificate ? createSecureServer(certificate, receive) : createServer(receive);
    this.server.on('connection', () => this.connections++);
  }

  get url() {
    return `${this.certificate ? 'https://localhost' : 'http://127.0.0.1'}:${this.port}/hook`;
  }

  async open() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.port = (this.server.address() as AddressInfo).port;
    return this;
  }

  close() {
    this.server.close().closeAllConnections();
  }

  call(number: number) {
    return until(() => this.calls[number - 1]);
  }
}

export const status =
  (code: number, headers = {}) =>
  (response: ServerResponse) =>
    response.writeHead(code, headers).end();

/** Opens receivers, which close when the file's tests are done. */
export function useReceivers() {
  const opened: Receiver[] = [];
  afterAll(() => opened.forEach((receiver) => receiver.close()));
  return (answer: Receiver['answer'] = status(204)) => {
    const receiver = new Receiver(answer);
    opened.push(receiver);
    return receiver.open();
  };
}

/** Checks a signature as a receiver would whose clock agrees with the server's. */
export function verify(server: TestServer, secret: string, { body, headers }: Call) {
  const clock = jest.spyOn(Date, 'now').mockReturnValue(server.time.at);
  try {
    return new Webhook(secret).verify(body, headers);
  } finally {
    clock.mockRestore();
  }
}
