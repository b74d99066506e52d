import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { Link } from 'wouter';
import { graphql } from '../../api/graphql';
import { counted } from '../../ui/counted';
import { Page } from '../../ui/Page';
import { Pager, usePaging } from '../../ui/paging';
import { percent } from '../../ui/percent';
import { Empty, Loaded } from '../../ui/states';
import { byPoints, PointsChart, PointsParts, signed } from '../charts/PointsChart';

const Figures = graphql(
  `
    query CardFigures($after: String) {
      cardFigures(first: 100, after: $after) {
        nodes {
          card {
            code
            name
          }
          sides
          handOvers
          playedWhenDrawn
          worth {
            ...PointsParts
          }
        }
        pageInfo {
          endCursor
          hasNextPage
        }
      }
    }
  `,
  [PointsParts],
);

export function CardFigures(): ReactNode {
  const paging = usePaging();
  const [result] = useQuery({ query: Figures, variables: { after: paging.after } });
  return (
    <Page title="Figures from real matches" narrow>
      <p className="muted">
        Matches between people, since each card's rules last changed. Worth here is the points of win rate that a copy
        early in the deal adds, over the deck's other cards, so it is lower than in a playtest. A line is its 95%
        confidence interval.
      </p>
      <Loaded result={result}>
        {({ cardFigures: { nodes, pageInfo } }) =>
          nodes.length === 0 ? (
            <Empty>
              Too few matches yet. They are counted 20 at a time, so that the totals reveal no private match.
            </Empty>
          ) : (
            <div className="panel stack">
              <PointsChart
                label="Worth by card"
                subject="Card"
                measure="Worth"
                rows={byPoints(nodes, ({ worth }) => worth).map(
                  ({ card, sides, playedWhenDrawn, handOvers, worth }) => ({
                    key: card.code,
                    label: (
                      <>
                        <Link href={`/admin/cards/edit/${card.code}`}>{card.name}</Link>
                        <small>
                          {counted(sides, 'deck')} · played {percent(playedWhenDrawn)}
                          {handOvers !== null && ` · ${signed(handOvers, 2)} hand-overs`}
                        </small>
                      </>
                    ),
                    points: worth,
                  }),
                )}
              />
              <Pager paging={paging} pageInfo={pageInfo} />
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
