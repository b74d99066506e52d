import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { Link } from 'wouter';
import { graphql, type ResultOf } from '../../api/graphql';
import { Page } from '../../ui/Page';
import { Empty, Loaded } from '../../ui/states';
import { moment } from '../../ui/time';

const Signs = graphql(`
  query AbuseSigns {
    abuseSigns {
      kind
      matches
      quickLosses
      ratingChange
      lastAt
      hosts {
        id
        username
      }
    }
  }
`);

type Sign = ResultOf<typeof Signs>['abuseSigns'][number];

const SENTENCES: Record<Sign['kind'], (first?: string, second?: string) => string> = {
  TRADED_LOSSES: (first, second) => `${first} and ${second} trade quick losses.`,
  GIFTED_WINS: (first, second) => `${second} keeps losing quickly to ${first}.`,
  ONE_SIDED: (first, second) => `${first} plays ${second} often, and nearly always wins.`,
  THROWN_MATCHES: (first) => `${first} loses quickly to many.`,
};

export function AbuseSigns(): ReactNode {
  const [result] = useQuery({ query: Signs });
  return (
    <Page title="Signs of rating abuse" narrow>
      <p className="muted">
        Patterns in the rated matches of the last 90 days. A quick loss is one conceded, or lost on time, in the first
        turns. A sign is a reason to look, and no proof.
      </p>
      <Loaded result={result}>
        {({ abuseSigns }) =>
          abuseSigns.length === 0 ? (
            <Empty>There are none.</Empty>
          ) : (
            <div className="panel">
              <ul className="list">
                {abuseSigns.map((sign) => (
                  <SignRow key={sign.kind + sign.hosts.map(({ id }) => id).join()} sign={sign} />
                ))}
              </ul>
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}

function SignRow({ sign: { kind, hosts, matches, quickLosses, ratingChange, lastAt } }: { sign: Sign }): ReactNode {
  const names = hosts.map(({ username }) => username);
  return (
    <li className="stack">
      <p>
        <b>{SENTENCES[kind](...names)}</b>
        <br />
        <small>
          {`${quickLosses} of ${matches} matches were quick losses. ${names[0]} ${ratingChange < 0 ? 'lost' : 'gained'} ${Math.abs(ratingChange)} in rating. The last was on ${moment(lastAt)}.`}
        </small>
      </p>
      <div className="row">
        {names.map((name) => (
          <Link key={name} href={`/admin/accounts?name=${encodeURIComponent(name)}`} className="button small">
            Account of {name}
          </Link>
        ))}
      </div>
    </li>
  );
}
