import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { graphql, type ResultOf } from '../../api/graphql';
import { counted } from '../../ui/counted';
import { Panel } from '../../ui/Page';
import { percent } from '../../ui/percent';
import { LengthChart } from '../charts/LengthChart';
import { byPoints, PointsChart, PointsParts, signed } from '../charts/PointsChart';
import { WinRateChart, WinRateParts } from '../charts/WinRateChart';
import { DraftMark } from './runs';

const ShowingParts = graphql(
  `
    fragment ShowingParts on CardShowing {
      code
      name
      draft
      handOvers
      playedWhenDrawn
      samples
      worth {
        ...PointsParts
      }
    }
  `,
  [PointsParts],
);

export const ReportParts = graphql(
  `
    fragment ReportParts on PlaytestReport {
      decks {
        name
        winRate {
          ...WinRateParts
        }
        cards {
          ...ShowingParts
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
        ...ShowingParts
        winRateWhenDrawn {
          ...WinRateParts
        }
      }
      firstSeat {
        ...WinRateParts
      }
      handOvers
      turns {
        mean
        median
        histogram {
          turns
          matches
        }
      }
      samples {
        number
        deck
        opponent
        won
        turns
      }
    }
  `,
  [WinRateParts, ShowingParts],
);

type Showing = ResultOf<typeof ShowingParts>;

const STRONGEST = 8;

export function Report({ id, report }: { id: string; report: ResultOf<typeof ReportParts> }): ReactNode {
  const { decks, pairings, cards, firstSeat, turns, handOvers, samples } = report;
  const ranked = byPoints(cards, ({ worth }) => worth);
  const isWeighed = cards.some(({ worth }) => worth);
  const range = decks.flatMap((deck) => deck.cards.map(({ worth }) => worth));

  const worths = (label: string, shown: Showing[]): ReactNode => (
    <PointsChart
      label={label}
      subject="Card"
      measure="Worth"
      range={range}
      rows={byPoints(shown, ({ worth }) => worth).map((card) => ({
        key: card.code,
        label: <CardLabel id={id} card={card} />,
        points: card.worth,
      }))}
    />
  );

  return (
    <>
      <p className="muted">
        A line is a 95% confidence interval. A hollow dot's interval includes the dotted mark, so chance alone may
        explain it. These are the bot's results, and people may fare otherwise.
      </p>
      <div className="columns report">
        <div className="stack">
          <Panel title="Decks">
            <WinRateChart subject="Deck" rows={decks} />
            <details className="pairings" open={pairings.length <= 6}>
              <summary>Pairings: how often the deck named first won</summary>
              <WinRateChart
                subject="Pairing"
                rows={pairings.map(({ deck, opponent, winRate }) => ({ name: `${deck} v ${opponent}`, winRate }))}
              />
            </details>
          </Panel>
          <Panel title="Going first">
            <WinRateChart subject="Seat" rows={[{ name: 'First', winRate: firstSeat }]} />
          </Panel>
          <Panel title="Length">
            <p>
              The mean is {turns.mean.toFixed(1)} turns and the median {turns.median}, counting both Hosts' turns.
              {handOvers !== null && ` Two people would hand over ${handOvers.toFixed(2)} times a turn.`}
            </p>
            <LengthChart histogram={turns.histogram} />
          </Panel>
        </div>
        {isWeighed ? (
          <Panel title="The strongest cards, and the draft's">
            <p className="muted">
              A card's worth is the points of win rate that its deck loses when every copy is blank. Choose a card to
              see the bot play it.
            </p>
            {worths(
              'Worth by card',
              ranked.filter(({ draft }, place) => draft || place < STRONGEST),
            )}
          </Panel>
        ) : (
          <Panel title="Cards, when drawn">
            <p className="muted">This report has no worths. Run it again to get them.</p>
            <WinRateChart
              subject="Card"
              rows={cards.map(({ name, winRateWhenDrawn }) => ({ name, winRate: winRateWhenDrawn }))}
            />
          </Panel>
        )}
      </div>
      {isWeighed && (
        <div className="columns report">
          {decks.map(({ name, winRate, cards: held }) => (
            <Panel key={name} title={`Cards of ${name}`} actions={<small>won {percent(winRate.rate)}</small>}>
              {worths(`Worth in ${name}`, held)}
            </Panel>
          ))}
        </div>
      )}
      {samples.length > 0 && (
        <Panel title="Sample matches">
          <ul className="list samples">
            {samples.map(({ number, deck, opponent, won, turns: length }) => (
              <li key={number}>
                <Link href={`/admin/playtests/${id}/samples/${number}`}>
                  {deck} v {opponent}
                </Link>{' '}
                <small>
                  {won ? deck : opponent} won in {counted(length, 'turn')}
                </small>
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}

function CardLabel({ id, card }: { id: string; card: Showing }): ReactNode {
  const { code, name, draft, samples, playedWhenDrawn, handOvers } = card;
  return (
    <>
      {samples.length > 0 ? (
        <Link href={`/admin/playtests/${id}/samples/${samples[0]}?card=${code}`}>{name}</Link>
      ) : (
        name
      )}
      <DraftMark draft={draft} />
      <small>
        {playedWhenDrawn === null ? 'never drawn' : `played ${percent(playedWhenDrawn)}`}
        {handOvers !== null && ` · ${signed(handOvers, 2)} hand-overs`}
      </small>
    </>
  );
}
