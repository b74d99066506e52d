import type { ReactNode } from 'react';
import { graphql, type ResultOf } from '../../api/graphql';
import { IntervalChart } from './IntervalChart';

export const WinRateParts = graphql(`
  fragment WinRateParts on WinRate {
    matches
    rate
    low
    high
  }
`);
export type WinRate = ResultOf<typeof WinRateParts>;

export function WinRateChart({
  subject,
  rows,
}: {
  subject: string;
  rows: { name: string; winRate: WinRate }[];
}): ReactNode {
  return (
    <IntervalChart
      label={`Win rate by ${subject.toLowerCase()}`}
      subject={subject}
      measure="Won"
      scale={{ from: 0, even: 50, to: 100 }}
      otherwise="No match"
      print={({ value, low, high }) => (
        <>
          {Math.round(value)}%<span className="visually-hidden">, with an interval of</span>{' '}
          <small>
            {Math.round(low)}–{Math.round(high)}
          </small>
        </>
      )}
      rows={rows.map(({ name, winRate: { rate, low, high } }) => ({
        key: name,
        label: name,
        estimate: rate === null ? null : { value: 100 * rate, low: 100 * low, high: 100 * high },
      }))}
    />
  );
}
