import type { z } from 'zod';

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

const FORMAT_NAMES: Record<string, string> = { url: 'a whole address', base64: 'base64', datetime: 'a date and time' };

/** What to tell a person where a schema has no message of its own. */
export function wordingOf(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return 'This is required';
  switch (issue.code) {
    case 'invalid_type':
      return `Must be ${TYPE_NAMES[issue.expected] ?? 'of another kind'}`;
    case 'too_big':
      return bounded(issue.origin, issue.inclusive === false ? 'less than' : 'at most', issue.maximum);
    case 'too_small':
      if (issue.origin === 'string' && issue.minimum === 1) return 'Must not be empty';
      return bounded(issue.origin, issue.inclusive === false ? 'more than' : 'at least', issue.minimum);
    case 'invalid_format':
      return `Must be ${FORMAT_NAMES[issue.format] ?? 'written in another way'}`;
    case 'invalid_value':
      return `Must be one of ${issue.values.join(', ')}`;
    case 'unrecognized_keys':
      return `There is no field ${issue.keys.map((key) => `"${key}"`).join(' or ')}`;
    default:
      return 'This value does not fit here';
  }
}

function bounded(origin: string, relation: string, bound: number | bigint): string {
  const limit = `${relation} ${bound.toLocaleString('en')}`;
  if (origin === 'string') return `Must be ${limit} characters`;
  return origin === 'array' ? `Give ${limit}` : `Must be ${limit}`;
}
