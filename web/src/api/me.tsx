import { createContext, use, type ReactNode } from 'react';
import { useQuery } from 'urql';
import { Loaded } from '../ui/states';
import { graphql, type ResultOf } from './graphql';
import { useToken } from './session';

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

/** Renders its children only once it is known who is signed in. */
export function MeProvider({ children }: { children: ReactNode }): ReactNode {
  const signedIn = useToken() !== null;
  const [result] = useQuery({ query: MeQuery, pause: !signedIn });
  // A failed refresh must not take the whole page away.
  if (!signedIn || result.data) return <MeContext value={result.data?.me ?? null}>{children}</MeContext>;
  return <Loaded result={result}>{() => null}</Loaded>;
}

/** The signed-in account, or null for a visitor. */
export function useMe(): Me | null {
  return use(MeContext);
}
