import { graphql, type ResultOf, type Schema } from '../api/graphql';
import { TermsView } from '../lobby/challenges';

export const TournamentView = graphql(
  `
    fragment TournamentView on Tournament {
      id
      name
      description
      kind
      status
      joining
      deckLists
      lockedDecks
      bestOf
      release
      rounds
      round
      pausedUntil
      youOrganise
      organiser {
        id
        username
      }
      club {
        id
        name
      }
      terms {
        ...TermsView
      }
      entrants {
        rank
        points
        opponentsPoints
        beatenPoints
        status
        host {
          id
          username
        }
      }
      pairings {
        id
        round
        matchId
        outcome
        rulable
        hosts {
          id
          username
        }
        winner {
          id
        }
      }
      challengeable {
        id
      }
      applicants {
        id
        username
      }
      rulings {
        at
        by {
          username
        }
        text
        reason
        hosts {
          username
        }
      }
    }
  `,
  [TermsView],
);

export type Tournament = ResultOf<typeof TournamentView>;
export type Entrant = Tournament['entrants'][number];
export type Pairing = Tournament['pairings'][number];

export const KINDS: Record<Schema<'TournamentKind'>, string> = {
  ROUND_ROBIN: 'Round robin',
  SWISS: 'Swiss',
  KNOCKOUT: 'Knockout',
  LADDER: 'Ladder',
};

export const STATUSES: Record<Schema<'TournamentStatus'>, string> = {
  SIGN_UP: 'Taking entrants',
  RUNNING: 'Under way',
  FINISHED: 'Finished',
  CANCELLED: 'Called off',
};

export const DECK_LISTS: Record<Schema<'TournamentDeckLists'>, string> = {
  CLOSED: 'Stay closed',
  FROM_START: 'Open at the start',
  AT_END: 'Open at the end',
};
