import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { useMe } from '../api/me';
import { Page } from '../ui/Page';
import { Entrance } from './Entrance';

export default function SignInPage(): ReactNode {
  return useMe() ? (
    <Redirect href="/" replace />
  ) : (
    <Page title="Welcome back" narrow>
      <Entrance start="sign-in" />
    </Page>
  );
}
