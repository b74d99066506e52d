import './charts.css';
import type { ReactNode } from 'react';
import { graphql, type ResultOf } from '../../api/graphql';
import { counted } from '../../ui/counted';
import { DataTable } from '../../ui/DataTable';

export const WinRate = graphql(`
  fragment WinRateParts on WinRate {
    matches
    rate
    low
    high
  }
`);

const place = (share: number): string => `${share * 100}%`;
const percent = (share: number): number => Math.round(share * 100);

/** A table whose every row draws its interval as well as stating it. */
export function WinRateChart({
  subject,
  rows,
}: {
  subject: string;
  rows: { name: string; winRate: ResultOf<typeof WinRate> }[];
}): ReactNode {
  return (
    <table className="win-rates" aria-label={`Win rate by ${subject.toLowerCase()}`}>
      <thead>
        <tr>
          <th scope="col">{subject}</th>
          <td aria-hidden>
            <svg>
              <text x="0" y="12">
                0
              </text>
              <text x="50%" y="12" textAnchor="middle">
                50
              </text>
              <text x="100%" y="12" textAnchor="end">
                100
              </text>
            </svg>
          </td>
          <th scope="col" className="number">
            Won
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, winRate: { rate, low, high, matches } }) => (
          <tr key={name} title={counted(matches, 'match', 'matches')}>
            <th scope="row">{name}</th>
            <td aria-hidden>
              <svg className={low > 0.5 ? 'above' : high < 0.5 ? 'below' : undefined}>
                <line className="even" x1="50%" x2="50%" y1="0" y2="100%" />
                {rate !== null && <line x1={place(low)} x2={place(high)} y1="50%" y2="50%" />}
                {rate !== null && <circle cx={place(rate)} cy="50%" r="4" />}
              </svg>
            </td>
            <td className="number">
              {rate === null ? (
                'No match'
              ) : (
                <>
                  {percent(rate)}%<span className="visually-hidden"> of {matches}, with an interval of</span>{' '}
                  <small>
                    {percent(low)}–{percent(high)}
                  </small>
                </>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const MAX_LABELS = 8;

export function LengthChart({ histogram }: { histogram: { turns: number; matches: number }[] }): ReactNode {
  const shortest = histogram[0]?.turns ?? 0;
  const longest = histogram.at(-1)?.turns ?? 0;
  const span = longest - shortest + 1;
  const most = Math.max(...histogram.map(({ matches }) => matches));
  const step = Math.ceil(span / MAX_LABELS);
  const labels = Array.from({ length: Math.ceil(span / step) }, (_, count) => shortest + count * step);

  return (
    <>
      <svg
        className="lengths"
        role="img"
        aria-label={`Matches took from ${shortest} to ${longest} turns. The figures follow.`}
      >
        <text x="0" y="10">
          {counted(most, 'match', 'matches')}
        </text>
        <line x1="0" x2="100%" y1="10%" y2="10%" />
        {histogram.map(({ turns, matches }) => (
          <rect
            key={turns}
            x={place((turns - shortest + 0.1) / span)}
            width={place(0.8 / span)}
            y={place(0.85 - (0.75 * matches) / most)}
            height={place((0.75 * matches) / most)}
          />
        ))}
        {labels.map((turns) => (
          <text key={turns} x={place((turns - shortest + 0.5) / span)} y="97%" textAnchor="middle">
            {turns}
          </text>
        ))}
      </svg>
      <details>
        <summary>Figures</summary>
        <DataTable label="Match lengths" columns={['Turns', 'Matches']}>
          {histogram.map(({ turns, matches }) => (
            <tr key={turns}>
              <th scope="row">{turns}</th>
              <td>{matches}</td>
            </tr>
          ))}
        </DataTable>
      </details>
    </>
  );
}
