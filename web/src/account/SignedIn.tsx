import type { ReactNode } from 'react';
import { useMe } from '../api/me';
import { Page } from '../ui/Page';
import { AuthForms } from './AuthForms';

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
      <AuthForms start={start} />
    </Page>
  );
}
