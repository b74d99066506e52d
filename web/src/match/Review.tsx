import './review.css';
import type { ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { dataOf } from '../api/errors';
import { graphql, type ResultOf } from '../api/graphql';
import { useMe } from '../api/me';
import { isUnderWay, usePolling } from '../api/use-polling';
import { ActionButton } from '../ui/forms';
import { ErrorNote } from '../ui/states';
import { ChanceChart } from './ChanceChart';
import type { Match } from './documents';
import { hostAt } from './words';

const MatchReview = graphql(`
  query MatchReview($matchId: ID!) {
    matchReview(matchId: $matchId) {
      status
      progress
      chances {
        version
        turn
        first
        second
      }
      decisions {
        version
        turn
        seat
        played {
          text
        }
        better {
          text
        }
        cost {
          points
        }
      }
    }
  }
`);
const Start = graphql(`
  mutation ReviewMatch($matchId: ID!) {
    reviewMatch(matchId: $matchId) {
      status
    }
  }
`);

interface Props {
  match: Match;
  /** The moment that the table shows. */
  version: number;
  onShow: (version: number) => void;
}

/** Where a finished match was won and lost. */
export function Review(props: Props): ReactNode {
  const client = useClient();
  const me = useMe();
  const variables = { matchId: props.match.id };
  const [result, refresh] = useQuery({ query: MatchReview, variables });
  const review = result.data?.matchReview;
  usePolling(review?.status, result, refresh);
  if (!review && (!me || !result.data)) return null;

  async function start(): Promise<void> {
    dataOf(await client.mutation(Start, variables));
    refresh();
  }

  return (
    <section className="panel stack review" aria-label="Review">
      {review?.status === 'FINISHED' ? (
        <Findings {...props} review={review} />
      ) : review && isUnderWay(review.status) ? (
        <>
          <p role="status">The bot is reviewing this match. You need not wait here.</p>
          <progress aria-label="Review" value={review.progress} />
        </>
      ) : (
        <>
          {review && <p className="note bad">The review failed.</p>}
          {me && <ActionButton action={start}>Review this match</ActionButton>}
        </>
      )}
      <ErrorNote error={result.error} />
    </section>
  );
}

function Findings({
  match,
  version,
  onShow,
  review,
}: Props & { review: NonNullable<ResultOf<typeof MatchReview>['matchReview']> }): ReactNode {
  const near = match.you ?? 'FIRST';
  /** On a phone the table is above the review, out of sight. */
  function showTableAt(decision: number): void {
    onShow(decision);
    scrollTo({ top: 0 });
  }
  return (
    <>
      <h2>Chance of winning</h2>
      <ChanceChart
        names={[hostAt(match, near), hostAt(match, near === 'FIRST' ? 'SECOND' : 'FIRST')]}
        points={review.chances.map(({ first, second, ...moment }) => ({
          ...moment,
          chance: near === 'FIRST' ? first : second,
        }))}
        version={version}
        onShow={onShow}
      />
      <h2>Costliest decisions</h2>
      {review.decisions.length === 0 && (
        <p className="muted">The bot found no decision that clearly had a better answer.</p>
      )}
      <ol className="list">
        {review.decisions.map(({ version: at, turn, seat, played, better, cost }) => (
          <li key={at} aria-current={at === version ? 'step' : undefined}>
            <button className="see" onClick={() => showTableAt(at)}>
              Turn {turn}, {hostAt(match, seat)}
            </button>{' '}
            <span className="badge bad">−{Math.round(cost.points)} points</span>
            <p>Played: {played.text}.</p>
            <p>Better: {better.text}.</p>
          </li>
        ))}
      </ol>
    </>
  );
}
