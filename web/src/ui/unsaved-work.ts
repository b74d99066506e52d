import { createContext, use, useEffect, useId } from 'react';

/* The one guard against losing unsaved work, by any way out. */

const QUESTION = 'Leave without saving your changes?';

/** The ids of the editors and forms that hold unsaved work. */
export type UnsavedWork = Set<string>;

const onPage: UnsavedWork = new Set();

/** Within a dialog, the part of the work that would go if it closed. */
export const DialogWork = createContext<UnsavedWork | null>(null);

export function useUnsavedWork(unsaved: boolean): void {
  const id = useId();
  const inDialog = use(DialogWork);
  useEffect(() => {
    if (!unsaved) return;
    for (const work of [onPage, inDialog]) work?.add(id);
    return () => {
      for (const work of [onPage, inDialog]) work?.delete(id);
    };
  }, [unsaved, id, inDialog]);
}

export function hasUnsavedWork(): boolean {
  return onPage.size > 0;
}

/** Asks, if there is work to lose. */
export function mayLeave(work = onPage): boolean {
  return work.size === 0 || confirm(QUESTION);
}

/** For a way out that has been agreed to, and takes the whole page with it. */
export function discardUnsavedWork(): void {
  onPage.clear();
}

/** Asks before a link, Back, a reload or a closed tab. Call it before the router starts to listen. */
export function guardUnsavedWork(): void {
  let shown = new URL(location.href);
  // The router fires these.
  for (const type of ['pushState', 'replaceState']) addEventListener(type, () => (shown = new URL(location.href)));

  // Back cannot be cancelled, so it is kept from the router and undone.
  addEventListener('popstate', (event) => {
    if (location.pathname === shown.pathname || mayLeave()) {
      shown = new URL(location.href);
    } else {
      event.stopImmediatePropagation();
      history.pushState(null, '', shown);
    }
  });
  addEventListener('beforeunload', (event) => hasUnsavedWork() && event.preventDefault());
  addEventListener('click', guardLink, { capture: true });
}

function guardLink(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest<HTMLAnchorElement>('a[href]:not([target])');
  if (!link || event.ctrlKey || event.metaKey || link.href === location.href || mayLeave()) return;
  event.preventDefault();
  event.stopPropagation();
}
