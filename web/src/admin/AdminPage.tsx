import './admin.css';
import type { ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { useRole } from '../api/me';
import { NavLink } from '../ui/NavLink';
import { Page } from '../ui/Page';
import { CardEditorPage } from './cards/CardEditorPage';
import { CardFigures } from './cards/CardFigures';
import { DraftCards } from './cards/DraftCards';
import { Sheets } from './cards/Sheets';
import { DeckSearches } from './deck-search/DeckSearches';
import { DeckSearchPage } from './deck-search/DeckSearchPage';
import { DraftDeckPage } from './decks/DraftDeckPage';
import { DraftDecks } from './decks/DraftDecks';
import { Keywords } from './keywords/Keywords';
import { AbuseSigns } from './people/AbuseSigns';
import { Accounts } from './people/Accounts';
import { AuditLog } from './people/AuditLog';
import { Invitations } from './people/Invitations';
import { Reports } from './people/Reports';
import { PlaytestPage } from './playtests/PlaytestPage';
import { Playtests } from './playtests/Playtests';
import { SamplePage } from './playtests/SamplePage';
import { DraftPage } from './release/DraftPage';
import { Formats } from './release/Formats';
import { StarterDeckEditorPage } from './release/StarterDeckEditor';
import { StarterDecks } from './release/StarterDecks';

export default function AdminPage(): ReactNode {
  const [isAdmin, isEditor, isModerator] = [useRole('ADMIN'), useRole('EDITOR'), useRole('MODERATOR')];
  if (!isEditor && !isModerator)
    return (
      <Page title="Admin" narrow>
        <p>These pages are for admins, editors and moderators.</p>
      </Page>
    );

  return (
    <>
      <nav className="tabs admin-tabs" aria-label="Admin">
        {isEditor && (
          <>
            <NavLink href="/admin/cards">Cards</NavLink>
            <NavLink href="/admin/sheets">Sheets</NavLink>
            <NavLink href="/admin/draft">Draft</NavLink>
            <NavLink href="/admin/decks">Play the draft</NavLink>
            <NavLink href="/admin/playtests">Playtests</NavLink>
            <NavLink href="/admin/deck-searches">Deck search</NavLink>
            <NavLink href="/admin/figures">Figures</NavLink>
          </>
        )}
        {isModerator && (
          <>
            <NavLink href="/admin/reports">Reports</NavLink>
            <NavLink href="/admin/abuse-signs">Rating abuse</NavLink>
            <NavLink href="/admin/accounts">Accounts</NavLink>
          </>
        )}
        {isAdmin && (
          <>
            <NavLink href="/admin/keywords">Keywords</NavLink>
            <NavLink href="/admin/formats">Formats</NavLink>
            <NavLink href="/admin/starter-decks">Starter decks</NavLink>
            <NavLink href="/admin/invitations">Invitations</NavLink>
            <NavLink href="/admin/audit-log">Audit log</NavLink>
          </>
        )}
      </nav>
      <Switch>
        {isEditor && (
          <>
            <Route path="/admin/cards" component={DraftCards} />
            <Route path="/admin/cards/new">
              <CardEditorPage />
            </Route>
            <Route path="/admin/cards/edit/:code">
              <CardEditorPage />
            </Route>
            <Route path="/admin/cards/unfinished/:code">
              <CardEditorPage unfinished />
            </Route>
            <Route path="/admin/sheets" component={Sheets} />
            <Route path="/admin/draft">
              <DraftPage isAdmin={isAdmin} />
            </Route>
            <Route path="/admin/playtests" component={Playtests} />
            <Route path="/admin/playtests/:id" component={PlaytestPage} />
            <Route path="/admin/playtests/:id/samples/:number" component={SamplePage} />
            <Route path="/admin/decks" component={DraftDecks} />
            <Route path="/admin/decks/:id" component={DraftDeckPage} />
            <Route path="/admin/deck-searches" component={DeckSearches} />
            <Route path="/admin/deck-searches/:id" component={DeckSearchPage} />
            <Route path="/admin/figures" component={CardFigures} />
          </>
        )}
        {isModerator && (
          <>
            <Route path="/admin/reports" component={Reports} />
            <Route path="/admin/abuse-signs" component={AbuseSigns} />
            <Route path="/admin/accounts" component={Accounts} />
          </>
        )}
        {isAdmin && (
          <>
            <Route path="/admin/keywords" component={Keywords} />
            <Route path="/admin/formats" component={Formats} />
            <Route path="/admin/starter-decks" component={StarterDecks} />
            <Route path="/admin/starter-decks/:id" component={StarterDeckEditorPage} />
            <Route path="/admin/invitations" component={Invitations} />
            <Route path="/admin/audit-log" component={AuditLog} />
          </>
        )}
        <Redirect to={isEditor ? '/admin/cards' : '/admin/reports'} replace />
      </Switch>
    </>
  );
}
