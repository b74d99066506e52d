import './admin.css';
import type { ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { useMe } from '../api/me';
import { NavLink } from '../ui/NavLink';
import { Page } from '../ui/Page';
import { CardEditorPage } from './cards/CardEditor';
import { DraftCards } from './cards/DraftCards';
import { Sheets } from './cards/Sheets';
import { Keywords } from './keywords/Keywords';
import { Accounts } from './people/Accounts';
import { AuditLog } from './people/AuditLog';
import { PlaytestPage } from './playtests/PlaytestPage';
import { Playtests } from './playtests/Playtests';
import { DraftPage } from './release/DraftPage';
import { Formats } from './release/Formats';
import { StarterDeckEditorPage } from './release/StarterDeckEditor';
import { StarterDecks } from './release/StarterDecks';

export default function AdminPage(): ReactNode {
  const roles = useMe()?.roles ?? [];
  const isAdmin = roles.includes('ADMIN');
  if (roles.length === 0)
    return (
      <Page title="Admin" narrow>
        <p>These pages are for admins and editors.</p>
      </Page>
    );

  return (
    <>
      <nav className="tabs admin-tabs" aria-label="Admin">
        <NavLink href="/admin/cards">Cards</NavLink>
        <NavLink href="/admin/sheets">Sheets</NavLink>
        <NavLink href="/admin/draft">Draft</NavLink>
        <NavLink href="/admin/playtests">Playtests</NavLink>
        {isAdmin && (
          <>
            <NavLink href="/admin/keywords">Keywords</NavLink>
            <NavLink href="/admin/formats">Formats</NavLink>
            <NavLink href="/admin/starter-decks">Starter decks</NavLink>
            <NavLink href="/admin/accounts">Accounts</NavLink>
            <NavLink href="/admin/audit-log">Audit log</NavLink>
          </>
        )}
      </nav>
      <Switch>
        <Route path="/admin/cards" component={DraftCards} />
        <Route path="/admin/cards/new" component={CardEditorPage} />
        <Route path="/admin/cards/edit/:code" component={CardEditorPage} />
        <Route path="/admin/sheets" component={Sheets} />
        <Route path="/admin/draft">
          <DraftPage mayPublish={isAdmin} />
        </Route>
        <Route path="/admin/playtests" component={Playtests} />
        <Route path="/admin/playtests/:id" component={PlaytestPage} />
        {isAdmin && (
          <>
            <Route path="/admin/keywords" component={Keywords} />
            <Route path="/admin/formats" component={Formats} />
            <Route path="/admin/starter-decks" component={StarterDecks} />
            <Route path="/admin/starter-decks/:id" component={StarterDeckEditorPage} />
            <Route path="/admin/accounts" component={Accounts} />
            <Route path="/admin/audit-log" component={AuditLog} />
          </>
        )}
        <Redirect to="/admin/cards" replace />
      </Switch>
    </>
  );
}
