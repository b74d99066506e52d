import type { ReactNode } from 'react';

/** Something as a person reads it: what each of its parts is called, and what it holds. */
export type Description = Record<string, string | number>;

/** The names of the parts that differ. */
export function differences(before: Description, after: Description): string[] {
  return Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
}

/** Each change, as old → new. */
export function Differences({ before, after }: { before: Description; after: Description }): ReactNode {
  return differences(before, after).map((name) => (
    <p key={name}>
      <span className="muted">{name}:</span> <del>{before[name] ?? 'none'}</del>{' '}
      <span role="img" aria-label="becomes">
        →
      </span>{' '}
      <ins>{after[name] ?? 'none'}</ins>
    </p>
  ));
}
