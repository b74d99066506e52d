import { useEffect, useEffectEvent } from 'react';

/** Calls `refresh` every so often while the page is in view, and at once when it or the network comes back. */
export function useRefresh(refresh: () => void, seconds: number): void {
  const refreshIfSeen = useEffectEvent(() => {
    if (!document.hidden) refresh();
  });
  useEffect(() => {
    const listener = (): void => refreshIfSeen();
    const timer = setInterval(listener, seconds * 1000);
    const listening = new AbortController();
    addEventListener('online', listener, { signal: listening.signal });
    document.addEventListener('visibilitychange', listener, { signal: listening.signal });
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [seconds]);
}
