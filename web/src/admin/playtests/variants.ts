import { useSyncExternalStore } from 'react';
import { useMe } from '../../api/me';
import type { Build } from '../../decks/entries';

export interface Variant extends Build {
  key: number;
}

/** An editor's unsaved decks. This browser keeps them, so that leaving the page or running a playtest loses none. */
export function useVariants(): [Variant[], (variants: Variant[]) => void] {
  const item = `variants of ${useMe()?.host.id}`;
  const stored = useSyncExternalStore(subscribe, () => localStorage.getItem(item) ?? '[]');
  function keep(variants: Variant[]): void {
    localStorage.setItem(item, JSON.stringify(variants));
    // The browser tells only the other tabs.
    dispatchEvent(new Event('storage'));
  }
  return [JSON.parse(stored) as Variant[], keep];
}

function subscribe(listener: () => void): () => void {
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}
