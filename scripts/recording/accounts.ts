import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { required } from '../support/required.js';
import { Caller, type Api } from './api.js';
import type { Manifest, StoredToken } from './layout.js';

export type Hosts = Record<'admin' | 'ada' | 'grace' | 'linus', Caller>;

const SCOPES = ['READ', 'PLAY', 'DECKS', 'ADMIN'];
const REDIRECT_URI = 'https://client.example/back';

export async function signUpHosts(api: Api, password: string): Promise<Hosts> {
  const enter = async (path: string, username: string): Promise<Caller> => {
    const { token } = await api.anonymous.post<{ token: string }>(path, { username, password });
    return new Caller(api, username, token);
  };
  return {
    admin: await enter('/sessions', 'admin'),
    ada: await enter('/accounts', 'Ada'),
    grace: await enter('/accounts', 'Grace'),
    linus: await enter('/accounts', 'Linus'),
  };
}

export async function issueTokens(host: Caller, password: string): Promise<StoredToken[]> {
  const tokens: StoredToken[] = [{ kind: 'SESSION', scopes: SCOPES, secret: host.token }];
  for (const scopes of [...SCOPES.map((scope) => [scope]), SCOPES]) {
    const { secret } = await host.post<{ secret: string }>('/me/tokens', { name: scopes.join(' '), scopes });
    tokens.push({ kind: 'PERSONAL', scopes, secret });
  }
  const client = await host.post('/me/oauth-clients', { name: 'Night Shift', redirectUris: [REDIRECT_URI] });
  for (const scopes of [['READ'], ['PLAY', 'DECKS']]) {
    tokens.push({ kind: 'OAUTH', scopes, secret: await authorize(host, password, client.id, scopes) });
  }
  return tokens;
}

async function authorize(host: Caller, password: string, clientId: string, scopes: string[]): Promise<string> {
  const postForm = (path: string, form: Record<string, string>): Promise<Response> =>
    fetch(host.api.url + path, { method: 'POST', body: new URLSearchParams(form), redirect: 'manual' });

  const verifier = randomBytes(32).toString('base64url');
  const client = { client_id: clientId, redirect_uri: REDIRECT_URI };
  const query = new URLSearchParams({
    ...client,
    response_type: 'code',
    scope: scopes.join(' ').toLowerCase(),
    code_challenge: createHash('sha256').update(verifier).digest('base64url'),
    code_challenge_method: 'S256',
  }).toString();
  const consent = await postForm(`/oauth/authorize?${query}`, { decision: 'allow', username: host.username, password });
  const { searchParams } = new URL(required(consent.headers.get('location'), 'a redirect after consent'));
  const code = required(searchParams.get('code'), 'an authorization code');

  const exchange = { ...client, grant_type: 'authorization_code', code, code_verifier: verifier };
  const grant = (await (await postForm('/oauth/token', exchange)).json()) as { access_token?: string };
  return required(grant.access_token, 'an access token');
}

/** Makes a webhook with one delivery in its log. Its receiver is then gone, so `host` must be sent no more notices. */
export async function subscribeWebhook(host: Caller): Promise<Manifest['webhook']> {
  const receiver = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
  await once(receiver, 'listening');
  try {
    const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/`;
    const { id, secret } = await host.post<{ id: string; secret: string }>('/webhooks', { url, kinds: ['MATCH_OVER'] });
    await host.post(`/webhooks/${id}/test`);
    return { id, username: host.username, secret };
  } finally {
    receiver.close();
  }
}
