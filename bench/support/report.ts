import type { WinRate } from '../../src/workshop/workshop.shapes.js';
import { arch, availableParallelism, cpus, loadavg, release, totalmem, type } from 'node:os';
import { median } from './statistics.js';

/** What a measure adds to the report. */
export interface Section {
  readonly figures: Figure[];
  readonly verdicts: Verdict[];
  readonly notes: string[];
}

export type Figure = readonly [name: string, valueInEachRound: number[]];
export type Verdict = readonly [name: string, value: number, target: Target];

interface Target {
  readonly text: string;
  readonly isMet: (value: number) => boolean;
}

export const atLeast = (bound: number): Target => ({ text: `at least ${bound}`, isMet: (value) => value >= bound });
export const atMost = (bound: number, text = String(bound)): Target => ({
  text: `at most ${text}`,
  isMet: (value) => value <= bound,
});
export const under = (bound: number): Target => ({ text: `under ${bound}`, isMet: (value) => value < bound });

export const ratio = (values: number[], others: number[]): number => median(values) / median(others);

export function formatNumber(value: number): string {
  return value.toLocaleString('en-GB', value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });
}

export function progress(text: string): void {
  console.error(text);
}

export function printReport(sections: Section[], rounds: number, elapsedMs: number): void {
  const figures = sections.flatMap((section) => section.figures);
  const verdicts = sections.flatMap((section) => section.verdicts);
  const notes = sections.flatMap((section) => section.notes);
  printTable(
    ['Figure', 'Median', 'Least', 'Most'],
    figures.map(([name, values]) => [
      name,
      ...[median(values), Math.min(...values), Math.max(...values)].map(formatNumber),
    ]),
  );
  printTable(
    ['Measure', 'Result', 'Target', 'Verdict'],
    verdicts.map(([name, value, { text, isMet }]) => [
      name,
      formatNumber(value),
      text,
      isMet(value) ? 'met' : 'MISSED',
    ]),
  );
  console.log();
  for (const note of [...notes, hardware(), `Rounds: ${rounds}. The run took ${formatNumber(elapsedMs / 1000)} s.`]) {
    console.log(`- ${note}`);
  }
}

function hardware(): string {
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown processor'}, ${formatNumber(totalmem() / 2 ** 30)} GiB`;
  return `${machine}, ${type()} ${release()} on ${arch()}, Node ${process.versions.node}. Load average: ${formatNumber(loadavg()[1] ?? 0)}.`;
}

/** In Markdown, to be pasted into the docs. */
function printTable(heads: string[], rows: string[][]): void {
  const widths = heads.map((head, column) => Math.max(head.length, ...rows.map((row) => row[column]?.length ?? 0)));
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`;
  console.log(['', ...[heads, widths.map((width) => '-'.repeat(width)), ...rows].map(line)].join('\n'));
}

export function formatWinRate({ rate, low, high, matches }: WinRate): string {
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  return `${percent(rate ?? 0)} of ${matches} (95% interval ${percent(low)} to ${percent(high)})`;
}
