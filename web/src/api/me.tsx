import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { useQuery } from 'urql';
import { useLocation } from 'wouter';
import { Page } from '../ui/Page';
import { ErrorNote, Loaded } from '../ui/states';
import { isSuspension } from './errors';
import { graphql, type ResultOf, type Schema } from './graphql';
import { setToken } from './session';
import { useRefresh } from './use-refresh';

const MeQuery = graphql(`
  query Me {
    me {
      roles
      host {
        id
        username
      }
    }
  }
`);

export type Me = NonNullable<ResultOf<typeof MeQuery>['me']>;

const MeContext = createContext<Me | null>(null);

/** Renders its children only once it is known who is signed in, and keeps up with changes of role. */
export function MeProvider({ signedIn, children }: { signedIn: boolean; children: ReactNode }): ReactNode {
  const [result, refresh] = useQuery({ query: MeQuery, pause: !signedIn });
  const [path] = useLocation();
  useRefresh(() => signedIn && refresh(), 20);
  useEffect(() => {
    if (signedIn) refresh();
  }, [path, signedIn, refresh]);

  // A failed refresh must not take the whole page away.
  const [me, setMe] = useState<Me | null>(null);
  if (result.data?.me && result.data.me !== me) setMe(result.data.me);

  if (isSuspension(result.error)) return <Suspended error={result.error} />;
  if (signedIn && me === null) return <Loaded result={result}>{() => null}</Loaded>;
  return (
    <MeContext key={me?.host.id} value={me}>
      {children}
    </MeContext>
  );
}

function Suspended({ error }: { error: unknown }): ReactNode {
  return (
    <main>
      <Page title="Suspended" narrow>
        <ErrorNote error={error} />
        <p>The clocks of your matches run on. This page comes back by itself when the suspension is lifted.</p>
        <p>
          <button onClick={() => setToken(null)}>Look around as a visitor</button>
        </p>
      </Page>
    </main>
  );
}

/** The signed-in account, or null for a visitor. */
export function useMe(): Me | null {
  return use(MeContext);
}

/** Whether the account has this role, or is an admin, who may do all that any role may. */
export function useRole(role: Schema<'Role'>): boolean {
  return Boolean(useMe()?.roles.some((held) => held === role || held === 'ADMIN'));
}
