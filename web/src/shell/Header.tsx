import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { Link } from 'wouter';
import { useAwaited } from '../api/awaited';
import { graphql } from '../api/graphql';
import { useMe, useRole } from '../api/me';
import { useRefresh } from '../api/use-refresh';
import { useUnread } from '../chat/unread';
import { HostLink } from '../ui/HostLink';
import { NavLink } from '../ui/NavLink';
import { SignOut } from './SignOut';

const OpenReports = graphql(`
  query OpenReports {
    reportCount {
      open
    }
  }
`);

export function Header(): ReactNode {
  const hasUnread = useUnread().length > 0;
  const isModerator = useRole('MODERATOR');
  const me = useMe();
  const { count } = useAwaited();
  return (
    <header className="masthead">
      <Link href="/" className="wordmark">
        System
      </Link>
      <nav className="tabs" aria-label="Main">
        {me && (
          <>
            <NavLink href="/">
              Inbox
              {count > 0 && <span className="inbox-count" aria-hidden data-count={count} />}
              {hasUnread && <span className="unread-mark" aria-hidden title="You have unread messages" />}
            </NavLink>
            <NavLink href="/play">Play</NavLink>
            <NavLink href="/decks">Decks</NavLink>
          </>
        )}
        {!me && <NavLink href="/shared-decks">Decks</NavLink>}
        <NavLink href="/cards">Cards</NavLink>
        <NavLink href="/tournaments">Tournaments</NavLink>
        <NavLink href="/clubs">Clubs</NavLink>
        <NavLink href="/watch">Watch</NavLink>
        <NavLink href="/leaderboard">Leaderboard</NavLink>
        <NavLink href="/rules">Rules</NavLink>
        {me && <NavLink href="/settings">Settings</NavLink>}
        {me && me.roles.length > 0 && <NavLink href="/admin">Admin{isModerator && <ReportCount />}</NavLink>}
      </nav>
      <div className="row whoami">
        {me ? (
          <>
            <HostLink host={me.host} />
            <SignOut />
          </>
        ) : (
          <Link href="/sign-in" className="button small">
            Sign in
          </Link>
        )}
      </div>
    </header>
  );
}

function ReportCount(): ReactNode {
  const [{ data }, refresh] = useQuery({ query: OpenReports });
  useRefresh(refresh, 60);
  const open = data?.reportCount.open ?? 0;
  return open > 0 && <span className="inbox-count" aria-hidden data-count={open} title="Open reports" />;
}
