import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

export const NOTICE_KINDS = ['MATCH_STARTED', 'YOUR_MOVE', 'MATCH_OVER'];

export function noticeName(kind, matchId, version, hostId) {
  return `${kind} at version ${version} of ${matchId}, for ${hostId}`;
}

/** Takes webhook calls at `url`/HOST_ID. `received` gives, by a notice's name, the ids that it came under. */
export async function startReceiver() {
  const received = new Map();
  const receiver = createServer(async (request, response) => {
    // A server may be killed halfway through a call.
    const event = await json(request).catch(() => null);
    if (event === null) return response.destroy();
    const { kind, match } = event.data;
    const name = noticeName(kind, match.id, match.version, request.url.slice(1));
    received.set(name, (received.get(name) ?? new Set()).add(request.headers['webhook-id']));
    response.writeHead(204).end();
  });
  // A connection that idles out just as it is used again would be the receiver's failure, and wait for a retry.
  receiver.keepAliveTimeout = 0;
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${receiver.address().port}`, received };
}
