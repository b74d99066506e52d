import { useState } from 'react';
import { useQuery, type AnyVariables, type TypedDocumentNode } from 'urql';

/**
 * A query's first answer from the server, for an editor to start from. Nothing replaces it, so neither a cached copy
 * nor a failed refresh can cost unsaved work.
 */
export function useSnapshot<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): { data?: Data; error?: unknown } {
  const [snapshot, setSnapshot] = useState<Data>();
  const [{ data, error, fetching, stale }] = useQuery<Data>({
    query,
    variables,
    pause: snapshot !== undefined,
    requestPolicy: 'network-only',
  });
  if (snapshot) return { data: snapshot };
  if (data && !error && !fetching && !stale) setSnapshot(data);
  return { error };
}
