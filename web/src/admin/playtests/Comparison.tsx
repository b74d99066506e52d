import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { useSearchParams } from 'wouter';
import { graphql } from '../../api/graphql';
import { Field } from '../../ui/forms';
import { Panel } from '../../ui/Page';
import { percent } from '../../ui/percent';
import { Loaded } from '../../ui/states';
import { moment } from '../../ui/time';
import { PointsChart, PointsParts, signed, type Points } from '../charts/PointsChart';

const Earlier = graphql(`
  query PlaytestsToCompare {
    playtests(first: 30) {
      nodes {
        id
        status
        createdAt
        decks {
          name
        }
      }
    }
  }
`);

const RateChange = graphql(
  `
    fragment RateChange on WinRateComparison {
      name
      before {
        rate
      }
      after {
        rate
      }
      change {
        ...PointsParts
      }
    }
  `,
  [PointsParts],
);

const Compare = graphql(
  `
    query ComparePlaytests($before: ID!, $after: ID!) {
      comparePlaytests(before: $before, after: $after) {
        decks {
          ...RateChange
        }
        firstSeat {
          ...RateChange
        }
        cards {
          code
          name
          edited
          before {
            ...PointsParts
          }
          after {
            ...PointsParts
          }
          change {
            ...PointsParts
          }
        }
      }
    }
  `,
  [RateChange, PointsParts],
);

const MOST_CHANGED = 5;

/** `?since=ID` names the playtest to compare with. A rerun starts with the one that it runs again. */
export function Comparison({ after, rerunOfId }: { after: string; rerunOfId: string | null }): ReactNode {
  const [params, setParams] = useSearchParams();
  const [{ data }] = useQuery({ query: Earlier });
  const listed = data?.playtests.nodes ?? [];
  const others = listed.filter(({ id, status }) => id !== after && status === 'FINISHED');
  const wasStopped = listed.some(({ id, status }) => id === rerunOfId && status !== 'FINISHED');
  const before = params.get('since') ?? (wasStopped ? null : rerunOfId) ?? '';
  if (!data || (others.length === 0 && !before)) return null;

  return (
    <Panel title="What changed">
      <Field label="Compare with">
        <select value={before} onChange={({ target }) => setParams({ since: target.value }, { replace: true })}>
          <option value="">No playtest</option>
          {before && !others.some(({ id }) => id === before) && <option value={before}>An older playtest</option>}
          {others.map(({ id, createdAt, decks }) => (
            <option key={id} value={id}>
              {moment(createdAt)}: {decks.map(({ name }) => name).join(', ')}
            </option>
          ))}
        </select>
      </Field>
      {before && <Changes key={before} before={before} after={after} />}
    </Panel>
  );
}

function Changes(variables: { before: string; after: string }): ReactNode {
  const [result] = useQuery({ query: Compare, variables });
  const worth = (points: Points | null): string => (points ? signed(points.points) : 'none');
  return (
    <Loaded result={result}>
      {({ comparePlaytests: { decks, firstSeat, cards } }) => {
        const mostChanged = cards.filter(({ edited, change }) => !edited && change).slice(0, MOST_CHANGED);
        return (
          <div className="columns report">
            <PointsChart
              label="Change of win rate"
              subject="Deck"
              measure="Change"
              rows={[...decks, firstSeat].map(({ name, before, after, change }) => ({
                key: name,
                label: (
                  <>
                    {name}
                    <small>
                      {percent(before?.rate)} → {percent(after?.rate)}
                    </small>
                  </>
                ),
                points: change,
              }))}
            />
            <PointsChart
              label="Change of worth"
              subject="Card"
              measure="Change"
              rows={cards
                .filter((card) => card.edited || mostChanged.includes(card))
                .map(({ code, name, edited, before, after, change }) => ({
                  key: code,
                  label: (
                    <>
                      {name} {edited && <span className="badge warn">Edited</span>}
                      <small>
                        worth {worth(before)} → {worth(after)}
                      </small>
                    </>
                  ),
                  points: change,
                }))}
            />
          </div>
        );
      }}
    </Loaded>
  );
}
