/** In milliseconds. */
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function after(start: Date, milliseconds: number): Date {
  return new Date(start.getTime() + milliseconds);
}

/** Negative if `to` comes first. */
export function between(from: Date, to: Date): number {
  return to.getTime() - from.getTime();
}

/** Rounded up, such as "15 minutes". */
export function inWords(milliseconds: number): string {
  const [unit, size] =
    milliseconds > 90 * MINUTE ? ['hour', HOUR] : milliseconds > 90 * SECOND ? ['minute', MINUTE] : ['second', SECOND];
  return Math.ceil(milliseconds / size).toLocaleString('en', { style: 'unit', unit, unitDisplay: 'long' });
}
