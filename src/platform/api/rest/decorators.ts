import { applyDecorators, Body, Controller, HttpCode, Param, Query, UseInterceptors } from '@nestjs/common';
import type { NestInterceptor, PipeTransform } from '@nestjs/common';
import { ApiOperation, ApiResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { map } from 'rxjs';
import { z } from 'zod';
import { Id, unwrapped } from '../shapes.js';
import { validated, validatedBy } from '../validation.js';

/* Nest's HTTP and OpenAPI decorators, taking shapes. */

export const API_ROOT = '/api/v1';

/** A controller under the API's root. `section` groups its routes in the reference. */
export function RestController(section: string): ClassDecorator {
  return applyDecorators(Controller(API_ROOT), ApiTags(section));
}

/** As in GraphQL, only the fields of `answer` are sent. */
export function Answers(answer: z.ZodType, summary: string, status = 200): MethodDecorator {
  const shaping: NestInterceptor = {
    intercept: (context, next) =>
      next
        .handle()
        .pipe(
          map((value: unknown) =>
            context.switchToHttp().getResponse<FastifyReply>().statusCode === 304 ? undefined : answer.parse(value),
          ),
        ),
  };
  return applyDecorators(
    HttpCode(status),
    ApiOperation({ summary }),
    ApiResponse({ status, description: answer.description ?? summary, standardSchema: answer }),
    UseInterceptors(shaping),
  );
}

export function AnswersNothing(summary: string): MethodDecorator {
  return applyDecorators(HttpCode(204), ApiOperation({ summary }), ApiResponse({ status: 204, description: 'Done.' }));
}

/** A request without a body is read as `{}`. */
export function JsonBody(schema: z.ZodType): ParameterDecorator {
  const pipe: PipeTransform = { transform: (body: unknown) => validated(schema, body ?? {}) };
  return Body({ schema, pipes: [pipe] });
}

export function PathParam(name: string, schema: z.ZodType = Id): ParameterDecorator {
  const pipe = validatedBy(schema, name);
  return Param(name, { schema, pipes: [{ transform: (text: unknown) => typed(schema, text) }, pipe] });
}

/** A query parameter for each field of `schema`, given to the method as one object. */
export function QueryParams(schema: z.ZodObject): ParameterDecorator {
  const fields = Object.entries<z.ZodType>(schema.shape);
  const pipe: PipeTransform = {
    transform: (query: Record<string, unknown>) =>
      validated(schema, Object.fromEntries(fields.map(([name, field]) => [name, typed(field, query[name])]))),
  };
  return Query({ schema, pipes: [pipe] });
}

/** An address holds only text. What does not spell a value of the schema's type is left for the schema to refuse. */
function typed(schema: z.ZodType, text: unknown): unknown {
  const { type } = unwrapped(schema).base._zod.def;
  if (type === 'number' && typeof text === 'string' && /^-?\d+$/.test(text)) return Number(text);
  if (type === 'boolean' && (text === 'true' || text === 'false')) return text === 'true';
  return text;
}
