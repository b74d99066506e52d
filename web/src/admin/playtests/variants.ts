import { useState } from 'react';
import { useMe } from '../../api/me';
import type { Build } from '../../decks/entries';

export interface Variant extends Build {
  key: number;
}

/** An editor's unsaved decks. This browser keeps them, so that leaving the page or running a playtest loses none. */
export function useVariants(): [Variant[], (variants: Variant[]) => void] {
  const item = `variants of ${useMe()?.host.id}`;
  const [variants, setVariants] = useState(() => JSON.parse(localStorage.getItem(item) ?? '[]') as Variant[]);
  function keep(changed: Variant[]): void {
    localStorage.setItem(item, JSON.stringify(changed));
    setVariants(changed);
  }
  return [variants, keep];
}
