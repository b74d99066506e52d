import type { ReactNode } from 'react';
import { Redirect, useLocation } from 'wouter';
import { useMe } from '../api/me';
import { Page } from '../ui/Page';
import { AuthForms } from './AuthForms';

export default function SignInPage(): ReactNode {
  const isInvited = useLocation()[0].startsWith('/join');
  return useMe() ? (
    <Redirect href="/" replace />
  ) : (
    <Page title={isInvited ? 'Welcome' : 'Welcome back'} narrow>
      <AuthForms key={String(isInvited)} start={isInvited ? 'sign-up' : 'sign-in'} />
    </Page>
  );
}
