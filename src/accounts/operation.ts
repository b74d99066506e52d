import type { z } from 'zod';
import { networkOf } from '../platform/api/http/network.js';
import { DeclareOperation } from '../platform/api/operations/operation.js';
import type { Args, GraphqlPosition, RestOptions, Route } from '../platform/api/operations/operation.js';
import { Account, type Host } from './account.shapes.js';
import { Access, type Permission } from './auth/access.js';
import type { Caller, AuthenticatedRequest } from './auth/caller.js';

/*
 * The decorators for the methods of an `@Operations` class. The method's name is the operation's name in GraphQL and
 * its operationId in OpenAPI. The method receives, in this order:
 *
 *   1. the fields of `args` and `input` as one validated object, if it declares either;
 *   2. the caller, unless `access` is 'anyone'; null if a request without a token was let in;
 *   3. the address that the request came from; for IPv6, its /64.
 *
 * The compiler checks its parameters and its result against the declaration.
 */

export { Operations } from '../platform/api/operations/operations.decorator.js';

interface Declaration<P, A, I, O, Result> {
  readonly access: P;
  /** Null where a controller serves the REST form, as a file. */
  readonly route: Route | null;
  /** GraphQL arguments, one for each field. */
  readonly args?: A;
  /** The GraphQL argument `input`. */
  readonly input?: I;
  /** Where it is nullable, REST answers a null with NOT_FOUND. */
  readonly output: O;
  readonly description: string;
  readonly rest?: RestOptions<Result> & { readonly access?: Permission };
}

type FieldsOf<A> = A extends z.ZodObject ? z.output<A> : A extends z.ZodRawShape ? z.output<z.ZodObject<A>> : unknown;

type InputParameter<A, I> = [A | I] extends [undefined] ? [] : [input: FieldsOf<A> & FieldsOf<I>];

type CallerParameter<P> = P extends 'anyone' ? [] : [caller: P extends 'viewer' | 'visitor' ? Caller | null : Caller];

type DeepReadonly<T> = T extends Date ? T : T extends object ? { readonly [K in keyof T]: DeepReadonly<T[K]> } : T;

/** What fits the output shape and, unless it is null, also whatever the `rest` options take. */
type ResultFor<O, Result> = (DeepReadonly<z.output<O>> & Result) | Extract<z.output<O>, null>;

type DecoratorFor<Parameters extends unknown[], Result> = <
  Method extends (...parameters: Parameters) => Result | Promise<Result>,
>(
  prototype: object,
  name: string,
  descriptor: TypedPropertyDescriptor<Method>,
) => void;

type OperationDecorator = <
  P extends Permission,
  O extends z.ZodType,
  A extends Args | undefined = undefined,
  I extends z.ZodObject | undefined = undefined,
  Result = unknown,
>(
  declaration: Declaration<P, A, I, O, Result>,
) => DecoratorFor<[...InputParameter<A, I>, ...CallerParameter<P>, address: string], ResultFor<O, Result>>;

export const Query: OperationDecorator = (declaration) => declare(declaration, { root: 'Query' });

export const Mutation: OperationDecorator = (declaration) => declare(declaration, { root: 'Mutation' });

/** A route alone, for what GraphQL has as a field with a resolver of its own, such as `Match.events`. */
export const FieldRoute: OperationDecorator = (declaration) => declare(declaration, null);

/**
 * A field of `Account`, whose route answers for the caller. The method receives the account's Host in place of the
 * caller. As for any field, whoever was given the account may read it, so `access` guards the route alone.
 */
export function AccountField<O extends z.ZodType, A extends Args | undefined = undefined, Result = unknown>(
  declaration: Declaration<'read', A, undefined, O, Result> & {
    /** The field's name, unless it is the method's. */
    readonly name?: string;
  },
): DecoratorFor<[...InputParameter<A, undefined>, host: Host], ResultFor<O, Result>> {
  return declare(declaration, { parent: Account, name: declaration.name, contextOf: ({ host }: Account) => [host] });
}

function declare(
  declaration: Declaration<Permission, Args | undefined, z.ZodObject | undefined, z.ZodType, never>,
  graphql: GraphqlPosition | null,
): MethodDecorator {
  const { access, rest } = declaration;
  return DeclareOperation({
    ...declaration,
    graphql,
    guards: { graphql: Access(access), rest: Access(rest?.access ?? access) },
    contextOf: ({ caller = null, ip }: AuthenticatedRequest) =>
      access === 'anyone' ? [networkOf(ip)] : [caller, networkOf(ip)],
  });
}
