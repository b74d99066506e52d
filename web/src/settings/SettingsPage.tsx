import './settings.css';
import type { ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { HostListPanel } from '../community/HostLists';
import { NavLink } from '../ui/NavLink';
import { Page } from '../ui/Page';
import { Blocks } from './Blocks';
import { Clocks } from './Clocks';
import { DefaultStops } from './DefaultStops';
import { Mail } from './Mail';
import { OAuthClients } from './OAuthClients';
import { OwnData } from './OwnData';
import { Password } from './Password';
import { Push } from './Push';
import { Tokens } from './Tokens';
import { Vacation } from './Vacation';
import { Webhooks } from './Webhooks';

export default function SettingsPage(): ReactNode {
  return (
    <Page title="Settings" narrow>
      <nav className="tabs" aria-label="Settings">
        <NavLink href="/settings" exact>
          Notices
        </NavLink>
        <NavLink href="/settings/play">Play</NavLink>
        <NavLink href="/settings/access">Access</NavLink>
        <NavLink href="/settings/account">Account</NavLink>
      </nav>
      <Switch>
        <Route path="/settings">
          <Push />
          <Mail />
          <Webhooks />
        </Route>
        <Route path="/settings/play">
          <Vacation />
          <Clocks />
          <DefaultStops />
          <Blocks />
          <HostListPanel list="muted" />
        </Route>
        <Route path="/settings/access">
          <Tokens />
          <OAuthClients />
        </Route>
        <Route path="/settings/account">
          <Password />
          <OwnData />
        </Route>
        <Redirect to="/settings" replace />
      </Switch>
    </Page>
  );
}
