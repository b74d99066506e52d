import { lazy, type ReactNode } from 'react';
import { Link, Route, Switch } from 'wouter';
import { SignedIn } from '../account/SignedIn';
import { Page } from '../ui/Page';

const ChallengePage = lazy(() => import('../lobby/ChallengePage'));
const HomePage = lazy(() => import('../lobby/HomePage'));
const MatchPage = lazy(() => import('../match/MatchPage'));
const PlayPage = lazy(() => import('../lobby/PlayPage'));
const WatchPage = lazy(() => import('../lobby/WatchPage'));
const SignInPage = lazy(() => import('../account/SignInPage'));

/** The server answers a path with this client only if src/platform/api/web-client.ts lists it. */
export function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/sign-in" component={SignInPage} />
      <Route path="/" component={HomePage} />
      <Route path="/play">
        <SignedIn>
          <PlayPage />
        </SignedIn>
      </Route>
      <Route path="/challenges/:id">
        {({ id }) => (
          <SignedIn start="sign-up">
            <ChallengePage id={id} />
          </SignedIn>
        )}
      </Route>
      <Route path="/matches/:id" component={MatchPage} />
      <Route path="/watch" component={WatchPage} />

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
