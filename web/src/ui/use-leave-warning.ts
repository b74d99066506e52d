import { useEffect } from 'react';

const QUESTION = 'Leave without saving your changes?';

/** Asks before a link, Back, a reload or a closed tab takes unsaved work with it. */
export function useLeaveWarning(unsaved: boolean): void {
  useEffect(() => {
    if (!unsaved) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const here = location.href;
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
    // Back cannot be cancelled, so it is kept from the router and undone.
    addEventListener(
      'popstate',
      (event) => {
        if (location.pathname === new URL(here).pathname || confirm(QUESTION)) return;
        event.stopImmediatePropagation();
        history.pushState(null, '', here);
      },
      options,
    );
    return () => listening.abort();
  }, [unsaved]);
}
