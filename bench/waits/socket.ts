import { once } from 'node:events';
import WebSocket from 'ws';
import type { Server } from './disturbance.js';

/** Sends a graphql-ws message, and resolves to the server's next one. */
export async function exchange(socket: WebSocket, message: object): Promise<string> {
  socket.send(JSON.stringify(message));
  return String(await once(socket, 'message').then(([answer]: unknown[]) => answer));
}

export async function openSocket(ours: Server, token?: string): Promise<WebSocket> {
  const socket = new WebSocket(`${ours.server.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  await once(socket, 'open');
  await exchange(socket, { type: 'connection_init', payload: { authorization: token && `Bearer ${token}` } });
  return socket;
}
