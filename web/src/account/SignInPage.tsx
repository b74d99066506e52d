import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { useMe } from '../api/me';
import { Page } from '../ui/Page';
import { AuthForms } from './AuthForms';

export default function SignInPage(): ReactNode {
  return useMe() ? (
    <Redirect href="/" replace />
  ) : (
    <Page title="Welcome back" narrow>
      <AuthForms start="sign-in" />
    </Page>
  );
}
