import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAwaited } from '../api/awaited';
import { useMe } from '../api/me';
import { HostLink } from '../ui/HostLink';
import { NavLink } from '../ui/NavLink';
import { SignOut } from './SignOut';

export function Header(): ReactNode {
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
            </NavLink>
            <NavLink href="/play">Play</NavLink>
            <NavLink href="/decks">Decks</NavLink>
          </>
        )}
        {!me && <NavLink href="/shared-decks">Decks</NavLink>}
        <NavLink href="/cards">Cards</NavLink>
        <NavLink href="/tournaments">Tournaments</NavLink>
        <NavLink href="/watch">Watch</NavLink>
        <NavLink href="/leaderboard">Leaderboard</NavLink>
        <NavLink href="/rules">Rules</NavLink>
        {me && <NavLink href="/settings">Settings</NavLink>}
        {me && me.roles.length > 0 && <NavLink href="/admin">Admin</NavLink>}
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
