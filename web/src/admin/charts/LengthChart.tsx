import './charts.css';
import type { ReactNode } from 'react';
import { counted } from '../../ui/counted';
import { DataTable } from '../../ui/DataTable';

const MAX_LABELS = 8;

const place = (share: number): string => `${share * 100}%`;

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
