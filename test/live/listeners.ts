import { createClient } from 'graphql-ws';
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import WebSocket from 'ws';
import { until } from '../support/until.js';

/** What a subscription or an event stream has brought so far. */
export class Subscription {
  readonly pushes: any[] = [];
  /** The code that it was refused or ended with, or how it closed. */
  ending?: string;
  stop = () => {};

  /** Waits for a push that is as wanted. */
  push(wanted: (push) => boolean = () => true) {
    return until(() => this.pushes.find(wanted));
  }

  end() {
    return until(() => this.ending);
  }
}

const open: (() => unknown)[] = [];
afterEach(async () => {
  await Promise.all(open.splice(0).map((close) => close()));
});

export const socketUrl = (server: { url: string }) => `${server.url.replace('http', 'ws')}/graphql`;

/** A graphql-ws client. The function that it returns runs an operation, and hears the value of its one root field. */
export function connect(server: { url: string }, token?: string) {
  const client = createClient({
    url: socketUrl(server),
    webSocketImpl: WebSocket,
    retryAttempts: 0,
    lazyCloseTimeout: 60_000,
    connectionParams: token ? { authorization: `Bearer ${token}` } : {},
  });
  open.push(() => Promise.resolve(client.dispose()).catch(() => {}));
  return (query: string, variables?: Record<string, unknown>) => {
    const heard = new Subscription();
    heard.stop = client.subscribe(
      { query, variables },
      {
        next({ data, errors }) {
          if (errors) heard.ending = errors[0].extensions?.code as string;
          else heard.pushes.push(Object.values(data!)[0]);
        },
        error: (error: any) =>
          (heard.ending = Array.isArray(error) ? error[0].extensions.code : `closed ${error.code}`),
        complete: () => (heard.ending ??= 'complete'),
      },
    );
    return heard;
  };
}

/** A socket that has been acknowledged, for what a well-behaved client would not do. */
export async function rawSocket(server: { url: string }, token?: string, options: WebSocket.ClientOptions = {}) {
  const socket = new WebSocket(socketUrl(server), 'graphql-transport-ws', options);
  await once(socket, 'open');
  open.push(() => socket.terminate());
  socket.send(JSON.stringify({ type: 'connection_init', payload: { authorization: token && `Bearer ${token}` } }));
  await once(socket, 'message');
  return socket;
}

/** Server-sent events from a path under /api/v1. Each push is an event's data, with its `id` as `eventId`. */
export async function listen(
  server: { url: string; socketPath?: string },
  path: string,
  token?: string,
  headers: object = {},
) {
  const authorization = token ? { authorization: `Bearer ${token}` } : {};
  const request = get(`${server.url}/api/v1${path}`, {
    agent: false,
    socketPath: server.socketPath,
    headers: { ...authorization, ...headers },
  });
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  const heard = Object.assign(new Subscription(), { response, stop: () => void request.destroy() });
  open.push(heard.stop);

  let text = '';
  response.setEncoding('utf8').on('data', (more) => {
    const events = (text + more).split('\n\n');
    text = events.pop()!;
    for (const event of events) {
      const field = (name: string) => new RegExp(`^${name}: (.*)$`, 'm').exec(event)?.[1];
      const data = field('data');
      if (field('event') === 'refusal') heard.ending = JSON.parse(data!).code;
      else if (data) heard.pushes.push({ ...JSON.parse(data), eventId: field('id') });
    }
  });
  response.on('error', () => {});
  response.on('close', () => (heard.ending ??= response.statusCode === 200 ? 'closed' : JSON.parse(text).code));
  return heard;
}
