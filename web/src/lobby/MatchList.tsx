import './lobby.css';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { graphql, type ResultOf, type Schema } from '../api/graphql';
import { ENDINGS, verdict } from '../match/words';
import { Pager, type Paging } from '../ui/paging';
import { Empty } from '../ui/states';
import { duration, moment, useNow } from '../ui/time';

export const MatchPageView = graphql(`
  fragment MatchPageView on MatchConnection {
    nodes {
      id
      you
      awaiting
      drawOffer
      turn
      deck {
        name
      }
      sides {
        seat
        systemPoints
      }
      prompt {
        kind
      }
      deadline
      finishedAt
      hosts {
        username
      }
      result {
        winner
        reason
      }
      terms {
        rated
        draft
        botLevel
        tournament {
          name
          round
        }
      }
    }
    pageInfo {
      endCursor
      hasNextPage
    }
  }
`);

type Matches = ResultOf<typeof MatchPageView>;

const AWAITS: Record<Schema<'PromptKind'>, string> = {
  DRAW: 'Start of a turn',
  UPLOAD: 'Upload',
  ATTACK: 'Attack',
  BLOCK: 'Block an attack',
  DAMAGE: 'An attack is about to land',
  END: 'End of a turn',
  RESPOND: 'Respond to an Input',
  FREE_MEMORY: 'Free Memory',
  CHOOSE: 'Make a choice',
};

const SHORT_OF_TIME = 12 * 3600;

interface Props {
  matches: Matches;
  paging: Paging;
  empty: string;
  /** Whether the list is the viewer's own. In any other, both Hosts are named, even if the viewer is one. */
  own?: boolean;
}

export function MatchList({ matches, paging, empty, own }: Props): ReactNode {
  const now = useNow();
  return (
    <>
      {matches.nodes.length === 0 ? (
        <Empty>{empty}</Empty>
      ) : (
        <ul className="entries">
          {matches.nodes.map(
            (match) => match && <Entry key={match.id} match={own ? match : { ...match, you: null }} now={now} />,
          )}
        </ul>
      )}
      <Pager paging={paging} pageInfo={matches.pageInfo} />
    </>
  );
}

function Entry({ match, now }: { match: NonNullable<Matches['nodes'][number]>; now: number }): ReactNode {
  const { you, result, deadline, finishedAt } = match;
  const [FIRST = '', SECOND = ''] = match.hosts.map(({ username }) => username);
  const names = { FIRST, SECOND };
  const left = deadline ? (Date.parse(deadline) - now) / 1000 : 0;
  const urgency = match.awaiting !== you ? '' : left < SHORT_OF_TIME ? 'warn' : 'good';
  const score = (you === 'SECOND' ? match.sides.toReversed() : match.sides).map(({ systemPoints }) => systemPoints);
  return (
    <li>
      <Link href={`/matches/${match.id}`}>
        <strong>{you ? `v ${you === 'FIRST' ? SECOND : FIRST}` : `${FIRST} v ${SECOND}`}</strong>
        {result ? (
          <span className={you && result.winner === you ? 'badge good' : 'badge'}>
            {verdict(result, you, (seat) => names[seat])}
          </span>
        ) : (
          <span className={`badge ${urgency}`}>{deadline ? `${duration(left)} left` : 'Thinking'}</span>
        )}
        <small>
          {you && match.drawOffer && <b>{match.drawOffer === you ? 'You offer a draw' : 'Offers you a draw'} · </b>}
          {you && match.awaiting === you && match.prompt && <b>{AWAITS[match.prompt.kind]} · </b>}
          {result && finishedAt ? `${ENDINGS[result.reason]} · ${moment(finishedAt)}` : `Turn ${match.turn}`}
          {` · ${score.join('–')}\u00a0SP`}
          {you && match.deck && ` · ${match.deck.name}`}
          {match.terms.tournament && ` · ${match.terms.tournament.name}, round ${match.terms.tournament.round}`}
          {match.terms.rated && ' · rated'}
          {match.terms.botLevel && ` · ${match.terms.botLevel.toLowerCase()}`}
          {match.terms.draft && ' · draft cards'}
        </small>
      </Link>
    </li>
  );
}
