import { lazy, type ReactNode } from 'react';
import { Link, Route, Switch } from 'wouter';
import { SignedIn } from '../account/SignedIn';
import { Page } from '../ui/Page';

const SignInPage = lazy(() => import('../account/SignInPage'));

/** The server answers a path with this client only if src/platform/api/web-client.ts lists it. */
export function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/sign-in" component={SignInPage} />
      <Route path="/">
        <SignedIn>
          <Page title="Inbox" />
        </SignedIn>
      </Route>

      <Route>
        <Page title="No such page" narrow>
          <p>
            Check the address, or <Link href="/">go to the start</Link>.
          </p>
        </Page>
      </Route>
    </Switch>
  );
}
