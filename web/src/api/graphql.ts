import { initGraphQLTada } from 'gql.tada';
import type { introspection } from './schema';

/** Parses a query and types it by api/schema.graphql. `npm run typecheck` makes the types. */
export const graphql = initGraphQLTada<{
  introspection: introspection;
  scalars: { DateTime: string; ID: string };
  disableMasking: true;
}>();

/** An enum or input type of the schema, by name. */
export type Schema<Name extends Parameters<typeof graphql.scalar>[0]> = ReturnType<typeof graphql.scalar<Name>>;

export type { ResultOf, VariablesOf } from 'gql.tada';
