import type { ReactNode } from 'react';
import { Link } from 'wouter';

export function HostLink({ host }: { host: { username: string } }): ReactNode {
  return <Link href={`~/hosts/${encodeURIComponent(host.username)}`}>{host.username}</Link>;
}
