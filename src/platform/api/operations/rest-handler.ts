import { Delete, Get, Patch, Post, Put, Res } from '@nestjs/common';
import { ApiOperation } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { notFound } from '../../errors.js';
import { Answers, AnswersNothing, JsonBody, PathParam, QueryParams } from '../rest/decorators.js';
import { Conditional, isUnchanged } from '../rest/entity-tags.js';
import { Done, inputShape } from '../shapes.js';
import type { Handler, Method } from './handler.js';
import { argsOf, methodArguments, type HttpMethod, type Operation, type Route } from './operation.js';

const HTTP_METHODS = { GET: Get, POST: Post, PUT: Put, PATCH: Patch, DELETE: Delete };

interface Endpoint {
  readonly httpMethod: HttpMethod;
  readonly path: string;
  /** Each path parameter, with the field that it fills. */
  readonly params: readonly { readonly name: string; readonly field: string }[];
  readonly operationId: string;
  readonly summary: string;
  readonly status?: number;
}

/** A handler for each route that calls the method `name`. */
export function restHandlers(name: string, method: Method, operation: Operation): Handler[] {
  const { input, rest = {} } = operation;
  const { description = operation.description } = rest;
  const endpoints = endpointsOf(name, description, operation);
  const fields = { ...argsOf(operation), ...input?.shape } as Record<string, z.ZodType>;
  const inPath = endpoints.flatMap(({ params }) => params.map(({ field }) => field));
  const others = Object.fromEntries(Object.entries(fields).filter(([field]) => !inPath.includes(field)));
  const body = bodyOf(name, others, operation);

  return endpoints.map((endpoint) => {
    const { httpMethod, path, params, operationId, summary } = endpoint;
    const pathParameters = params.map((param) => {
      const schema = fields[param.field];
      if (!schema) throw new Error(`The route of ${name} has :${param.name}, but its input has no ${param.field}.`);
      return PathParam(param.name, nonNull(schema));
    });

    return {
      name: `${operationId} (REST)`,
      decorators: [
        operation.guards.rest,
        HTTP_METHODS[httpMethod](path),
        answerDecorator(endpoint, operation),
        ApiOperation({ operationId, summary, ...(description !== `${summary}.` && { description }) }),
        ...(rest.etag ? [Conditional()] : []),
      ],
      parameters: [Res({ passthrough: true }), ...pathParameters, ...queryOrBody(endpoint, body)],
      async handle(response, ...values) {
        const reply = response as FastifyReply;
        const parts = values.map((value, index) => (params[index] ? { [params[index].field]: value } : value));
        const result = await method.apply(this, methodArguments(parts, operation.contextOf(reply.request)));
        return answerOf(result, reply, operation);
      },
    };
  });
}

function endpointsOf(name: string, description: string, { route, rest = {} }: Operation): Endpoint[] {
  const parse = (text: Route): Pick<Endpoint, 'httpMethod' | 'path' | 'params'> => {
    const [httpMethod, path] = text.split(' ') as [HttpMethod, string];
    const names = path.match(/(?<=:)\w+/g) ?? [];
    return { httpMethod, path, params: names.map((param) => ({ name: param, field: rest.params?.[param] ?? param })) };
  };
  if (route === null) return [];

  const { status, summary = description.replace(/\.( .*)?$/s, ''), secondRoute } = rest;
  const first = { ...parse(route), operationId: name, summary, status };
  return secondRoute ? [first, { ...secondRoute, ...parse(secondRoute.route) }] : [first];
}

function bodyOf(name: string, fields: z.ZodRawShape, { input, rest }: Operation): z.ZodObject {
  if (rest?.body) return inputShape(rest.body, input?.description ?? `What \`${name}\` takes.`, fields);
  const isWholeInput = input && Object.keys(fields).join() === Object.keys(input.shape).join();
  return isWholeInput ? input : z.strictObject(fields);
}

/** The parameter for the fields that no path fills, if there are any. */
function queryOrBody({ httpMethod }: Endpoint, body: z.ZodObject): ParameterDecorator[] {
  if (Object.keys(body.shape).length === 0) return [];
  return [httpMethod === 'GET' || httpMethod === 'DELETE' ? QueryParams(z.object(body.shape)) : JsonBody(body)];
}

function answerDecorator({ summary, status }: Endpoint, { output, rest }: Operation): MethodDecorator {
  return output === Done ? AnswersNothing(summary) : Answers(rest?.answer?.shape ?? nonNull(output), summary, status);
}

function answerOf(result: unknown, reply: FastifyReply, { output, rest = {} }: Operation): unknown {
  const { missing = 'thing, or it is not yours to see', etag, answer } = rest;
  if (result === null) throw notFound(missing);
  if (output === Done || (etag && isUnchanged(reply, etag(result as never)))) return undefined;
  return answer?.from ? answer.from(result as never) : result;
}

/** A path always has its parameters, and a null result is answered with NOT_FOUND. */
function nonNull(schema: z.ZodType): z.ZodType {
  return schema instanceof z.ZodNullable || schema instanceof z.ZodOptional
    ? nonNull(schema.unwrap() as z.ZodType)
    : schema;
}
