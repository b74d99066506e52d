import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Match } from './documents';

export function TournamentLink({ match: { terms } }: { match: Match }): ReactNode {
  const { tournament } = terms;
  return (
    tournament && <Link href={`/tournaments/${tournament.id}`}>{`${tournament.name}, round ${tournament.round}`}</Link>
  );
}
