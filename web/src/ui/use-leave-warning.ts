import { useEffect } from 'react';

/** Asks before a link, a reload or a closed tab takes unsaved work with it. */
export function useLeaveWarning(unsaved: boolean): void {
  useEffect(() => {
    if (!unsaved) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('beforeunload', (event) => event.preventDefault(), options);
    addEventListener(
      'click',
      (event) => {
        const link = event.target instanceof Element && event.target.closest('a[href]');
        if (!link || event.ctrlKey || event.metaKey || confirm('Leave without saving your changes?')) return;
        event.preventDefault();
        event.stopPropagation();
      },
      options,
    );
    return () => listening.abort();
  }, [unsaved]);
}
