import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useMe } from '../api/me';
import { describeTerms, type Challenge } from './challenges';

export function ChallengeList({ challenges }: { challenges: Challenge[] }): ReactNode {
  const me = useMe();
  return (
    <ul className="entries">
      {challenges.map(({ id, challenger, opponent, listed, terms }) => {
        const sent = challenger.id === me?.host.id;
        return (
          <li key={id}>
            <Link href={`/challenges/${id}`}>
              <strong>
                {sent
                  ? `To ${opponent?.username ?? (listed ? 'anyone' : 'whoever has the link')}`
                  : `From ${challenger.username}`}
              </strong>
              <span className={sent ? 'badge' : 'badge good'}>{sent ? 'Waiting' : 'Answer'}</span>
              <small>{describeTerms(terms)}</small>
            </Link>
          </li>
        );
      })}
    </ul>
  );
}
