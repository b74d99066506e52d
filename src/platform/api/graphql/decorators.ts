import { applyDecorators, SetMetadata, type Type } from '@nestjs/common';
import { Args, Extensions, Mutation, Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import type { z } from 'zod';
import type { FieldCost } from './documents/cost.js';
import { argumentsType, graphType } from './types.js';
import { validatedBy } from '../validation.js';

/* Nest's GraphQL decorators, taking shapes. */

export function GraphRoot(
  root: 'Query' | 'Mutation',
  name: string,
  answer: z.ZodType,
  description: string,
): MethodDecorator {
  const { type, nullable } = graphType(answer);
  return (root === 'Query' ? Query : Mutation)(type, { name, nullable, description });
}

/** The method returns an async iterator of answers. */
export function GraphSubscription(answer: z.ZodType, description: string): MethodDecorator {
  const { type, nullable } = graphType(answer);
  return Subscription(type, { nullable, description, resolve: (push: unknown) => push });
}

/** A resolver whose `GraphField` methods add fields to `parent`. */
export function ResolverOf(parent: z.ZodObject): ClassDecorator {
  const { type } = graphType(parent);
  return Resolver(() => type() as Type);
}

/** No guard runs for a field: whoever was given the parent may read it. */
export function GraphField(answer: z.ZodType, description?: string, name?: string): MethodDecorator {
  const { type, ...options } = graphType(answer);
  return ResolveField(type, { ...options, name, description: description ?? options.description });
}

export const FIELD_COST = 'field-cost';

/** For a `GraphField` or an operation. */
export function Costs(cost: FieldCost): MethodDecorator {
  return applyDecorators(SetMetadata(FIELD_COST, cost), Extensions({ ...cost }));
}

export function Arg(name: string, schema: z.ZodType): ParameterDecorator {
  return Args(name, graphType(schema), validatedBy(schema, name));
}

/** The one argument `input`. */
export function Input(schema: z.ZodType): ParameterDecorator {
  return Args('input', graphType(schema), validatedBy(schema));
}

/** An argument for each field of `schema`, given to the method as one object. */
export function Arguments(schema: z.ZodObject): ParameterDecorator {
  const type = argumentsType(schema);
  return Args({ type: () => type }, validatedBy(schema));
}
