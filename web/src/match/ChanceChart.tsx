import type { ReactNode } from 'react';
import { DataTable } from '../ui/DataTable';
import { percent } from '../ui/percent';

interface Props {
  /** The Host whose chance the points give, and the other. */
  names: [string, string];
  points: { version: number; turn: number; chance: number }[];
  /** The moment to mark. */
  version: number;
  onShow: (version: number) => void;
}

/** The area under the line is one Host's chance, and the area over it the other's. */
export function ChanceChart({ names, points, version, onShow }: Props): ReactNode {
  const step = 100 / Math.max(1, points.length - 1);
  const line = points.map(({ chance }, place) => `${place * step},${100 * (1 - chance)}`).join(' ');
  const now = Math.max(
    0,
    points.findLastIndex((point) => point.version <= version),
  );
  const chance = points[now]?.chance ?? 0.5;

  return (
    <>
      <svg
        className="chances"
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label="Each Host's chance of winning, by turn. The figures follow."
      >
        <polygon points={`0,100 ${line} 100,100`} />
        <line className="even" x1="0" x2="100" y1="50" y2="50" />
        <polyline points={line} />
        <line x1={now * step} x2={now * step} y1="0" y2="100" />
        {points.map((point, place) => (
          <rect
            key={point.version}
            x={(place - 0.5) * step}
            width={step}
            height="100"
            onClick={() => onShow(point.version)}
          />
        ))}
      </svg>
      <p className="row spread mono">
        <span className="near-chance">
          {names[0]} {percent(chance)}
        </span>
        <small>turn {points[now]?.turn}</small>
        <span className="far-chance">
          {names[1]} {percent(1 - chance)}
        </span>
      </p>
      <details>
        <summary>Figures</summary>
        <DataTable label="Chances" columns={['Turn', ...names]}>
          {points.map((point) => (
            <tr key={point.version}>
              <th scope="row">{point.turn}</th>
              <td>{percent(point.chance)}</td>
              <td>{percent(1 - point.chance)}</td>
            </tr>
          ))}
        </DataTable>
      </details>
    </>
  );
}
