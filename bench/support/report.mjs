import { arch, availableParallelism, cpus, release, totalmem, type } from 'node:os';
import { median } from './statistics.mjs';

/**
 * A measure returns a section of the report: `{ figures, verdicts, notes }`. A figure is a name and its value in each
 * round. A verdict is a name, a value and its target.
 */

export const atLeast = (bound) => ({ text: `at least ${bound}`, isMet: (value) => value >= bound });
export const atMost = (bound, text = bound) => ({ text: `at most ${text}`, isMet: (value) => value <= bound });
export const under = (bound) => ({ text: `under ${bound}`, isMet: (value) => value < bound });

export const ratio = (values, others) => median(values) / median(others);

export function shown(value) {
  return value.toLocaleString('en-GB', value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });
}

export function progress(text) {
  console.error(text);
}

export function printReport(sections, { rounds }, elapsedMs) {
  const all = (part) => sections.flatMap((section) => section[part]);
  printTable(
    ['Figure', 'Median', 'Least', 'Most'],
    all('figures').map(([name, values]) => [
      name,
      ...[median(values), Math.min(...values), Math.max(...values)].map(shown),
    ]),
  );
  printTable(
    ['Measure', 'Result', 'Target', 'Verdict'],
    all('verdicts').map(([name, value, { text, isMet }]) => [
      name,
      shown(value),
      text,
      isMet(value) ? 'met' : 'MISSED',
    ]),
  );
  console.log();
  for (const note of [...all('notes'), hardware(), `Rounds: ${rounds}. The run took ${shown(elapsedMs / 1000)} s.`]) {
    console.log(`- ${note}`);
  }
}

function hardware() {
  const machine = `${availableParallelism()} cores of ${cpus()[0].model}, ${shown(totalmem() / 2 ** 30)} GiB`;
  return `${machine}, ${type()} ${release()} on ${arch()}, Node ${process.versions.node}.`;
}

/** In Markdown, to be pasted into the docs. */
function printTable(heads, rows) {
  const widths = heads.map((head, column) => Math.max(head.length, ...rows.map((row) => row[column].length)));
  const line = (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  console.log(['', ...[heads, widths.map((width) => '-'.repeat(width)), ...rows].map(line)].join('\n'));
}
