import { Injectable } from '@nestjs/common';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { OperationTypeNode } from 'graphql';
import { isRecord } from '../../collections.js';
import { GRAPHQL_PATH } from '../http/problems.js';
import { QueryValidator, type ValidQuery } from './documents/query-validator.js';
import { GraphqlExecutor } from './executor.js';
import { retryHintsFor } from './retry-hints.js';
import { stringifyResult } from './stringify.js';

const PLAIN_JSON = 'application/json';
const GRAPHQL_JSON = 'application/graphql-response+json';

/** The type that Apollo would choose, where the header leaves no doubt. */
function typeFor(accept = '*/*'): string | null {
  const [first] = accept.split(',', 1);
  if (first === PLAIN_JSON || first === GRAPHQL_JSON) return first;
  return accept === '*/*' ? PLAIN_JSON : null;
}

/**
 * Answers the commonest request, a plain POST of a cheap operation that has been seen before, without Apollo's pipeline.
 * Whatever needs negotiating, charging or refusing is left to Apollo.
 */
@Injectable()
export class DirectAnswers {
  constructor(
    private readonly schemaHost: GraphQLSchemaHost,
    private readonly validator: QueryValidator,
    private readonly executor: GraphqlExecutor,
  ) {}

  addHook(fastify: FastifyInstance): void {
    fastify.addHook('onRoute', (route) => {
      if (route.url !== GRAPHQL_PATH) return;
      const apollo = route.handler.bind(fastify);
      route.handler = (request, reply) => {
        const type = typeFor(request.headers.accept);
        const query = type && this.plainQueryOf(request);
        return query ? this.answer(query, type, request, reply) : apollo(request, reply);
      };
    });
  }

  private plainQueryOf({ method, body }: FastifyRequest): ValidQuery | null {
    if (method !== 'POST' || !isRecord(body) || 'extensions' in body) return null;
    const { query, operationName = null, variables = null } = body;
    if (typeof query !== 'string' || !this.validator.knows(query)) return null;
    if (operationName !== null && typeof operationName !== 'string') return null;
    if (variables !== null && !isRecord(variables)) return null;

    const valid = this.validator.validate(this.schemaHost.schema, { query, operationName, variables });
    if ('errors' in valid || valid.weight > 1) return null;
    return valid.operation.operation === OperationTypeNode.SUBSCRIPTION ? null : valid;
  }

  private async answer(query: ValidQuery, type: string, req: FastifyRequest, reply: FastifyReply): Promise<string> {
    const result = await this.executor.execute(query, { req });
    const { status = 200, retryAfter } = retryHintsFor(result, query.rootFields);
    if (retryAfter !== undefined) reply.header('retry-after', retryAfter);
    reply.code(status).header('content-type', `${type}; charset=utf-8`);
    return stringifyResult(result);
  }
}
