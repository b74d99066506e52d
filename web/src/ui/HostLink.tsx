import type { ReactNode } from 'react';
import { Link } from 'wouter';

/** A closed account has no page. Its placeholder has a full stop, which no username has. */
export function HostLink({ host }: { host: { username: string } }): ReactNode {
  if (host.username.includes('.')) return <span className="muted">{host.username}</span>;
  return <Link href={`~/hosts/${encodeURIComponent(host.username)}`}>{host.username}</Link>;
}
