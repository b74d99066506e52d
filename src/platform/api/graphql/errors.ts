import { unwrapResolverError } from '@apollo/server/errors';
import type { GraphQLFormattedError } from 'graphql';
import { toApiError } from '../../errors.js';
import type { Log } from '../../log.js';

export type ErrorFormatter = (formatted: GraphQLFormattedError, error: unknown) => GraphQLFormattedError;

/** Gives a resolver's error its code. An error without a path comes from GraphQL itself, and is left as it is. */
export function errorFormatter(log: Log): ErrorFormatter {
  return (formatted, error) => {
    if (formatted.path === undefined) return formatted;
    const thrown = unwrapResolverError(error);
    const { code, message, details } = toApiError(thrown);
    if (code === 'INTERNAL') log.error({ err: thrown, path: formatted.path }, 'A resolver failed');
    return { message, locations: formatted.locations, path: formatted.path, extensions: { code, ...details } };
  };
}
