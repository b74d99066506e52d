import type { ReactNode } from 'react';
import { useMe } from '../api/me';
import { Page } from '../ui/Page';
import { Entrance } from './Entrance';

/** Shows the sign-in form in place, without a redirect, so that a link still leads to its page. */
export function SignedIn({
  start = 'sign-in',
  children,
}: {
  start?: 'sign-in' | 'sign-up';
  children: ReactNode;
}): ReactNode {
  return useMe() ? (
    children
  ) : (
    <Page title="Identify yourself" narrow>
      <Entrance start={start} />
    </Page>
  );
}
