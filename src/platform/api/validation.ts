import type { PipeTransform } from '@nestjs/common';
import { z } from 'zod';
import { ApiError, invalidFields, type FieldMistake } from '../errors.js';
import { wordingOf } from './issue-wording.js';

const MAX_REPORTED_ISSUES = 10;

z.config({ customError: wordingOf });

/** The input as its schema reads it. GraphQL and REST both come through here. */
export function validated<Schema extends z.ZodType>(schema: Schema, input: unknown, name?: string): z.output<Schema> {
  const result = schema.safeParse(input);
  if (!result.success)
    throw invalidFields(result.error.issues.slice(0, MAX_REPORTED_ISSUES).map((issue) => mistakeOf(issue, name)));
  if (holdsUnstorableText(result.data)) {
    throw new ApiError('BAD_USER_INPUT', 'Text must not hold a NUL character or half of a surrogate pair.');
  }
  return result.data;
}

export function validatedBy(schema: z.ZodType, name?: string): PipeTransform {
  return { transform: (input: unknown) => validated(schema, input, name) };
}

function mistakeOf({ path, message }: z.core.$ZodIssue, name?: string): FieldMistake {
  const field = (name ? [name, ...path] : path).join('.');
  return { field, code: 'INVALID_VALUE', message: `${message.slice(0, 300).replace(/\.$/, '')}.` };
}

function holdsUnstorableText(value: unknown): boolean {
  if (typeof value === 'string') return value.includes('\0') || !value.isWellFormed();
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return false;
  return Object.values(value).some(holdsUnstorableText);
}
