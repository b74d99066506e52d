import type { ReactNode } from 'react';
import type { Schema } from '../api/graphql';

export type CardKind = Schema<'CardKind'>;

export const KIND_NAMES: Record<CardKind, string> = { VIRUS: 'Virus', ANTI_VIRUS: 'Anti-Virus', INPUT: 'Input' };

/** A bug, a shield and a command prompt. */
const ICONS: Record<CardKind, string> = {
  VIRUS: 'M5 6h6v5a3 3 0 0 1-6 0zM6 6 4 2m6 4 2-4M1 8.5h4m6 0h4M2 14l3-2m9 2-3-2',
  ANTI_VIRUS: 'M8 1.5 14 3.5V8c0 3-2.5 5.5-6 6.5C4.5 13.5 2 11 2 8V3.5zM5.5 8l2 2 3-4',
  INPUT: 'm2 3 5 5-5 5m6 0h7',
};

export function KindIcon({ kind }: { kind: CardKind }): ReactNode {
  return (
    <svg className="kind-icon" data-kind={kind} viewBox="0 0 16 16" aria-hidden>
      <path d={ICONS[kind]} />
    </svg>
  );
}
