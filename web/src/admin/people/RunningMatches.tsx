import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { dataOf } from '../../api/errors';
import { graphql } from '../../api/graphql';
import { Dialog } from '../../ui/Dialog';
import { Field, Form, textOf } from '../../ui/forms';
import { Pager, usePaging } from '../../ui/paging';
import { Empty, Loaded } from '../../ui/states';
import { moment } from '../../ui/time';

const Running = graphql(`
  query RunningMatches($hostId: ID!, $after: String) {
    runningMatches(hostId: $hostId, first: 10, after: $after) {
      nodes {
        id
        startedAt
        hosts {
          username
        }
        terms {
          format
        }
      }
      pageInfo {
        endCursor
        hasNextPage
      }
    }
  }
`);
const Abort = graphql(`
  mutation AbortMatch($matchId: ID!, $reason: String) {
    abortMatch(matchId: $matchId, reason: $reason)
  }
`);

export function RunningMatches({
  host,
  onClose,
}: {
  host: { id: string; username: string };
  onClose: () => void;
}): ReactNode {
  const client = useClient();
  const paging = usePaging();
  const [result, refresh] = useQuery({ query: Running, variables: { hostId: host.id, after: paging.after } });
  const [aborting, setAborting] = useState<string>();

  async function abort(matchId: string, fields: FormData): Promise<void> {
    dataOf(await client.mutation(Abort, { matchId, reason: textOf(fields, 'reason') || null }));
    refresh();
  }

  return (
    <Dialog title={`Running matches of ${host.username}`} onClose={onClose}>
      <Loaded result={result}>
        {({ runningMatches: { nodes, pageInfo } }) => (
          <>
            {nodes.length === 0 && <Empty>None is running.</Empty>}
            <ul className="list">
              {nodes.map(({ id, hosts, startedAt, terms }) => (
                <li key={id} className="stack">
                  <div className="row spread">
                    <div>
                      <p>{hosts.map(({ username }) => username).join(' against ')}</p>
                      <small>
                        {terms.format} · started {moment(startedAt)}
                      </small>
                    </div>
                    <button
                      type="button"
                      className="small danger"
                      aria-expanded={aborting === id}
                      onClick={() => setAborting(aborting === id ? undefined : id)}
                    >
                      Abort
                    </button>
                  </div>
                  {aborting === id && (
                    <Form submit="Abort the match" onSubmit={(fields) => abort(id, fields)}>
                      <Field
                        label="Reason (optional)"
                        hint="The match ends at once, with no winner and no change of rating."
                      >
                        <input name="reason" />
                      </Field>
                    </Form>
                  )}
                </li>
              ))}
            </ul>
            <Pager paging={paging} pageInfo={pageInfo} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
