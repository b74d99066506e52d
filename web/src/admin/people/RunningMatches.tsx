import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { dataOf } from '../../api/errors';
import { graphql } from '../../api/graphql';
import { describeTerms, TermsView } from '../../lobby/challenges';
import { matchNumber } from '../../match/words';
import { counted } from '../../ui/counted';
import { Dialog } from '../../ui/Dialog';
import { Field, Form, textOf } from '../../ui/forms';
import { Pager, usePaging } from '../../ui/paging';
import { Empty, Loaded } from '../../ui/states';
import { moment } from '../../ui/time';

const Running = graphql(
  `
    query RunningMatches($hostId: ID!, $after: String) {
      runningMatches(hostId: $hostId, first: 10, after: $after) {
        nodes {
          id
          version
          startedAt
          hosts {
            username
          }
          terms {
            ...TermsView
          }
        }
        pageInfo {
          endCursor
          hasNextPage
        }
      }
    }
  `,
  [TermsView],
);
const Abort = graphql(`
  mutation AbortMatch($matchId: ID!, $reason: String, $explanation: String) {
    abortMatch(matchId: $matchId, reason: $reason, explanation: $explanation)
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
    const [reason, explanation] = ['reason', 'explanation'].map((name) => textOf(fields, name).trim() || null);
    dataOf(await client.mutation(Abort, { matchId, reason, explanation }));
    refresh();
  }

  return (
    <Dialog title={`Running matches of ${host.username}`} onClose={onClose}>
      <Loaded result={result}>
        {({ runningMatches: { nodes, pageInfo } }) => (
          <>
            {nodes.length === 0 && <Empty>None is running.</Empty>}
            <ul className="list">
              {nodes.map(({ id, version, hosts, startedAt, terms }) => (
                <li key={id} className="stack">
                  <div className="row spread">
                    <div>
                      <p>{hosts.map(({ username }) => username).join(' against ')}</p>
                      <small>
                        Match {matchNumber(id)} · started {moment(startedAt)} · {counted(version, 'action')} ·{' '}
                        {describeTerms(terms)}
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
                      <p>Match {matchNumber(id)} ends at once, with no winner and no change of rating.</p>
                      <Field label="Reason (optional)" hint="For the audit log.">
                        <input name="reason" />
                      </Field>
                      <Field label="Tell its Hosts (optional)" hint="Both see this beside the result.">
                        <input name="explanation" />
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
