import type { ReactNode } from 'react';
import { changedFields, FIELD_NAMES, shownField, type WrittenCard } from './cards/written-card';

export function Difference({ name, before, after }: { name: string; before: ReactNode; after: ReactNode }): ReactNode {
  return (
    <p>
      <span className="muted">{name}:</span> <del>{before}</del>{' '}
      <span role="img" aria-label="becomes">
        →
      </span>{' '}
      <ins>{after}</ins>
    </p>
  );
}

export function CardDifference({ before, after }: { before: WrittenCard; after: WrittenCard }): ReactNode {
  return changedFields(before, after).map((field) => (
    <Difference
      key={field}
      name={FIELD_NAMES[field]}
      before={shownField(before, field)}
      after={shownField(after, field)}
    />
  ));
}
