import { Injectable } from '@nestjs/common';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { GRAPHQL_PATH } from '../http/problems.js';
import { QueryCompiler } from './compiler.js';
import { QueryValidator, type GraphqlRequest } from './documents/query-validator.js';
import { retryHintsFor } from './retry-hints.js';

/** The answer's media type, by the first entry of `Accept`. */
const MEDIA_TYPES = new Map([
  ['*/*', 'application/json; charset=utf-8'],
  ['application/json', 'application/json; charset=utf-8'],
  ['application/graphql-response+json', 'application/graphql-response+json; charset=utf-8'],
]);

/**
 * Answers the commonest request, an ordinary POST of an operation that is compiled already, as Apollo would but without
 * its pipeline. Hooks, limits and guards all still apply. Whatever is new, unusual, heavy or refused is left to Apollo.
 */
@Injectable()
export class GraphqlFastPath {
  constructor(
    private readonly schemaHost: GraphQLSchemaHost,
    private readonly validator: QueryValidator,
    private readonly compiler: QueryCompiler,
  ) {}

  open(fastify: FastifyInstance): void {
    fastify.addHook('onRoute', (route) => {
      if (route.url !== GRAPHQL_PATH) return;
      const apollo = route.handler.bind(fastify);
      route.handler = (request, reply) => this.answer(request, reply) ?? apollo(request, reply);
    });
  }

  private answer(request: FastifyRequest, reply: FastifyReply): Promise<string> | null {
    const { method, headers, body } = request;
    const mediaType = MEDIA_TYPES.get(headers.accept?.split(',', 1)[0] ?? '*/*');
    if (method !== 'POST' || mediaType === undefined || !isOrdinary(body)) return null;

    const operation = this.validator.recognise(body);
    const code = operation && this.compiler.readyCodeFor(operation);
    if (!code) return null;
    const valid = this.validator.validate(this.schemaHost.schema, body);
    if ('errors' in valid || valid.weight > 1) return null;

    return code({ req: request }, body.variables).then((result) => {
      const { status = 200, retryAfter } = retryHintsFor(result, valid.rootFields);
      if (retryAfter !== undefined) reply.header('retry-after', retryAfter);
      reply.status(status).type(mediaType);
      return `${JSON.stringify(result)}\n`;
    });
  }
}

function isOrdinary(body: unknown): body is GraphqlRequest {
  if (!isRecord(body)) return false;
  const { query, operationName, variables, extensions } = body;
  return (
    typeof query === 'string' &&
    typeof (operationName ?? '') === 'string' &&
    isRecord(variables ?? {}) &&
    extensions === undefined
  );
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
