import type { Server } from './disturbance.js';

/** A GraphQL request as an ordinary client sends it: on a new connection if need be, and ready for a compressed answer. */
export async function post(ours: Server, body: object, headers: Record<string, string> = {}): Promise<string> {
  const response = await fetch(`${ours.server.url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
  return response.text();
}

export function requireSuccess(answer: string): void {
  if (!answer.startsWith('{"data":')) throw new Error(`A request of the load was refused: ${answer.slice(0, 300)}`);
}
