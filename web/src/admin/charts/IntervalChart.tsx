import './charts.css';
import type { ReactNode } from 'react';

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export interface IntervalRow {
  key: string;
  label: ReactNode;
  estimate: Estimate | null;
}

interface Props {
  /** What the table shows, for those who cannot see it. */
  label: string;
  subject: string;
  measure: string;
  /** `even` is where a figure says nothing either way. */
  scale: { from: number; even: number; to: number };
  print: (estimate: Estimate) => ReactNode;
  /** Shown in a row that has no figure. */
  otherwise: string;
  rows: IntervalRow[];
}

/** A table whose every row draws its interval as well as stating it. */
export function IntervalChart({ label, subject, measure, scale, print, otherwise, rows }: Props): ReactNode {
  const { from, even, to } = scale;
  const place = (value: number): string => `${(100 * (Math.min(to, Math.max(from, value)) - from)) / (to - from)}%`;
  const tone = ({ low, high }: Estimate): string | undefined =>
    low > even ? 'above' : high < even ? 'below' : undefined;

  return (
    <table className="intervals" aria-label={label}>
      <thead>
        <tr>
          <th scope="col">{subject}</th>
          <td aria-hidden>
            <svg>
              {[from, even, to].map((mark) => (
                <text key={mark} x={place(mark)} y="12" textAnchor="middle">
                  {mark}
                </text>
              ))}
            </svg>
          </td>
          <th scope="col" className="number">
            {measure}
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, label, estimate }) => (
          <tr key={key}>
            <th scope="row">{label}</th>
            <td aria-hidden>
              <svg className={estimate ? tone(estimate) : undefined}>
                <line className="even" x1={place(even)} x2={place(even)} y1="0" y2="100%" />
                {estimate && <line x1={place(estimate.low)} x2={place(estimate.high)} y1="50%" y2="50%" />}
                {estimate && <circle cx={place(estimate.value)} cy="50%" r="4" />}
              </svg>
            </td>
            <td className="number">{estimate ? print(estimate) : otherwise}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
