import { useState, type ReactNode } from 'react';
import { useQuery } from 'urql';
import { Link } from 'wouter';
import { graphql } from '../../api/graphql';
import { matchNumber } from '../../match/words';
import { inWords } from '../../ui/in-words';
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
        subject
        text
        matchHosts {
          username
        }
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

/** The page of an entry's subject, by how the name of its act begins. */
const PAGES = { PLAYTEST_: '/admin/playtests', DECK_SEARCH_: '/admin/deck-searches' };

function pageOf(act: string, subject: string | null): string | undefined {
  const under = Object.entries(PAGES).find(([start]) => act.startsWith(start))?.[1];
  return under && `${under}/${subject}`;
}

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
                {nodes.map(({ id, at, act, subject, text, actor, host, matchHosts }) => (
                  <li key={id} className="row spread">
                    <div>
                      <p>{pageOf(act, subject) ? <Link href={pageOf(act, subject) ?? ''}>{text}</Link> : text}</p>
                      <small>
                        {moment(at)}
                        {host && ` · account ${host.username}`}
                        {subject &&
                          matchHosts &&
                          ` · match ${matchNumber(subject)}, ${matchHosts.map(({ username }) => username).join(' against ')}`}
                      </small>
                    </div>
                    <div className="row">
                      {narrowTo('actorId', actor.id, actor.username)}
                      {narrowTo('act', act, inWords(act))}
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
