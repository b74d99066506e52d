import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { z } from 'zod';
import { ProblemDocument } from '../../src/platform/api/http/problems.js';

type SecurityScheme = Parameters<DocumentBuilder['addSecurity']>[1];

export function describeRoutes(app: INestApplication, schemes: Record<string, SecurityScheme>): OpenAPIObject {
  const problem = jsonSchemaOf(ProblemDocument, 'output');
  const base = new DocumentBuilder()
    .setTitle('System')
    .setDescription('The REST API of a system-ccg server. Everything here is also in GraphQL, at `/graphql`.')
    .setVersion('1')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'opaque' })
    .addGlobalResponse({
      status: 'default',
      description: 'A refusal.',
      content: { 'application/problem+json': { schema: problem.schema } },
    })
    .build();
  const securitySchemes = { ...base.components?.securitySchemes, ...schemes };
  base.components = { ...base.components, securitySchemes, schemas: problem.components };

  return SwaggerModule.createDocument(app, base, {
    operationIdFactory: (_controller, method) => method,
    standardSchemaConverter: (schema, { schemaType }) => jsonSchemaOf(schema as z.ZodType, schemaType),
  });
}

/** Says that a POST to `path` leads to calls of the `url` in its body, each with an `event`. */
export function addCallback(document: OpenAPIObject, path: string, event: z.ZodType): void {
  const operation = document.paths[path]?.post;
  if (operation === undefined) throw new Error(`There is no POST ${path} to add a callback to.`);
  const { schema, components } = jsonSchemaOf(event, 'output');
  Object.assign(document.components?.schemas ?? {}, components);
  const post = {
    description: event.description,
    requestBody: { required: true, content: { 'application/json': { schema } } },
    responses: { '2XX': { description: 'Delivered.' } },
  };
  operation.callbacks = { event: { '{$request.body#/url}': { post } } };
}

/** The schema, with every shape in it as a named component. */
function jsonSchemaOf(
  schema: z.ZodType,
  io: 'input' | 'output',
): { schema: object; components: Record<string, object> } {
  // Wrapped, because zod spells out the root schema even when it has a name.
  const converted = z.toJSONSchema(z.object({ root: schema }), {
    target: 'openapi-3.0',
    io,
    unrepresentable: 'any',
    override: ({ jsonSchema }) => {
      // Answers gain fields over time, which a generated client must not refuse.
      if (io === 'output' && jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
      if (jsonSchema.format !== undefined) delete jsonSchema.pattern;
    },
  });
  const { properties, definitions = {} } = JSON.parse(
    JSON.stringify(converted).replaceAll('"#/definitions/', '"#/components/schemas/'),
  ) as { properties: { root: object }; definitions?: Record<string, object> };
  return {
    schema: properties.root,
    components: Object.fromEntries(Object.entries(definitions).map(([name, each]) => [name, withOneOf(each)])),
  };
}

interface ObjectSchema {
  readonly maxProperties?: number;
  readonly properties?: Record<string, object>;
}

/** Code generators make a union of `oneOf`, but nothing of `maxProperties`. */
function withOneOf(schema: ObjectSchema): object {
  if (schema.maxProperties !== 1) return schema;
  const oneOf = Object.entries(schema.properties ?? {}).map(([name, field]) => ({
    type: 'object',
    title: name,
    required: [name],
    properties: { [name]: field },
  }));
  return { ...schema, oneOf };
}
