import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useMe } from '../api/me';
import { HostLink } from '../ui/HostLink';
import { NavLink } from '../ui/NavLink';
import { SignOut } from './SignOut';

export function Header(): ReactNode {
  const me = useMe();
  return (
    <header className="masthead">
      <Link href="/" className="wordmark">
        System
      </Link>
      <nav className="tabs" aria-label="Main">
        {me && (
          <>
            <NavLink href="/">Inbox</NavLink>
            <NavLink href="/play">Play</NavLink>
            <NavLink href="/decks">Decks</NavLink>
          </>
        )}
        <NavLink href="/cards">Cards</NavLink>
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
