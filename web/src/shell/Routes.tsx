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
const AdminPage = lazy(() => import('../admin/AdminPage'));
const CardsPage = lazy(() => import('../decks/CardsPage'));
const ClubPage = lazy(() => import('../clubs/ClubPage'));
const ClubsPage = lazy(() => import('../clubs/ClubsPage'));
const DeckPage = lazy(() => import('../decks/DeckPage'));
const DecksPage = lazy(() => import('../decks/DecksPage'));
const HostPage = lazy(() => import('../community/HostPage'));
const LeaderboardPage = lazy(() => import('../community/LeaderboardPage'));
const MailLinkPage = lazy(() => import('../settings/MailLinkPage'));
const RulesPage = lazy(() => import('../rules/RulesPage'));
const SharedDeckPage = lazy(() => import('../community/SharedDeckPage'));
const SharedDecksPage = lazy(() => import('../community/SharedDecksPage'));
const TournamentPage = lazy(() => import('../tournaments/TournamentPage'));
const TournamentsPage = lazy(() => import('../tournaments/TournamentsPage'));
const SettingsPage = lazy(() => import('../settings/SettingsPage'));

/** The server answers a path with this client only if src/platform/api/pages/web-client.ts lists it. */
export function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/sign-in" component={SignInPage} />
      <Route path="/join" component={SignInPage} />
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
      <Route path="/tournaments" component={TournamentsPage} />
      <Route path="/tournaments/:id" component={TournamentPage} />
      <Route path="/clubs" component={ClubsPage} />
      <Route path="/clubs/:id" component={ClubPage} />
      <Route path="/watch" component={WatchPage} />

      <Route path="/cards" component={CardsPage} />
      <Route path="/decks">
        <SignedIn>
          <DecksPage />
        </SignedIn>
      </Route>
      <Route path="/decks/:id">
        <SignedIn>
          <DeckPage />
        </SignedIn>
      </Route>
      <Route path="/shared-decks" component={SharedDecksPage} />
      <Route path="/shared-decks/:id" component={SharedDeckPage} />
      <Route path="/rules" component={RulesPage} />
      <Route path="/leaderboard" component={LeaderboardPage} />
      <Route path="/hosts/:name" component={HostPage} />
      <Route path="/settings/*?">
        <SignedIn>
          <SettingsPage />
        </SignedIn>
      </Route>
      <Route path="/verify-mail" component={MailLinkPage} />
      <Route path="/reset-password" component={MailLinkPage} />
      <Route path="/unsubscribe" component={MailLinkPage} />
      <Route path="/admin/*?">
        <SignedIn>
          <AdminPage />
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
