export const SEATS = ['FIRST', 'SECOND'] as const;
export type Seat = (typeof SEATS)[number];
export type BySeat<T> = Record<Seat, T>;

export function opponentOf(seat: Seat): Seat {
  return seat === 'FIRST' ? 'SECOND' : 'FIRST';
}

export function bySeat<T>(make: (seat: Seat) => T): BySeat<T> {
  return { FIRST: make('FIRST'), SECOND: make('SECOND') };
}
