import { useState } from 'react';
import { useQuery } from 'urql';
import { graphql } from '../api/graphql';
import { TableView, type Match, type Table } from './documents';
import type { ReplayState } from './ReplayControls';

const TableAt = graphql(
  `
    query TableAt($id: ID!, $version: Int!) {
      match(id: $id) {
        tableAt(version: $version) {
          ...TableView
        }
      }
    }
  `,
  [TableView],
);

/** The table at a replay's step. Until it has come, the one before stays, with its own heading. */
export function usePastTable(match: Match, replay: ReplayState): { table: Table; heading: string; error: unknown } {
  const { version } = replay;
  const isAtEnd = version === match.version;
  const [past] = useQuery({
    query: TableAt,
    variables: { id: match.id, version },
    pause: isAtEnd,
    requestPolicy: 'cache-first',
  });
  const wanted = isAtEnd ? match : past.data?.match?.tableAt;
  const [shown, setShown] = useState<{ table: Table; heading: string }>({ table: match, heading: replay.heading });
  if (wanted?.version === version && (wanted !== shown.table || replay.heading !== shown.heading))
    setShown({ table: wanted, heading: replay.heading });
  const { table, heading } = shown;
  return { table, heading: table.version === version ? heading : `${heading} (loading…)`, error: past.error };
}
