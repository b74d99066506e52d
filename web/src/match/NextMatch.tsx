import { useEffect, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useAwaited } from '../api/awaited';

/** Leads on to the other match that has the soonest deadline, if one awaits the Host. */
export function NextMatch({ after }: { after: string }): ReactNode {
  const { matchIds, refresh } = useAwaited();
  useEffect(() => refresh(), [refresh]);
  const next = matchIds.find((id) => id !== after);
  return (
    next && (
      <Link href={`/matches/${next}`} className="button primary">
        Next match
      </Link>
    )
  );
}
