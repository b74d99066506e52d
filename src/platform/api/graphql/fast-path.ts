import { Injectable } from '@nestjs/common';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import type { FastifyInstance, FastifyReply, FastifyRequest, preHandlerHookHandler } from 'fastify';
import { OperationTypeNode } from 'graphql';
import { Settings } from '../../settings.js';
import { GRAPHQL_PATH } from '../http/problems.js';
import { QueryValidator, type GraphqlRequest, type ValidQuery } from './documents/query-validator.js';
import { GraphqlExecutor } from './executor.js';
import { retryHintsFor } from './retry-hints.js';

/** The answer's media type, by the first entry of `Accept`. */
const MEDIA_TYPES = new Map([
  ['*/*', 'application/json; charset=utf-8'],
  ['application/json', 'application/json; charset=utf-8'],
  ['application/graphql-response+json', 'application/graphql-response+json; charset=utf-8'],
]);

/**
 * Answers the commonest request, an ordinary POST of a document that has come before, as Apollo would but without its
 * pipeline. Hooks, limits and guards all still apply. Whatever is new, unusual, heavy or invalid is left to Apollo.
 */
@Injectable()
export class GraphqlFastPath {
  constructor(
    private readonly schemaHost: GraphQLSchemaHost,
    private readonly validator: QueryValidator,
    private readonly executor: GraphqlExecutor,
    private readonly settings: Settings,
  ) {}

  addHook(fastify: FastifyInstance): void {
    if (!this.settings.graphqlFastPath) return;
    const preHandler: preHandlerHookHandler = (request, reply, next) => {
      const mediaType = MEDIA_TYPES.get(request.headers.accept?.split(',', 1)[0] ?? '*/*');
      const query = mediaType && this.eligibleQuery(request);
      if (query) this.answer(query, mediaType, reply).catch(next);
      else next();
    };
    fastify.addHook('onRoute', (route) => {
      if (route.url === GRAPHQL_PATH) route.preHandler = [route.preHandler ?? [], preHandler].flat();
    });
  }

  private eligibleQuery({ method, body }: FastifyRequest): ValidQuery | null {
    if (method !== 'POST' || !isOrdinary(body) || !this.validator.isCached(body.query)) return null;
    const query = this.validator.validate(this.schemaHost.schema, body);
    if ('errors' in query || query.weight > 1) return null;
    return query.operation.operation === OperationTypeNode.SUBSCRIPTION ? null : query;
  }

  private async answer(query: ValidQuery, mediaType: string, reply: FastifyReply): Promise<void> {
    const result = await this.executor.execute(query, { req: reply.request });
    const { status = 200, retryAfter } = retryHintsFor(result, query.rootFields);
    if (retryAfter !== undefined) reply.header('retry-after', retryAfter);
    reply
      .status(status)
      .type(mediaType)
      .send(`${JSON.stringify(result)}\n`);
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
