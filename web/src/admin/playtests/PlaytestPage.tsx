import { useEffect, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { useParams } from 'wouter';
import { dataOf, isTransient } from '../../api/errors';
import { graphql, type ResultOf } from '../../api/graphql';
import { counted } from '../../ui/counted';
import { ActionButton } from '../../ui/forms';
import { Page, Panel } from '../../ui/Page';
import { Loaded } from '../../ui/states';
import { moment } from '../../ui/time';
import { LengthChart, WinRate, WinRateChart } from './charts';
import { STATUS_BADGES } from './status';

const ReportParts = graphql(
  `
    fragment ReportParts on PlaytestReport {
      decks {
        name
        winRate {
          ...WinRateParts
        }
      }
      pairings {
        deck
        opponent
        winRate {
          ...WinRateParts
        }
      }
      cards {
        name
        winRateWhenDrawn {
          ...WinRateParts
        }
      }
      firstSeat {
        ...WinRateParts
      }
      turns {
        mean
        median
        histogram {
          turns
          matches
        }
      }
    }
  `,
  [WinRate],
);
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
        createdAt
        author {
          username
        }
        decks {
          name
          entries {
            name
            count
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

const POLL_MILLISECONDS = 700;

export function PlaytestPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const client = useClient();
  const [result, refresh] = useQuery({ query: Playtest, variables: { id } });
  const status = result.data?.playtest?.status;
  const underWay = status === 'QUEUED' || status === 'RUNNING';
  const watching = underWay || isTransient(result.error);

  useEffect(() => {
    if (!watching) return;
    const timer = setInterval(() => refresh(), POLL_MILLISECONDS);
    return () => clearInterval(timer);
  }, [watching, refresh]);

  const cancel = (
    <ActionButton className="danger" action={async () => dataOf(await client.mutation(Cancel, { id }))}>
      Cancel the playtest
    </ActionButton>
  );
  return (
    <Page title="Playtest" actions={underWay && cancel}>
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
                {underWay && <progress aria-label="Matches played" value={playtest.played} max={playtest.matches} />}
                <small>
                  {playtest.author.username} · {moment(playtest.createdAt)} · format <code>{playtest.format}</code> ·
                  seed <code>{playtest.seed}</code>
                </small>
                <details>
                  <summary>Deck lists</summary>
                  {playtest.decks.map(({ name, entries }) => (
                    <p key={name}>
                      <b>{name}:</b> {entries.map((entry) => `${entry.count} ${entry.name}`).join(', ')}
                    </p>
                  ))}
                </details>
              </div>
              {playtest.report && <Report {...playtest.report} />}
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

function Report({ decks, pairings, cards, firstSeat, turns }: ResultOf<typeof ReportParts>): ReactNode {
  const byCard = cards.map(({ name, winRateWhenDrawn }) => ({ name, winRate: winRateWhenDrawn }));
  return (
    <>
      <p className="muted">
        A dot is a share of matches won, and its line the 95% confidence interval. A hollow dot's interval includes 50%,
        so chance alone may explain it. These are the bot's results, and people may fare otherwise.
      </p>
      <div className="columns report">
        <div className="stack">
          <Panel title="Decks">
            <WinRateChart subject="Deck" rows={decks} />
          </Panel>
          <Panel title="Pairings">
            <p className="muted">How often the deck named first won.</p>
            <WinRateChart
              subject="Pairing"
              rows={pairings.map(({ deck, opponent, winRate }) => ({ name: `${deck} v ${opponent}`, winRate }))}
            />
          </Panel>
          <Panel title="Going first">
            <WinRateChart subject="Seat" rows={[{ name: 'First', winRate: firstSeat }]} />
          </Panel>
          <Panel title="Length">
            <p>
              The mean is {turns.mean.toFixed(1)} turns and the median {turns.median}, counting both Hosts' turns.
            </p>
            <LengthChart histogram={turns.histogram} />
          </Panel>
        </div>
        <Panel title="Cards, when drawn">
          <p className="muted">A card shares the fortune of the decks that hold it, so compare cards of one deck.</p>
          <WinRateChart
            subject="Card"
            rows={byCard.toSorted((a, b) => (b.winRate.rate ?? -1) - (a.winRate.rate ?? -1))}
          />
        </Panel>
      </div>
    </>
  );
}
