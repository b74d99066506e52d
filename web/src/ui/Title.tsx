import type { ReactNode } from 'react';
import { useAwaited } from '../api/awaited';

/** Names the tab, after the number of matches that await the Host. */
export function Title({ children }: { children: string }): ReactNode {
  const { count } = useAwaited();
  return <title>{`${count > 0 ? `(${count}) ` : ''}${children} · System`}</title>;
}
