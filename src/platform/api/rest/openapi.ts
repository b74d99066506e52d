import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { z } from 'zod';
import { ProblemDocument } from '../http/problems.js';
import { API_ROOT } from './decorators.js';

export const OPENAPI_PATH = `${API_ROOT}/openapi.json`;

export function openApiDocument(app: INestApplication): OpenAPIObject {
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
  base.components = { ...base.components, schemas: problem.components };

  return SwaggerModule.createDocument(app, base, {
    operationIdFactory: (_controller, method) => method,
    standardSchemaConverter: (schema, { schemaType }) => jsonSchemaOf(schema as z.ZodType, schemaType),
  });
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
  return { schema: properties.root, components: definitions };
}
