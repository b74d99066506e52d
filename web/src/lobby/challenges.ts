import { graphql, type ResultOf } from '../api/graphql';
import { duration } from '../ui/time';

export const TermsView = graphql(`
  fragment TermsView on Terms {
    format
    rated
    public
    vacation
    takeBacks
    weekendPause
    draft
    clock {
      initialSeconds
      incrementSeconds
      maxSeconds
    }
  }
`);

export const ChallengeView = graphql(
  `
    fragment ChallengeView on Challenge {
      id
      status
      whyUnplayable
      matchId
      expiresAt
      listed
      challenger {
        id
        username
      }
      opponent {
        id
        username
      }
      terms {
        ...TermsView
      }
    }
  `,
  [TermsView],
);

export const CreateChallenge = graphql(`
  mutation CreateChallenge($input: CreateChallengeInput!) {
    createChallenge(input: $input) {
      id
      matchId
    }
  }
`);

export type Challenge = ResultOf<typeof ChallengeView>;

/** Mixed into the seed, so that the server alone cannot have chosen the shuffle. */
export function newNonce(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The page of a challenge or, if it was accepted at once, of its match. */
export function pathAfter({ id, matchId }: { id: string; matchId: string | null }): string {
  return matchId ? `/matches/${matchId}` : `/challenges/${id}`;
}

export function describeTerms({
  format,
  clock,
  rated,
  vacation,
  takeBacks,
  weekendPause,
  draft,
  public: watched,
}: ResultOf<typeof TermsView>): string {
  return [
    draft ? `${format}, with the draft's cards` : format,
    `${duration(clock.initialSeconds)} + ${duration(clock.incrementSeconds)}, up to ${duration(clock.maxSeconds)}`,
    rated ? 'rated' : 'unrated',
    watched ? 'public' : 'private',
    ...(vacation ? [] : ['no vacation']),
    ...(weekendPause ? ['weekends off'] : []),
    ...(takeBacks ? [] : ['no take-backs']),
  ].join(' · ');
}
