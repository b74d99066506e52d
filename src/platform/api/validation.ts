import type { PipeTransform } from '@nestjs/common';
import { z } from 'zod';
import { ApiError } from '../errors.js';

const MAX_REPORTED_ISSUES = 10;

z.config({ customError: ({ input }) => (input === undefined ? 'This is required' : undefined) });

/** The input as its schema reads it. GraphQL and REST both come through here. */
export function validated<Schema extends z.ZodType>(schema: Schema, input: unknown, name?: string): z.output<Schema> {
  const result = schema.safeParse(input);
  if (!result.success) {
    const issues = result.error.issues.slice(0, MAX_REPORTED_ISSUES).map(({ path, message }) => {
      const field = (name ? [name, ...path] : path).join('.');
      return `${field && `${field}: `}${message.slice(0, 300).replace(/\.$/, '')}.`;
    });
    throw new ApiError('BAD_USER_INPUT', issues.join(' '));
  }
  if (holdsUnstorableText(result.data)) {
    throw new ApiError('BAD_USER_INPUT', 'Text must not hold a NUL character or half of a surrogate pair.');
  }
  return result.data;
}

export function validatedBy(schema: z.ZodType, name?: string): PipeTransform {
  return { transform: (input: unknown) => validated(schema, input, name) };
}

function holdsUnstorableText(value: unknown): boolean {
  if (typeof value === 'string') return value.includes('\0') || !value.isWellFormed();
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return false;
  return Object.values(value).some(holdsUnstorableText);
}
