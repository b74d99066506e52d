import type { Client } from '../support/client.js';

/* The lobby and the ratings through either API. A refusal is thrown, with its code, and so is a null answer. */

const HOST = '{ id username }';
const TERMS = 'terms { format rated public vacation takeBacks clock { initialSeconds incrementSeconds maxSeconds } }';
const CHALLENGE = `{ id status listed seedCommitment expiresAt matchId rematchOfId ${TERMS} challenger ${HOST} opponent ${HOST} }`;
const ENTRY = `{ id status deckName seedCommitment expiresAt whyDropped matchId ${TERMS} }`;
const STRENGTH = 'rating deviation provisional';
const TALLY = 'wins losses draws';
const page = (node: string) => `{ nodes ${node} pageInfo { hasNextPage endCursor } }`;

const ENUMS = new Set(['status', 'direction']);
const literal = (value): string =>
  typeof value === 'object'
    ? `{ ${Object.entries(value)
        .filter(([, inner]) => inner !== undefined)
        .map(([name, inner]) => `${name}: ${ENUMS.has(name) ? String(inner) : literal(inner)}`)
        .join(' ')} }`
    : JSON.stringify(value);
const call = (field: string, args: object) => `${field}(${literal({ ...args }).slice(1, -1)})`.replace('(  )', '');

function refuse({ message = '', code = 'NOT_FOUND', ...details }): never {
  throw Object.assign(new Error(message), { code, ...details });
}

async function graph(client: Client, query: string) {
  const { body } = await client.request('post', '/graphql').send({ query });
  if (body.errors) refuse({ message: body.errors[0].message, ...body.errors[0].extensions });
  return Object.values<any>(body.data)[0] ?? refuse({});
}
const query = (client: Client, field: string, args: object, fields: string) =>
  graph(client, `{ ${call(field, args)} ${fields} }`);
const mutate = (client: Client, field: string, args: object, fields = '') =>
  graph(client, `mutation { ${call(field, args)} ${fields} }`);

async function rest(request: PromiseLike<{ ok: boolean; body: any }>) {
  const { ok, body } = await request;
  return ok ? body : refuse({ message: body.detail, ...body });
}

const graphQL = {
  challenge: (c: Client, input: object) => mutate(c, 'createChallenge', { input }, CHALLENGE),
  accept: (c: Client, challengeId: string, body: object) =>
    mutate(c, 'acceptChallenge', { input: { challengeId, ...body } }, `{ id seedCommitment ${TERMS} }`),
  decline: (c: Client, id: string) => mutate(c, 'declineChallenge', { id }, CHALLENGE),
  withdraw: (c: Client, id: string) => mutate(c, 'withdrawChallenge', { id }, CHALLENGE),
  read: (c: Client, id: string) => query(c, 'challenge', { id }, CHALLENGE),
  open: (c: Client, args = {}) => query(c, 'openChallenges', args, page(CHALLENGE)),
  own: async (c: Client, args = {}) =>
    (await graph(c, `{ me { ${call('challenges', args)} ${page(CHALLENGE)} } }`)).challenges,
  rematch: (c: Client, matchId: string, body = {}) => mutate(c, 'rematch', { input: { matchId, ...body } }, CHALLENGE),
  block: (c: Client, username: string) => mutate(c, 'blockHost', { username }, `{ since host ${HOST} }`),
  unblock: (c: Client, username: string) => mutate(c, 'unblockHost', { username }),
  blocked: (c: Client, args = {}) => query(c, 'blockedHosts', args, page(`{ since host ${HOST} }`)),
  join: (c: Client, input: object) => mutate(c, 'joinQueue', { input }, ENTRY),
  leave: (c: Client) => mutate(c, 'leaveQueue', {}, ENTRY),
  entry: (c: Client) => query(c, 'queueEntry', {}, ENTRY),
  profile: (c: Client, username: string) =>
    query(c, 'profile', { username }, `{ host ${HOST} since ${TALLY} ratings { format ${STRENGTH} ${TALLY} } }`),
  history: (c: Client, username: string, args = {}) =>
    query(c, 'ratingHistory', { username, ...args }, page(`{ format ${STRENGTH} change at matchId }`)),
  leaderboard: (c: Client, args = {}) =>
    query(c, 'leaderboard', args, page(`{ rank host ${HOST} ${STRENGTH} ${TALLY} }`)),
  changes: async (c: Client, id: string) =>
    (await query(c, 'match', { id }, `{ ratingChanges { seat ${STRENGTH} change } }`)).ratingChanges,
};

export const REST: typeof graphQL = {
  challenge: (c, input) => rest(c.post('/challenges', input)),
  accept: (c, id, body) => rest(c.post(`/challenges/${id}/accept`, body)),
  decline: (c, id) => rest(c.post(`/challenges/${id}/decline`)),
  withdraw: (c, id) => rest(c.post(`/challenges/${id}/withdraw`)),
  read: (c, id) => rest(c.get(`/challenges/${id}`)),
  open: (c, args = {}) => rest(c.get('/challenges').query(args)),
  own: (c, args = {}) => rest(c.get('/me/challenges').query(args)),
  rematch: (c, id, body) => rest(c.post(`/matches/${id}/rematch`, body)),
  block: (c, username) => rest(c.put(`/me/blocks/${username}`)),
  unblock: (c, username) => rest(c.delete(`/me/blocks/${username}`)),
  blocked: (c, args = {}) => rest(c.get('/me/blocks').query(args)),
  join: (c, input) => rest(c.post('/me/queue-entry', input)),
  leave: (c) => rest(c.delete('/me/queue-entry')),
  entry: (c) => rest(c.get('/me/queue-entry')),
  profile: (c, username) => rest(c.get(`/hosts/${username}/profile`)),
  history: (c, username, args = {}) => rest(c.get(`/hosts/${username}/rating-history`).query(args)),
  leaderboard: (c, args = {}) => rest(c.get('/leaderboard').query(args)),
  changes: (c, id) => rest(c.get(`/matches/${id}/rating-changes`)),
};

export const TRANSPORTS = [
  ['GraphQL', graphQL],
  ['REST', REST],
] as const;

export function refused(attempt: Promise<unknown>, code: string, words = '') {
  return expect(attempt).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
}

export const ids = ({ nodes }) => nodes.map(({ id }) => id);

/** Every node of a list, read two at a time. */
export async function allPages(read: (args: object) => Promise<any>) {
  const nodes: any[] = [];
  for (let after: string | undefined, more = true; more;) {
    const next = await read({ first: 2, after });
    nodes.push(...next.nodes);
    ({ endCursor: after, hasNextPage: more } = next.pageInfo);
  }
  return nodes;
}
