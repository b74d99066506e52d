import { Injectable } from '@nestjs/common';
import OAuth2Server from '@node-oauth/oauth2-server';
import type { IncomingHttpHeaders } from 'node:http';
import { z } from 'zod';
import { Id } from '../../platform/api/shapes.js';
import { Database, type Queryable } from '../../platform/database/database.js';
import { ApiError } from '../../platform/errors.js';
import { Settings } from '../../platform/settings.js';
import { Time } from '../../platform/time/time.js';
import type { LoginInput } from '../account.shapes.js';
import { AccountsService } from '../accounts.service.js';
import { hashSecret } from '../tokens/secrets.js';
import { TokenStore } from '../tokens/token-store.js';
import {
  readRequest,
  type Requester,
  type AuthorizationRequest,
  type AuthorizationError,
} from './authorization-request.js';
import { GrantModel } from './grant-model.js';
import { isRegistered } from './redirect-uris.js';

const { OAuthError, Request, Response, ServerError } = OAuth2Server;

const Form = z.record(z.string(), z.string());
const Revocation = z.object({ token: z.string(), client_id: Id });

/** An answer in OAuth's own form, which client libraries expect in place of a problem document. */
export interface OAuthAnswer {
  readonly status: number;
  readonly body?: object;
}

/** OAuth 2's authorization code flow with PKCE, for public clients. */
@Injectable()
export class AuthorizationServer {
  constructor(
    private readonly accounts: AccountsService,
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly tokens: TokenStore,
    private readonly time: Time,
  ) {}

  /**
   * Validates a request before the consent page is shown. The library would do so only after the Host gave their
   * password.
   */
  async read(query: Record<string, unknown>): Promise<AuthorizationRequest | AuthorizationError> {
    const { data: id } = Id.safeParse(query.client_id);
    const include = { owner: { select: { username: true } } };
    const client = id && (await this.database.prisma.oAuthClient.findUnique({ where: { id }, include }));
    if (!client) return { error: 'invalid_client', description: 'No client has this client_id.' };

    const redirectUri = query.redirect_uri;
    if (typeof redirectUri !== 'string' || !isRegistered(redirectUri, client.redirectUris)) {
      return { error: 'invalid_request', description: 'redirect_uri is not exactly one that the client registered.' };
    }
    const state = typeof query.state === 'string' ? query.state : undefined;
    return readRequest(
      { clientId: client.id, name: client.name, owner: client.owner.username, redirectUri, state },
      query,
    );
  }

  /** The client's redirect URI, with `answer` in its query. */
  redirectUrl({ redirectUri, state }: Requester, answer: Record<string, string>): string {
    const url = new URL(redirectUri);
    const added = new URLSearchParams({ ...answer, ...(state && { state }), iss: this.settings.publicUrl });
    url.search += `${url.search && '&'}${added.toString()}`;
    return url.href;
  }

  /** The Host consents by giving their password. Returns the authorization code. */
  grant(
    { requester, scopes, codeChallenge }: AuthorizationRequest,
    login: LoginInput,
    address: string,
  ): Promise<string> {
    const query = {
      response_type: 'code',
      client_id: requester.clientId,
      redirect_uri: requester.redirectUri,
      scope: scopes.join(' ').toLowerCase(),
      code_challenge: codeChallenge,
      code_challenge_method: 'S256',
    };
    const wrong = new ApiError('FORBIDDEN', 'The name or the password is wrong.');
    return this.accounts.withPassword(login, address, wrong, async (account, tx) => {
      const request = new Request({ method: 'GET', headers: {}, query });
      const options = { allowEmptyState: true, authenticateHandler: { handle: () => account } };
      const code = await this.library(tx).authorize(request, new Response(), options);
      return code.authorizationCode;
    });
  }

  async exchange(headers: IncomingHttpHeaders, form: unknown): Promise<OAuthAnswer> {
    const { data: body } = Form.safeParse(form);
    if (body === undefined) return invalidRequest('Send a form with each parameter once.');
    // The library would first ask for the client secret that such a grant needs.
    if (body.grant_type && body.grant_type !== 'authorization_code') {
      return {
        status: 400,
        body: { error: 'unsupported_grant_type', error_description: 'The only grant is authorization_code.' },
      };
    }

    const request = new Request({ method: 'POST', headers: headers as Record<string, string>, query: {}, body });
    const response = new Response();
    // A refusal is committed too: it has used up the code, or revoked the token of one used before.
    return this.database.transaction(async (tx) => {
      try {
        await this.library(tx).token(request, response, { requireClientAuthentication: { authorization_code: false } });
        return { status: 200, body: response.body as object };
      } catch (error) {
        if (error instanceof ServerError) throw error.inner ?? error;
        if (!(error instanceof OAuthError)) throw error;
        return { status: 400, body: { error: error.name, error_description: error.message } };
      }
    });
  }

  /** As RFC 7009 has it, a token that is unknown or another client's gets the same answer. */
  async revoke(form: unknown): Promise<OAuthAnswer> {
    const { data } = Revocation.safeParse(form);
    if (data === undefined) return invalidRequest('Send a form with token and client_id.');
    const where = { hash: hashSecret(data.token), grant: { clientId: data.client_id } };
    const token = await this.database.prisma.token.findUnique({ where });
    if (token) await this.tokens.revoke(token.accountId, { id: token.id });
    return { status: 200 };
  }

  private library(tx: Queryable): OAuth2Server {
    return new OAuth2Server({ model: new GrantModel(tx, this.tokens, this.time), requirePKCE: true });
  }
}

function invalidRequest(description: string): OAuthAnswer {
  return { status: 400, body: { error: 'invalid_request', error_description: description } };
}
