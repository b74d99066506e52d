import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useMe } from '../api/me';
import { Empty } from '../ui/states';
import { describeTerms, type Challenge } from './challenges';

export function ChallengeList({ challenges, empty }: { challenges: Challenge[]; empty: string }): ReactNode {
  const me = useMe();
  if (challenges.length === 0) return <Empty>{empty}</Empty>;
  return (
    <ul className="entries">
      {challenges.map((challenge) => {
        const { id, challenger, opponent, listed, terms } = challenge;
        const sent = challenger.id === me?.host.id;
        return (
          <li key={id}>
            <Link href={`/challenges/${id}`}>
              <strong>
                {sent
                  ? `To ${opponent?.username ?? (listed ? 'anyone' : 'whoever has the link')}`
                  : `From ${challenger.username}`}
              </strong>
              {badgeFor(challenge, sent)}
              <small>{describeTerms(terms)}</small>
            </Link>
          </li>
        );
      })}
    </ul>
  );
}

function badgeFor({ status, whyUnplayable }: Challenge, sent: boolean): ReactNode {
  if (status === 'DECLINED') return <span className="badge bad">Declined</span>;
  if (whyUnplayable) return <span className="badge warn">Deck not legal</span>;
  return sent ? <span className="badge">Waiting</span> : <span className="badge good">Answer</span>;
}
