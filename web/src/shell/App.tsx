import './shell.css';
import { Suspense, useEffect, useMemo, type ReactNode } from 'react';
import { Provider } from 'urql';
import { SignInAgain } from '../account/AuthForms';
import { AwaitedProvider } from '../api/awaited';
import { createClient } from '../api/client';
import { MeProvider } from '../api/me';
import { wasRefused } from '../api/session';
import { UnreadProvider } from '../chat/unread';
import { Loading } from '../ui/states';
import { ErrorBoundary } from './ErrorBoundary';
import { Header } from './Header';
import { LiveMatches } from './LiveMatches';
import { usePageKey } from './page-key';
import { Routes } from './Routes';
import { useSession } from './use-session';
import { Warnings } from './Warnings';

export function App(): ReactNode {
  const { token, key, giveUp } = useSession();
  const client = useMemo(() => createClient(token), [token]);
  const pageKey = usePageKey();
  useEffect(() => {
    scrollTo(0, 0);
  }, [pageKey]);

  return (
    <Provider value={client} key={key}>
      <MeProvider signedIn={token !== null}>
        <AwaitedProvider>
          <UnreadProvider>
            <Header />
            {token && <LiveMatches />}
            {token && <Warnings />}
            {!token && wasRefused() && (
              <p className="note warn banner" role="status">
                You have been signed out: this sign-in was revoked or has lapsed, or the password was changed.
              </p>
            )}
            {giveUp && <SignInAgain onGiveUp={giveUp} />}
            <main>
              <ErrorBoundary key={pageKey}>
                <Suspense fallback={<Loading />}>
                  <Routes />
                </Suspense>
              </ErrorBoundary>
            </main>
          </UnreadProvider>
        </AwaitedProvider>
      </MeProvider>
    </Provider>
  );
}
