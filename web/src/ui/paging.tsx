import { useState, type ReactNode } from 'react';

interface PageInfo {
  endCursor: string | null;
  hasNextPage: boolean;
}

export interface Paging {
  /** The query's `after`. */
  after: string | null;
  page: number;
  next: (cursor: string) => void;
  back: () => void;
}

/** A place in a paged list. It returns to the first page when `filter` changes. */
export function usePaging(filter = ''): Paging {
  const [place, setPlace] = useState({ filter, cursors: [] as string[] });
  if (place.filter !== filter) setPlace({ filter, cursors: [] });
  const cursors = place.filter === filter ? place.cursors : [];
  return {
    after: cursors.at(-1) ?? null,
    page: cursors.length + 1,
    next: (cursor) => setPlace({ filter, cursors: [...cursors, cursor] }),
    back: () => setPlace({ filter, cursors: cursors.slice(0, -1) }),
  };
}

export function Pager({
  paging,
  pageInfo: { endCursor, hasNextPage },
}: {
  paging: Paging;
  pageInfo: PageInfo;
}): ReactNode {
  if (paging.page === 1 && !hasNextPage) return null;
  return (
    <div className="row pager">
      <button type="button" className="small" disabled={paging.page === 1} onClick={paging.back}>
        Previous
      </button>
      <span className="muted">Page {paging.page}</span>
      <button
        type="button"
        className="small"
        disabled={!hasNextPage}
        onClick={() => endCursor && paging.next(endCursor)}
      >
        Next
      </button>
    </div>
  );
}
