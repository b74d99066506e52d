import { createClient } from 'graphql-ws';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';

const RECONNECT_AFTER_MS = 200;

const MATCH_UPDATED = `
  subscription ($matchId: ID!, $sinceVersion: Int) {
    matchUpdated(matchId: $matchId, sinceVersion: $sinceVersion) {
      version result { reason } events { nodes { index version type text } }
    }
  }`;

/**
 * Follows a match to its end on one server, and returns the events that were pushed. It subscribes again when that
 * server has been killed, or refused it at the start; a subscription must outlive anything else.
 */
export async function follow(server, subscribe, host, matchId, report) {
  const events = [];
  let version;
  for (; ; await sleep(RECONNECT_AFTER_MS)) {
    const { url, starts } = server;
    if (!url) continue;
    let outages;
    let cause = 'it was completed';
    try {
      for await (const match of subscribe(url, host, matchId, version)) {
        if (outages === undefined && version !== undefined) report.count('subscriptions resumed after a kill');
        if (outages < server.outages) report.count('subscriptions that outlived an outage');
        ({ outages } = server);
        ({ version } = match);
        server.pushedAt = performance.now();
        events.push(...match.events.nodes.map(({ index, version, type, text }) => ({ index, version, type, text })));
        if (match.result) return events;
      }
    } catch (error) {
      cause = error.message ?? JSON.stringify(error);
    }
    const wasKilled = !server.url || server.starts !== starts;
    const wasRefused = outages === undefined && cause.includes('UNAVAILABLE');
    if (!wasKilled && !wasRefused) report.fail('A subscription broke off', `${matchId} on ${server.name}: ${cause}`);
  }
}

export async function* overSocket(url, { token }, matchId, sinceVersion) {
  const client = createClient({
    url: `${url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${token}` },
    retryAttempts: 0,
  });
  for await (const { data, errors } of client.iterate({ query: MATCH_UPDATED, variables: { matchId, sinceVersion } })) {
    if (errors) throw new Error(JSON.stringify(errors));
    yield data.matchUpdated;
  }
}

export async function* overEventStream(url, { token }, matchId, sinceVersion) {
  const headers = {
    authorization: `Bearer ${token}`,
    ...(sinceVersion !== undefined && { 'last-event-id': sinceVersion }),
  };
  const response = await fetch(`${url}/api/v1/matches/${matchId}/updates`, { headers });
  if (!response.ok) throw new Error(await response.text());
  let unread = '';
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    const messages = (unread + text).split('\n\n');
    unread = messages.pop();
    for (const message of messages) {
      if (message.startsWith('event: refusal')) throw new Error(message);
      if (message.startsWith('id:')) yield JSON.parse(message.slice(message.indexOf('{')));
    }
  }
}
