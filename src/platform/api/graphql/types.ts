import type { Type } from '@nestjs/common';
import { ArgsType, Field, Float, ID, InputType, Int, ObjectType, registerEnumType } from '@nestjs/graphql';
import type { NullableList, ReturnTypeFuncValue } from '@nestjs/graphql';
import { GraphQLScalarType } from 'graphql';
import { z } from 'zod';
import { roleOf, unwrapped, type GraphRole } from '../shapes.js';

/** A schema as Nest's code-first decorators take it. */
export interface GraphType {
  readonly type: () => ReturnTypeFuncValue;
  readonly nullable: boolean | NullableList;
  readonly description: string | undefined;
}

const DateTimeScalar = new GraphQLScalarType({
  name: 'DateTime',
  description: 'RFC 3339, in UTC.',
  serialize: (value) => (value as Date).toISOString(),
});

const JsonScalar = new GraphQLScalarType({
  name: 'JSON',
  description: 'A JSON document; its field says of what kind.',
});

const namedTypes = new Map<GraphRole, object>();

export function graphType(schema: z.core.$ZodType): GraphType {
  const { base, nullable, description } = unwrapped(schema);
  if (!(base instanceof z.ZodArray)) {
    const type = namedType(base);
    return { type: () => type, nullable, description };
  }

  const item = graphType(base.element);
  const nullableList = nullable ? 'itemsAndList' : 'items';
  return { type: () => [item.type()], nullable: item.nullable ? nullableList : nullable, description };
}

/** A class whose fields are a resolver's arguments. */
export function argumentsType(schema: z.ZodObject): Type {
  return classFor('Arguments', schema, ArgsType());
}

function namedType(schema: z.core.$ZodType): object {
  const role = roleOf(schema);
  if (role === undefined) return scalarFor(schema);
  if (role.kind === 'ID') return ID;

  const type = namedTypes.get(role) ?? declare(role, schema);
  namedTypes.set(role, type);
  return type;
}

function declare(role: Exclude<GraphRole, { kind: 'ID' }>, schema: z.core.$ZodType): object {
  const { name, description } = role;
  if (role.kind === 'ENUM') {
    const meanings = Object.entries(role.values);
    const values = Object.fromEntries(meanings.map(([value]) => [value, value]));
    const valuesMap = Object.fromEntries(meanings.map(([value, meaning]) => [value, { description: meaning }]));
    registerEnumType(values, { name, description, valuesMap });
    return values;
  }
  const decorator =
    role.kind === 'OUTPUT'
      ? ObjectType(name, { description })
      : InputType(name, { description, isOneOf: role.kind === 'ONE_OF' });
  return classFor(name, schema as z.ZodObject, decorator);
}

function classFor(name: string, schema: z.ZodObject, decorator: ClassDecorator): Type {
  const type = Object.defineProperty(class extends Object {}, 'name', { value: name });
  for (const [key, field] of Object.entries<z.core.$ZodType>(schema.shape)) {
    const { type: fieldType, ...options } = graphType(field);
    Field(fieldType, options)(type.prototype, key);
  }
  decorator(type);
  return type;
}

function scalarFor(schema: z.core.$ZodType): object {
  switch (schema._zod.def.type) {
    case 'string':
      return String;
    case 'number':
      return (schema as z.ZodNumber).format?.includes('int') ? Int : Float;
    case 'boolean':
      return Boolean;
    case 'date':
      return DateTimeScalar;
    case 'unknown':
      return JsonScalar;
    default:
      throw new Error(`GraphQL has no type for an unnamed ${schema._zod.def.type}; declare it as a shape.`);
  }
}
