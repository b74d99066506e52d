import { useState } from 'react';
import { useLocation } from 'wouter';
import { navigate } from 'wouter/use-browser-location';

/** Gives the page that is shown another address, as when a new deck gets its id. What is on the page stays. */
export function renamePage(path: string): void {
  navigate(path, { replace: true, state: { renamedFrom: location.pathname } });
}

/** A key that changes whenever another page is shown. */
export function usePageKey(): number {
  const [path] = useLocation();
  const [page, setPage] = useState({ path, key: 0 });
  if (page.path === path) return page.key;
  const key = history.state?.renamedFrom === page.path ? page.key : page.key + 1;
  setPage({ path, key });
  return key;
}
