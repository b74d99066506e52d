import './community.css';
import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { Link, useParams } from 'wouter';
import { graphql } from '../api/graphql';
import { useMe } from '../api/me';
import { MatchList, MatchPageView } from '../lobby/MatchList';
import { Page, Panel } from '../ui/Page';
import { usePaging } from '../ui/paging';
import { Empty, Loaded } from '../ui/states';
import { BlockButton } from './BlockButton';
import { HeadToHead } from './HeadToHead';
import { HostListButton } from './HostLists';
import { RatingHistory } from './RatingHistory';
import { ReportButton } from './ReportDialog';

const Profile = graphql(`
  query Profile($username: String!) {
    profile(username: $username) {
      since
      host {
        id
        username
      }
      ratings {
        format
        rating
        deviation
        provisional
        wins
        losses
        draws
      }
    }
    formats {
      code
      name
    }
  }
`);
const HostMatches = graphql(
  `
    query HostMatches($username: String!, $after: String) {
      publicMatches(host: $username, first: 10, after: $after) {
        ...MatchPageView
      }
    }
  `,
  [MatchPageView],
);

export default function HostPage(): ReactNode {
  const { name } = useParams<{ name: string }>();
  const me = useMe();
  const [result] = useQuery({ query: Profile, variables: { username: name } });
  const { profile, formats = [] } = result.data ?? {};
  if (!profile)
    return (
      <Page title="Host">
        <Loaded result={result}>{() => <p>There is no Host of that name.</p>}</Loaded>
      </Page>
    );

  const { id, username } = profile.host;
  const actions = id !== me?.host.id && (
    <>
      {me && username !== 'bot' && (
        <>
          <HostListButton list="followed" username={username} />
          <HostListButton list="muted" username={username} />
          <BlockButton username={username} />
          <ReportButton kind="HOST" subjectId={id} what={username} />
        </>
      )}
      <Link href={`/play?opponent=${encodeURIComponent(username)}`} className="button primary">
        Challenge
      </Link>
    </>
  );

  return (
    <Page title={username} actions={actions}>
      <p className="muted">
        A Host since {new Date(profile.since).toLocaleDateString(undefined, { dateStyle: 'long' })}
      </p>
      <div className="columns">
        <div className="stack">
          {profile.ratings.length === 0 && (
            <Panel title="Rating">
              <Empty>No rated match has finished yet.</Empty>
            </Panel>
          )}
          {profile.ratings.map(({ format, rating, deviation, provisional, wins, losses, draws }) => (
            <Panel key={format} title={formats.find(({ code }) => code === format)?.name ?? format}>
              <p>
                <b className="rating">{rating}</b> <span className="muted">± {deviation}</span>{' '}
                {provisional && <span className="badge">Provisional</span>}
              </p>
              <p>
                {wins} won · {losses} lost · {draws} drawn
              </p>
              <RatingHistory username={username} format={format} />
            </Panel>
          ))}
        </div>
        {me && id !== me.host.id && <HeadToHead username={username} />}
        <PublicMatches username={username} />
      </div>
    </Page>
  );
}

function PublicMatches({ username }: { username: string }): ReactNode {
  const paging = usePaging();
  const [result] = useQuery({ query: HostMatches, variables: { username, after: paging.after } });
  return (
    <Panel title="Public matches">
      <Loaded result={result}>
        {({ publicMatches }) => <MatchList matches={publicMatches} paging={paging} empty="None yet." />}
      </Loaded>
    </Panel>
  );
}
