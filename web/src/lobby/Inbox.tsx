import type { ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { Link, useLocation } from 'wouter';
import { useFeed } from '../api/awaited';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { useRefresh } from '../api/use-refresh';
import { UnreadPanel } from '../chat/unread';
import { ActionButton } from '../ui/forms';
import { Page, Panel } from '../ui/Page';
import { Pager, usePaging } from '../ui/paging';
import { Loaded } from '../ui/states';
import { moment } from '../ui/time';
import { PushOffer } from '../settings/Push';
import { ChallengeList } from './ChallengeList';
import { ChallengeView, CreateChallenge, describeTerms, pathAfter, TermsView, type Challenge } from './challenges';
import { MatchList, MatchPageView } from './MatchList';

const InboxQuery = graphql(
  `
    query Inbox($yours: String, $theirs: String, $finished: String, $challenges: String) {
      me {
        vacation {
          until
        }
        inbox(first: 20, after: $yours) {
          ...MatchPageView
        }
        theirs: matches(status: ACTIVE, yourMove: false, first: 10, after: $theirs) {
          ...MatchPageView
        }
        finished: matches(status: FINISHED, first: 5, after: $finished) {
          ...MatchPageView
        }
        challenges(status: OPEN, first: 10, after: $challenges) {
          nodes {
            ...ChallengeView
          }
          pageInfo {
            endCursor
            hasNextPage
          }
        }
      }
      declined: me {
        challenges(direction: SENT, status: DECLINED, first: 3) {
          nodes {
            ...ChallengeView
          }
        }
      }
      webhooks {
        id
        whyOff
      }
      queueEntry {
        status
        terms {
          ...TermsView
        }
      }
    }
  `,
  [MatchPageView, ChallengeView, TermsView],
);

const StarterDecks = graphql(`
  query StarterDecks {
    starterDecks {
      id
      format
      problems {
        code
      }
    }
  }
`);

export function Inbox(): ReactNode {
  const [yours, theirs, finished, challenges] = [usePaging(), usePaging(), usePaging(), usePaging()];
  const variables = {
    yours: yours.after,
    theirs: theirs.after,
    finished: finished.after,
    challenges: challenges.after,
  };
  const [result, refresh] = useQuery({ query: InboxQuery, variables });
  useFeed(refresh);
  useRefresh(refresh, 15);

  return (
    <Page
      title="Inbox"
      actions={
        <>
          <PlayTheBot />
          <Link href="/play" className="button">
            Play a person
          </Link>
        </>
      }
    >
      <Loaded result={result}>
        {({ me, declined, webhooks, queueEntry }) =>
          me && (
            <>
              {me.vacation.until && (
                <p className="note warn">
                  You are on <Link href="/settings/play">vacation</Link> until {moment(me.vacation.until)}.
                </p>
              )}
              {webhooks.map(
                ({ id, whyOff }) =>
                  whyOff && (
                    <p key={id} className="note warn">
                      One of <Link href="/settings">your webhooks</Link> has been switched off. {whyOff}
                    </p>
                  ),
              )}
              {queueEntry?.status === 'WAITING' && (
                <p className="note">
                  You are in <Link href="/play">the queue</Link>: {describeTerms(queueEntry.terms)}
                </p>
              )}
              {me.theirs.nodes.length > 0 && <PushOffer />}
              <Panel title="Your move">
                <MatchList own matches={me.inbox} paging={yours} empty="No match awaits you." />
              </Panel>
              <UnreadPanel />
              <div className="columns">
                <Panel title="Challenges">
                  <ChallengeList
                    challenges={[...me.challenges.nodes, ...recent(declined?.challenges.nodes)]}
                    empty="None sent or received."
                  />
                  <Pager paging={challenges} pageInfo={me.challenges.pageInfo} />
                </Panel>
                <Panel title="Their move">
                  <MatchList own matches={me.theirs} paging={theirs} empty="You are waiting for nobody." />
                </Panel>
                <Panel title="Finished">
                  <MatchList own matches={me.finished} paging={finished} empty="None yet." />
                </Panel>
              </div>
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

/** A declined challenge is shown for as long as it would have been open. */
function recent(declined: Challenge[] = []): Challenge[] {
  return declined.filter(({ expiresAt }) => Date.parse(expiresAt) > Date.now());
}

/** Starts a match against the easy bot with a starter deck picked at random, and no questions. */
function PlayTheBot(): ReactNode {
  const client = useClient();
  const [, navigate] = useLocation();
  async function start(): Promise<void> {
    const { starterDecks } = dataOf(await client.query(StarterDecks, {}, { requestPolicy: 'network-only' }));
    const legal = starterDecks.filter(({ problems }) => problems.length === 0);
    const deck = legal[Math.floor(Math.random() * legal.length)];
    if (!deck) throw new Error('This server has no starter deck. Build a deck, and challenge "bot" with it.');
    const input = { opponent: 'bot', deckId: deck.id, format: deck.format, botLevel: 'EASY' } as const;
    navigate(pathAfter(dataOf(await client.mutation(CreateChallenge, { input })).createChallenge));
  }
  return (
    <ActionButton className="primary" action={start}>
      Play the bot
    </ActionButton>
  );
}
