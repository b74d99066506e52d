import type { ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { useLocation, useParams } from 'wouter';
import { dataOf } from '../../api/errors';
import { graphql } from '../../api/graphql';
import { isUnderWay, usePolling } from '../../api/use-polling';
import { BOT_LEVELS } from '../../lobby/bot-levels';
import { counted } from '../../ui/counted';
import { ActionButton } from '../../ui/forms';
import { Page } from '../../ui/Page';
import { Loaded } from '../../ui/states';
import { moment } from '../../ui/time';
import { Comparison } from './Comparison';
import { Report, ReportParts } from './Report';
import { ListedCards, STATUS_BADGES } from './runs';

const Playtest = graphql(
  `
    query Playtest($id: ID!) {
      playtest(id: $id) {
        id
        status
        format
        seed
        matches
        played
        pilots
        rerunOfId
        createdAt
        author {
          username
        }
        decks {
          name
          entries {
            name
            count
            draft
          }
        }
        report {
          ...ReportParts
        }
      }
    }
  `,
  [ReportParts],
);
const Cancel = graphql(`
  mutation CancelPlaytest($id: ID!) {
    cancelPlaytest(id: $id) {
      id
      status
    }
  }
`);
const Rerun = graphql(`
  mutation RerunPlaytest($id: ID!) {
    rerunPlaytest(id: $id) {
      id
    }
  }
`);

export function PlaytestPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  return <PlaytestView key={id} id={id} />;
}

function PlaytestView({ id }: { id: string }): ReactNode {
  const client = useClient();
  const [, navigate] = useLocation();
  const [result, refresh] = useQuery({ query: Playtest, variables: { id } });
  const status = result.data?.playtest?.status;
  usePolling(status, result, refresh);

  async function rerun(): Promise<void> {
    navigate(`/admin/playtests/${dataOf(await client.mutation(Rerun, { id })).rerunPlaytest.id}`);
  }
  const action = isUnderWay(status) ? (
    <ActionButton key="cancel" className="danger" action={async () => dataOf(await client.mutation(Cancel, { id }))}>
      Cancel the playtest
    </ActionButton>
  ) : (
    <ActionButton key="rerun" action={rerun}>
      Run again with today's draft
    </ActionButton>
  );

  return (
    <Page title="Playtest" actions={status && action}>
      <Loaded result={result}>
        {({ playtest }) =>
          !playtest ? (
            <p>There is no such playtest.</p>
          ) : (
            <>
              <div className="panel stack">
                <p>
                  <span role="status">{STATUS_BADGES[playtest.status]}</span> {playtest.played.toLocaleString('en')} of{' '}
                  {counted(playtest.matches, 'match', 'matches')} played
                </p>
                {isUnderWay(status) && (
                  <progress aria-label="Matches played" value={playtest.played} max={playtest.matches} />
                )}
                <small>
                  {playtest.author.username} · {moment(playtest.createdAt)} · format <code>{playtest.format}</code> ·
                  seed <code>{playtest.seed}</code>
                </small>
                <details>
                  <summary>Deck lists and pilots</summary>
                  {playtest.decks.map(({ name, entries }, place) => (
                    <p key={name}>
                      <b>{name}</b> ({BOT_LEVELS[playtest.pilots[place] ?? 'NORMAL']}):{' '}
                      <ListedCards entries={entries} />
                    </p>
                  ))}
                </details>
              </div>
              {playtest.report && (
                <>
                  <Comparison after={id} rerunOfId={playtest.rerunOfId} />
                  <Report id={id} report={playtest.report} />
                </>
              )}
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
