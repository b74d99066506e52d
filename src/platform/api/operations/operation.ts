import { SetMetadata } from '@nestjs/common';
import { z } from 'zod';
import type { ApiRequest } from '../http/request.js';

export type HttpMethod = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/**
 * Such as `POST matches/:id/actions`, under `/api/v1`. Each `:name` fills the argument or input field of that name. The
 * other fields make up the query of a GET or a DELETE, and otherwise the JSON body.
 */
export type Route = `${HttpMethod} ${string}`;

export type Args = z.ZodObject | z.ZodRawShape;

/** Where the REST form of an operation differs from what would be derived. `Result` is what the method returns. */
export interface RestOptions<Result = never> {
  /** Unless stated 200, or 204 for `Done`. */
  readonly status?: 201;
  /** Where the operation's own would be untrue of the route. */
  readonly description?: string;
  /** Unless stated, the first sentence of the description. */
  readonly summary?: string;
  /** The field that a path parameter fills, where their names differ: `{ id: 'matchId' }`. */
  readonly params?: Readonly<Record<string, string>>;
  /** The name in OpenAPI of a body that is not the whole `input`. */
  readonly body?: string;
  /** Another shape than `output`, and how to make it from the result. */
  readonly answer?: { readonly shape: z.ZodType; readonly from?: (result: Result) => unknown };
  /** What NOT_FOUND calls the thing when the result is null. */
  readonly missing?: string;
  /** Gives the answer an ETag, and answers 304 to a client that holds it. */
  readonly etag?: (result: Result) => string;
  /** One more route to the same method. Neither body has the fields that either path fills. */
  readonly secondRoute?: { readonly route: Route; readonly operationId: string; readonly summary: string };
}

/** Where an operation stands in GraphQL. */
export type GraphqlPosition =
  | { readonly root: 'Query' | 'Mutation' }
  | {
      readonly parent: z.ZodObject;
      readonly name: string | undefined;
      readonly contextOf: (parent: never) => unknown[];
    };

/** One operation of the API, as the decorators in accounts/operation.ts declare it. */
export interface Operation {
  readonly description: string;
  /** GraphQL arguments, one for each field. */
  readonly args?: Args;
  /** The GraphQL argument `input`. The method receives its fields and those of `args` as one object. */
  readonly input?: z.ZodObject;
  readonly output: z.ZodType;
  readonly graphql: GraphqlPosition | null;
  readonly route: Route | null;
  readonly rest?: RestOptions;
  /** The decorators that name who may call it. */
  readonly guards: { readonly graphql: MethodDecorator; readonly rest: MethodDecorator };
  /** What the method receives after its input. */
  readonly contextOf: (request: ApiRequest) => unknown[];
}

export const OPERATION = 'operation';

/** Marks a method for `@Operations`, which makes its resolver and its route. */
export function DeclareOperation(operation: Operation): MethodDecorator {
  return SetMetadata(OPERATION, operation);
}

export function argsOf({ args = {} }: Operation): z.ZodRawShape {
  return args instanceof z.ZodObject ? args.shape : args;
}

/** The method's arguments. `parts` are the pieces of its input as a transport has validated them, if it has any. */
export function methodArguments(parts: unknown[], context: unknown[]): unknown[] {
  return parts.length === 0 ? context : [Object.assign({}, ...parts), ...context];
}
