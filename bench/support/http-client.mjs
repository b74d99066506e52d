import { once } from 'node:events';
import { connect } from 'node:net';
import { PATIENCE_MS } from './waiting.mjs';

const HOST = '127.0.0.1';

/** Just enough HTTP/1.1 to post JSON over kept-alive connections: the driver shares its cores with what it measures. */
export class HttpClient {
  #idle = [];

  constructor(port) {
    this.port = port;
  }

  async isListening() {
    const socket = connect(this.port, HOST);
    const connected = once(socket, 'connect').then(
      () => true,
      () => false,
    );
    return connected.finally(() => socket.destroy());
  }

  /** Throws unless the status is 200. */
  async post(path, body, token) {
    const json = JSON.stringify(body);
    const connection = this.#take();
    const { head, text } = await connection.exchange(
      `POST ${path} HTTP/1.1\r\nHost: ${HOST}:${this.port}\r\nContent-Type: application/json\r\n` +
        (token ? `Authorization: Bearer ${token}\r\n` : '') +
        `Content-Length: ${Buffer.byteLength(json)}\r\n\r\n${json}`,
    );
    this.#idle.push(connection);
    if (!head.startsWith('HTTP/1.1 200')) throw new Error(`${path} answered ${head.split('\r\n')[0]}: ${text}`);
    return JSON.parse(text);
  }

  #take() {
    const connection = this.#idle.pop() ?? new Connection(this.port);
    return connection.socket.writable ? connection : this.#take();
  }
}

class Connection {
  #received = null;
  #waiting = null;

  constructor(port) {
    this.socket = connect({ port, host: HOST, noDelay: true, timeout: PATIENCE_MS / 2 })
      .on('data', (chunk) => this.#receive(chunk))
      .on('timeout', () => this.socket.destroy(new Error('The server did not answer.')))
      .on('error', (error) => this.#waiting?.reject(error))
      .on('close', () => this.#waiting?.reject(new Error('The server closed the connection.')));
  }

  exchange(request) {
    this.socket.write(request);
    return new Promise((resolve, reject) => (this.#waiting = { resolve, reject }));
  }

  #receive(chunk) {
    const received = (this.#received = this.#received ? Buffer.concat([this.#received, chunk]) : chunk);
    const headEnd = received.indexOf('\r\n\r\n');
    if (headEnd < 0) return;
    const head = received.toString('latin1', 0, headEnd);
    const length = /^content-length: (\d+)/im.exec(head)?.[1];
    if (length === undefined) return this.socket.destroy(new Error('An answer came without a Content-Length.'));
    if (received.length < headEnd + 4 + Number(length)) return;
    this.#received = null;
    this.#waiting.resolve({ head, text: received.toString('utf8', headEnd + 4) });
  }
}
