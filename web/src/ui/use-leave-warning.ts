import { useEffect } from 'react';

const QUESTION = 'Leave without saving your changes?';

/** The page that has unsaved work, if any has. */
let unsavedAt: URL | null = null;

/** Back cannot be cancelled, so it is kept from the router and undone. Call this before the router starts to listen. */
export function warnOnBack(): void {
  addEventListener('popstate', (event) => {
    if (unsavedAt === null || location.pathname === unsavedAt.pathname || confirm(QUESTION)) return;
    event.stopImmediatePropagation();
    history.pushState(null, '', unsavedAt);
  });
}

/** Asks before a link, Back, a reload or a closed tab takes unsaved work with it. */
export function useLeaveWarning(unsaved: boolean): void {
  useEffect(() => {
    if (!unsaved) return;
    unsavedAt = new URL(location.href);
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('beforeunload', (event) => event.preventDefault(), options);
    addEventListener(
      'click',
      (event) => {
        const link = event.target instanceof Element && event.target.closest('a[href]');
        if (!link || event.ctrlKey || event.metaKey || confirm(QUESTION)) return;
        event.preventDefault();
        event.stopPropagation();
      },
      options,
    );
    return () => {
      unsavedAt = null;
      listening.abort();
    };
  }, [unsaved]);
}
