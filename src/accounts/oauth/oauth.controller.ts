import { Body, Controller, Get, Headers, Post, Query, Res } from '@nestjs/common';
import { ApiExcludeController, type DocumentBuilder } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { IncomingHttpHeaders } from 'node:http';
import { ClientAddress } from '../../platform/api/http/request.js';
import { validated } from '../../platform/api/validation.js';
import { ApiError } from '../../platform/errors.js';
import { Settings } from '../../platform/settings.js';
import { LoginInput } from '../account.shapes.js';
import { Access } from '../auth/access.js';
import { SCOPE_NAMES, type AuthorizationError } from './authorization-request.js';
import { AuthorizationServer } from './authorization-server.js';
import { consentPage, errorPage, PAGE_POLICY, SCOPE_DESCRIPTIONS } from './pages.js';

const AUTHORIZE_PATH = '/oauth/authorize';
const TOKEN_PATH = '/oauth/token';
const REVOKE_PATH = '/oauth/revoke';

export const OAUTH_SCHEME: Parameters<DocumentBuilder['addSecurity']>[1] = {
  type: 'oauth2',
  description: 'The authorization code flow with PKCE (S256), for clients without a secret. It gives a bearer token.',
  flows: {
    authorizationCode: {
      authorizationUrl: AUTHORIZE_PATH,
      tokenUrl: TOKEN_PATH,
      scopes: Object.fromEntries(
        Object.entries(SCOPE_DESCRIPTIONS).map(([scope, text]) => [scope.toLowerCase(), text]),
      ),
    },
  },
};

type Fields = Record<string, unknown>;

/** OAuth's own endpoints. They describe themselves in the metadata of RFC 8414, and in OpenAPI as a security scheme. */
@Controller()
@ApiExcludeController()
export class OAuthController {
  constructor(
    private readonly server: AuthorizationServer,
    private readonly settings: Settings,
  ) {}

  @Access('anyone')
  @Get('.well-known/oauth-authorization-server')
  metadata(): object {
    const issuer = this.settings.publicUrl;
    return {
      issuer,
      authorization_endpoint: issuer + AUTHORIZE_PATH,
      token_endpoint: issuer + TOKEN_PATH,
      revocation_endpoint: issuer + REVOKE_PATH,
      scopes_supported: SCOPE_NAMES,
      response_types_supported: ['code'],
      response_modes_supported: ['query'],
      grant_types_supported: ['authorization_code'],
      code_challenge_methods_supported: ['S256'],
      token_endpoint_auth_methods_supported: ['none'],
      revocation_endpoint_auth_methods_supported: ['none'],
      authorization_response_iss_parameter_supported: true,
    };
  }

  @Access('anyone')
  @Get(AUTHORIZE_PATH)
  async ask(@Query() query: Fields, @Res() reply: FastifyReply): Promise<FastifyReply> {
    const request = await this.server.read(query);
    return 'error' in request ? this.explain(request, reply) : show(reply, 200, consentPage(request));
  }

  /** The password is the consent, so there is no session for another site to ride on. */
  @Access('anyone')
  @Post(AUTHORIZE_PATH)
  async decide(
    @Query() query: Fields,
    @Body() form: Fields | null | undefined,
    @ClientAddress() address: string,
    @Res() reply: FastifyReply,
  ): Promise<FastifyReply> {
    const request = await this.server.read(query);
    if ('error' in request) return this.explain(request, reply);
    // 303, so that the browser does not post the password on to the client.
    const sendBack = (answer: Record<string, string>): FastifyReply =>
      reply.redirect(this.server.redirectUrl(request.requester, answer), 303);
    if (form?.decision !== 'allow') return sendBack({ error: 'access_denied' });

    const username = typeof form.username === 'string' ? form.username.trim() : '';
    try {
      const login = validated(LoginInput, { username, password: form.password });
      return await sendBack({ code: await this.server.grant(request, login, address) });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.details.retryAfter !== undefined) reply.header('retry-after', error.details.retryAfter);
      return show(reply, error.status, consentPage(request, error.message, username));
    }
  }

  @Access('anyone')
  @Post(TOKEN_PATH)
  async token(
    @Headers() headers: IncomingHttpHeaders,
    @Body() form: unknown,
    @Res() reply: FastifyReply,
  ): Promise<FastifyReply> {
    const { status, body } = await this.server.exchange(headers, form);
    return reply.status(status).send(body);
  }

  @Access('anyone')
  @Post(REVOKE_PATH)
  async revoke(@Body() form: unknown, @Res() reply: FastifyReply): Promise<FastifyReply> {
    const { status, body } = await this.server.revoke(form);
    return reply.status(status).send(body);
  }

  private explain({ requester, error, description }: AuthorizationError, reply: FastifyReply): FastifyReply {
    const back = requester && {
      requester,
      href: this.server.redirectUrl(requester, { error, error_description: description }),
    };
    return show(reply, 400, errorPage(description, back));
  }
}

function show(reply: FastifyReply, status: number, html: string): FastifyReply {
  return reply
    .status(status)
    .type('text/html; charset=utf-8')
    .header('content-security-policy', PAGE_POLICY)
    .send(html);
}
