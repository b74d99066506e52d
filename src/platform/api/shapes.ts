import { z } from 'zod';

/*
 * A shape is a named, described zod schema. It is the one statement of a type in the API: its TypeScript type,
 * its validation, its GraphQL type and its OpenAPI schema all come from it.
 */

/** What GraphQL needs to know of a schema that zod does not say. */
export type GraphRole =
  | { readonly kind: 'ID' }
  | { readonly kind: 'OUTPUT' | 'INPUT' | 'ONE_OF'; readonly name: string; readonly description: string }
  | {
      readonly kind: 'ENUM';
      readonly name: string;
      readonly description: string;
      readonly values: Record<string, string>;
    };

const roles = new WeakMap<z.core.$ZodType, GraphRole>();

/** `describe` and checks make a copy of a schema, which keeps the role of its original. */
export function roleOf(schema: z.core.$ZodType): GraphRole | undefined {
  const { parent } = schema._zod;
  return roles.get(schema) ?? (parent && roleOf(parent));
}

function withRole<Schema extends z.ZodType>(schema: Schema, role: GraphRole): Schema {
  const named = 'name' in role ? schema.meta({ id: role.name, description: role.description }) : schema;
  roles.set(named, role);
  return named;
}

/** Something that the API answers with. Only the fields named here ever leave the server. */
export function shape<Fields extends z.ZodRawShape>(
  name: string,
  description: string,
  fields: Fields,
): z.ZodObject<Fields> {
  return withRole(z.object(fields), { kind: 'OUTPUT', name, description });
}

/** Something that the API is sent. Optional fields should be `nullish`, since GraphQL clients send either. */
export function inputShape<Fields extends z.ZodRawShape>(
  name: string,
  description: string,
  fields: Fields,
): z.ZodObject<Fields, z.core.$strict> {
  return withRole(z.strictObject(fields), { kind: 'INPUT', name, description });
}

type OneOf<Fields extends z.ZodRawShape> = { [Key in keyof Fields]: Record<Key, z.output<Fields[Key]>> }[keyof Fields];

/** An input with exactly one of its fields. */
export function oneOfShape<Fields extends z.ZodRawShape>(
  name: string,
  description: string,
  fields: Fields,
): z.ZodType<OneOf<Fields>> {
  const schema = z
    .strictObject(fields)
    .partial()
    .refine((value) => Object.keys(value).length === 1, `Give exactly one of ${Object.keys(fields).join(', ')}`)
    .meta({ minProperties: 1, maxProperties: 1 });
  return withRole(schema, { kind: 'ONE_OF', name, description }) as unknown as z.ZodType<OneOf<Fields>>;
}

/** `values` gives each value its meaning. */
export function enumShape<const Value extends string>(
  name: string,
  description: string,
  values: Record<Value, string>,
): z.ZodEnum<{ [V in Value]: V }> {
  const schema = z.enum(Object.keys(values) as [Value, ...Value[]]).meta({ 'x-enumDescriptions': values });
  return withRole(schema, { kind: 'ENUM', name, description, values });
}

/** Makes a string an `ID` in GraphQL. */
export function identifier<Schema extends z.ZodType<string>>(schema: Schema): Schema {
  return withRole(schema, { kind: 'ID' });
}

export const Id = identifier(
  z
    .guid('Nothing has such an id. Check that it was copied whole')
    .toLowerCase()
    .describe('Unique among everything on the server.'),
);

export const DateTime = z.date().meta({ type: 'string', format: 'date-time' });

/** GraphQL's `Int` and PostgreSQL's `integer`, not below 0. */
export const Count = z.int32().min(0);

/** The output of a mutation that has no result: always true in GraphQL, and 204 in REST. */
export const Done = z.boolean();

/** One line of a user's text, such as a name. */
export function line(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1, 'Must not be empty')
    .max(maxLength, `Must be at most ${maxLength} characters`)
    .refine((text) => !/[\p{Cc}\p{Zl}\p{Zp}]/u.test(text), 'Must be one line, without control characters');
}

/** Lets a client repeat a request that makes something. */
export const CreationKey = line(64)
  .nullish()
  .describe('Any text. A repeat with the same key makes nothing new, so the request is safe to retry.');

interface Unwrapped {
  readonly base: z.core.$ZodType;
  readonly nullable: boolean;
  /** The outermost one. */
  readonly description: string | undefined;
}

/** Takes off `nullable`, `optional`, `default` and transformations. */
export function unwrapped(schema: z.core.$ZodType): Unwrapped {
  const description = z.globalRegistry.get(schema)?.description;
  const nullable = schema instanceof z.ZodNullable || schema instanceof z.ZodOptional || schema instanceof z.ZodDefault;
  if (!nullable && !(schema instanceof z.ZodPipe)) return { base: schema, nullable, description };

  const inner = unwrapped(schema instanceof z.ZodPipe ? schema.in : schema.unwrap());
  return { base: inner.base, nullable: nullable || inner.nullable, description: description ?? inner.description };
}
