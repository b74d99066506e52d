import type { ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { Link, useLocation } from 'wouter';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { useMe } from '../api/me';
import { useRefresh } from '../api/use-refresh';
import { newNonce, pathAfter } from '../lobby/challenges';
import { ActionButton } from '../ui/forms';
import type { Match } from './documents';
import { hostAt } from './words';

/* What follows from a finished match. */

const Ratings = graphql(`
  query RatingChanges($id: ID!) {
    match(id: $id) {
      terms {
        rated
      }
      ratingChanges {
        seat
        rating
        change
        provisional
      }
    }
  }
`);
const RematchOf = graphql(`
  query RematchOf($id: ID!) {
    rematchOf(matchId: $id) {
      id
      matchId
      challenger {
        id
        username
      }
    }
  }
`);
const OfferRematch = graphql(`
  mutation Rematch($input: RematchInput!) {
    rematch(input: $input) {
      id
      matchId
    }
  }
`);

/** For a match that was not aborted. It is rated a moment after it ends. */
export function RatingChanges({ match }: { match: Match }): ReactNode {
  const [{ data }, refresh] = useQuery({ query: Ratings, variables: { id: match.id } });
  const changes = data?.match?.ratingChanges ?? [];
  useRefresh(() => data?.match?.terms.rated && changes.length === 0 && refresh(), 1);
  if (changes.length === 0) return null;
  const sentences = changes.map(({ seat, rating, change, provisional }) => {
    const signed = change.toLocaleString('en', { signDisplay: 'always' }).replace('-', '−');
    return `${seat === match.you ? 'Your rating' : hostAt(match, seat)}: ${rating}${provisional ? '?' : ''} (${signed})`;
  });
  return <p role="status">{sentences.join(' · ')}</p>;
}

export function Rematch({ matchId }: { matchId: string }): ReactNode {
  const client = useClient();
  const me = useMe();
  const [, navigate] = useLocation();
  const [{ data }, refresh] = useQuery({ query: RematchOf, variables: { id: matchId } });
  useRefresh(refresh, 5);
  const standing = data?.rematchOf;

  async function rematch(): Promise<void> {
    navigate(pathAfter(dataOf(await client.mutation(OfferRematch, { input: { matchId, nonce: newNonce() } })).rematch));
  }

  if (standing && (standing.matchId || standing.challenger.id === me?.host.id)) {
    return (
      <Link href={pathAfter(standing)} className="button primary">
        {standing.matchId ? 'Go to the rematch' : 'Rematch offered'}
      </Link>
    );
  }
  return (
    <>
      {standing && (
        <p role="status">
          <Link href={pathAfter(standing)}>{standing.challenger.username} offers a rematch.</Link>
        </p>
      )}
      <ActionButton className="primary" action={rematch}>
        {standing ? 'Accept rematch' : 'Rematch'}
      </ActionButton>
    </>
  );
}
