import { useState, type ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql } from '../../api/graphql';
import { Page } from '../../ui/Page';
import { Pager, usePaging } from '../../ui/paging';
import { Empty, Loaded } from '../../ui/states';
import { moment } from '../../ui/time';

const Entries = graphql(`
  query AuditLog($actorId: ID, $act: String, $after: String) {
    auditLog(actorId: $actorId, act: $act, after: $after) {
      nodes {
        id
        at
        act
        text
        actor {
          id
          username
        }
        host {
          username
        }
      }
      pageInfo {
        endCursor
        hasNextPage
      }
    }
  }
`);

export function AuditLog(): ReactNode {
  const [filter, setFilter] = useState<{ actorId?: string; act?: string }>({});
  const paging = usePaging(JSON.stringify(filter));
  const [result] = useQuery({ query: Entries, variables: { ...filter, after: paging.after } });
  const narrowTo = (by: keyof typeof filter, value: string, label: string): ReactNode => (
    <button
      type="button"
      className="small"
      aria-pressed={filter[by] === value}
      onClick={() => setFilter({ ...filter, [by]: filter[by] ? undefined : value })}
    >
      {label}
    </button>
  );

  return (
    <Page title="Audit log">
      <p className="muted">
        What admins and editors have done, newest first. Press a name or an act to see only those.
      </p>
      <Loaded result={result}>
        {({ auditLog: { nodes, pageInfo } }) =>
          nodes.length === 0 ? (
            <Empty>Nothing has been done yet.</Empty>
          ) : (
            <div className="panel">
              <ul className="list">
                {nodes.map(({ id, at, act, text, actor, host }) => (
                  <li key={id} className="row spread">
                    <div>
                      <p>{text}</p>
                      <small>
                        {moment(at)}
                        {host && ` · account ${host.username}`}
                      </small>
                    </div>
                    <div className="row">
                      {narrowTo('actorId', actor.id, actor.username)}
                      {narrowTo('act', act, act)}
                    </div>
                  </li>
                ))}
              </ul>
              <Pager paging={paging} pageInfo={pageInfo} />
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
