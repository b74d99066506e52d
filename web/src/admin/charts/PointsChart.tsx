import type { ReactNode } from 'react';
import { graphql, type ResultOf } from '../../api/graphql';
import { IntervalChart } from './IntervalChart';

export const PointsParts = graphql(`
  fragment PointsParts on Points {
    points
    low
    high
  }
`);
export type Points = ResultOf<typeof PointsParts>;

interface Props {
  label: string;
  subject: string;
  measure: string;
  rows: { key: string; label: ReactNode; points: Points | null }[];
  /** The figures that the scale must hold, so that several charts can share one. By default, those of the rows. */
  range?: (Points | null)[];
}

export function signed(figure: number, digits = 0): string {
  const size = Math.abs(figure).toFixed(digits);
  return Number(size) === 0 ? size : `${figure < 0 ? '−' : '+'}${size}`;
}

/** Differences of win rate, in percentage points. */
export function PointsChart({ rows, range = rows.map(({ points }) => points), ...names }: Props): ReactNode {
  const ends = range.flatMap((points) => (points ? [points.low, points.high] : []));
  const [from, to] = [10 * Math.floor(Math.min(-10, ...ends) / 10), 10 * Math.ceil(Math.max(10, ...ends) / 10)];
  return (
    <IntervalChart
      {...names}
      scale={{ from, even: 0, to }}
      otherwise="No figure"
      print={({ value, low, high }) => (
        <>
          {signed(value)} <small>±{Math.round((high - low) / 2)}</small>
        </>
      )}
      rows={rows.map(({ points, ...row }) => ({ ...row, estimate: points && { ...points, value: points.points } }))}
    />
  );
}

export function byPoints<Row>(rows: readonly Row[], pointsOf: (row: Row) => Points | null): Row[] {
  return rows.toSorted((a, b) => (pointsOf(b)?.points ?? -100) - (pointsOf(a)?.points ?? -100));
}
