import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { IncomingHttpHeaders } from 'node:http';
import { networkOf } from './network.js';

/** What REST, GraphQL over HTTP and GraphQL over a WebSocket all know of a request. */
export interface ApiRequest {
  readonly headers: IncomingHttpHeaders;
  readonly ip: string;
  /** How many requests it counts as towards a rate limit; one, unless stated. */
  readonly weight?: number;
}

export interface GraphContext {
  readonly req: ApiRequest;
}

export function requestOf(context: ExecutionContext): ApiRequest {
  return context.getType() === 'http'
    ? context.getArgByIndex<ApiRequest>(0)
    : context.getArgByIndex<GraphContext>(2).req;
}

export const CurrentRequest = createParamDecorator((_data: unknown, context: ExecutionContext) => requestOf(context));

/** The address that the request came from; for IPv6, its /64. */
export const ClientAddress = createParamDecorator((_data: unknown, context: ExecutionContext) =>
  networkOf(requestOf(context).ip),
);
