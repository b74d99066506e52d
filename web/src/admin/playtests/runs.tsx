import type { ReactNode } from 'react';
import type { Schema } from '../../api/graphql';

/* What the pages of playtests and of deck searches share. */

export const STATUS_BADGES: Record<Schema<'RunStatus'>, ReactNode> = {
  QUEUED: <span className="badge">Queued</span>,
  RUNNING: <span className="badge warn">Running</span>,
  FINISHED: <span className="badge good">Finished</span>,
  CANCELLED: <span className="badge">Cancelled</span>,
  FAILED: <span className="badge bad">Failed</span>,
};

export function DraftMark({ draft }: { draft: boolean }): ReactNode {
  return (
    draft && (
      <>
        {' '}
        <span className="badge warn">Draft</span>
      </>
    )
  );
}

export function ListedCards({ entries }: { entries: { name: string; count: number; draft: boolean }[] }): ReactNode {
  return entries.map(({ name, count, draft }, place) => (
    <span key={name}>
      {place > 0 && ', '}
      {count}&nbsp;{name}
      <DraftMark draft={draft} />
    </span>
  ));
}
