import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import type { GraphqlAnswer } from '../../scripts/support/request-json.js';

const HOST = '127.0.0.1';
const TIMEOUT_MS = 30_000;

interface Answer {
  readonly head: string;
  readonly text: string;
}

/** Just enough HTTP/1.1 to post JSON over kept-alive connections: the driver shares its cores with what it measures. */
export class HttpClient {
  readonly #idle: Connection[] = [];

  constructor(readonly port: number) {}

  async isListening(): Promise<boolean> {
    const socket = connect(this.port, HOST);
    const connected = once(socket, 'connect').then(
      () => true,
      () => false,
    );
    return connected.finally(() => socket.destroy());
  }

  /** Throws unless the status is 200. */
  async post<Body>(path: string, body: object, token?: string): Promise<Body> {
    const json = JSON.stringify(body);
    const connection = this.#take();
    const { head, text } = await connection.exchange(
      `POST ${path} HTTP/1.1\r\nHost: ${HOST}:${this.port}\r\nContent-Type: application/json\r\n` +
        (token ? `Authorization: Bearer ${token}\r\n` : '') +
        `Content-Length: ${Buffer.byteLength(json)}\r\n\r\n${json}`,
    );
    this.#idle.push(connection);
    if (!head.startsWith('HTTP/1.1 200')) throw new Error(`${path} answered ${head.replace(/\r.*/s, '')}: ${text}`);
    return JSON.parse(text) as Body;
  }

  /** The value of the operation's one root field. Throws if there is any error. */
  async graphql<Field>(query: string, variables?: object, token?: string): Promise<Field> {
    const { data, errors } = await this.post<GraphqlAnswer<object>>('/graphql', { query, variables }, token);
    if (errors) throw new Error(`${query.slice(0, 60)}... answered ${JSON.stringify(errors)}`);
    return Object.values(data)[0] as Field;
  }

  #take(): Connection {
    const connection = this.#idle.pop() ?? new Connection(this.port);
    return connection.socket.writable ? connection : this.#take();
  }
}

class Connection {
  readonly socket: Socket;
  #received: Buffer | null = null;
  #waiting: { resolve: (answer: Answer) => void; reject: (error: Error) => void } | null = null;

  constructor(port: number) {
    this.socket = connect({ port, host: HOST, noDelay: true, timeout: TIMEOUT_MS })
      .on('data', (chunk) => this.#receive(chunk))
      .on('timeout', () => this.socket.destroy(new Error('The server did not answer.')))
      .on('error', (error) => this.#waiting?.reject(error))
      .on('close', () => this.#waiting?.reject(new Error('The server closed the connection.')));
  }

  exchange(request: string): Promise<Answer> {
    this.socket.write(request);
    return new Promise((resolve, reject) => (this.#waiting = { resolve, reject }));
  }

  #receive(chunk: Buffer): void {
    const received = (this.#received = this.#received ? Buffer.concat([this.#received, chunk]) : chunk);
    const headEnd = received.indexOf('\r\n\r\n');
    if (headEnd < 0) return;
    const head = received.toString('latin1', 0, headEnd);
    const length = /^content-length: (\d+)/im.exec(head)?.[1];
    if (length === undefined) {
      this.socket.destroy(new Error('An answer came without a Content-Length.'));
      return;
    }
    if (received.length < headEnd + 4 + Number(length)) return;
    this.#received = null;
    this.#waiting?.resolve({ head, text: received.toString('utf8', headEnd + 4) });
  }
}
