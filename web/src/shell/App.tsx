import './shell.css';
import { Suspense, useEffect, useMemo, type ReactNode } from 'react';
import { Provider } from 'urql';
import { useLocation } from 'wouter';
import { createClient } from '../api/client';
import { MeProvider } from '../api/me';
import { useToken } from '../api/session';
import { Loading } from '../ui/states';
import { ErrorBoundary } from './ErrorBoundary';
import { Header } from './Header';
import { Routes } from './Routes';

export function App(): ReactNode {
  const token = useToken();
  const client = useMemo(() => createClient(token), [token]);
  const [path] = useLocation();
  useEffect(() => {
    scrollTo(0, 0);
  }, [path]);

  return (
    <Provider value={client} key={token}>
      <MeProvider>
        <Header />
        <main>
          <ErrorBoundary key={path}>
            <Suspense fallback={<Loading />}>
              <Routes />
            </Suspense>
          </ErrorBoundary>
        </main>
      </MeProvider>
    </Provider>
  );
}
