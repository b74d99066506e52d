import type { Match, Seat, Table } from './documents';
import { fileAt } from './places';

const LIST = new Intl.ListFormat('en-GB');

/** Such as "Botnet and 2 copies of Zombie". */
export function namesOf(table: Table, refs: string[]): string {
  const copies = new Map<string, number>();
  for (const ref of refs) {
    const name = fileAt(table, ref)?.card.name ?? 'a card out of sight';
    copies.set(name, (copies.get(name) ?? 0) + 1);
  }
  // Single cards come first, since "2 copies of Zombie and Botnet" reads as two of each.
  const singlesFirst = [...copies].sort(([, a], [, b]) => Number(a > 1) - Number(b > 1));
  return LIST.format(singlesFirst.map(([name, count]) => (count === 1 ? name : `${count} copies of ${name}`)));
}

/** The end of a match's id, and so of its address, which tells it from others between the same Hosts. */
export function matchNumber(id: string): string {
  return id.slice(-6);
}

export function hostAt(table: Table, seat: Seat): string {
  return table.sides.find((side) => side.seat === seat)?.host.username ?? '';
}

type Result = NonNullable<Match['result']>;

export const ENDINGS: Record<Result['reason'], string> = {
  SYSTEM_DOWN: 'System down',
  CONCEDED: 'Conceded',
  TIMED_OUT: 'Out of time',
  DRAW_AGREED: 'Draw agreed',
  ABORTED: 'Aborted',
};

export function verdict({ winner }: Result, you: Seat | null, nameOf: (seat: Seat) => string): string {
  if (winner === null) return 'No winner';
  if (you === null) return `${nameOf(winner)} won`;
  return winner === you ? 'You won' : 'You lost';
}
