import './tournaments.css';
import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { Link, useParams } from 'wouter';
import { useFeed } from '../api/awaited';
import { codeOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { useMe } from '../api/me';
import { useRefresh } from '../api/use-refresh';
import { ChatPanel } from '../chat/Chat';
import { describeTerms } from '../lobby/challenges';
import { CopyButton } from '../ui/CopyButton';
import { HostLink } from '../ui/HostLink';
import { Page, Panel } from '../ui/Page';
import { Loaded } from '../ui/states';
import { moment } from '../ui/time';
import { DECK_LISTS, KINDS, STATUSES, TournamentView, type Tournament } from './documents';
import { Entry } from './Entry';
import { Organising } from './Organising';
import { Rounds } from './Rounds';
import { Standings } from './Standings';

const ReadTournament = graphql(
  `
    query ReadTournament($id: ID!) {
      tournament(id: $id) {
        ...TournamentView
      }
    }
  `,
  [TournamentView],
);

export default function TournamentPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const me = useMe();
  const [result, refresh] = useQuery({ query: ReadTournament, variables: { id } });
  useFeed(refresh);
  useRefresh(refresh, 10);
  const tournament = result.data?.tournament;
  if (!tournament) {
    const missing = (
      <p>
        There is no such tournament. <Link href="/tournaments">See those that there are</Link>.
      </p>
    );
    return (
      <Page title="Tournament">
        {codeOf(result.error) === 'BAD_USER_INPUT' ? missing : <Loaded result={result}>{() => missing}</Loaded>}
      </Page>
    );
  }

  const { name, description, organiser, youOrganise, club, joining, entrants, pausedUntil, rulings } = tournament;
  const isIn = entrants.some(({ host, status }) => host.id === me?.host.id && status === 'PLAYING');
  return (
    <Page title={name} actions={<CopyButton text={`${location.origin}/tournaments/${id}`}>Copy link</CopyButton>}>
      <p>
        <span className="badge good">{progressOf(tournament)}</span> Run by <HostLink host={organiser} />
        {club && (
          <>
            {' '}
            for {joining === 'CLUB' && 'the members of '}
            <Link href={`/clubs/${club.id}`}>{club.name}</Link>
          </>
        )}
        <br />
        <small>{rulesOf(tournament)}</small>
      </p>
      {description && <p className="written">{description}</p>}
      {pausedUntil && <p className="note warn">Play is paused until {moment(pausedUntil)}. Clocks stand still.</p>}
      <Entry tournament={tournament} />
      {youOrganise && <Organising tournament={tournament} />}
      <Standings tournament={tournament} />
      <Rounds tournament={tournament} />
      {(youOrganise || isIn) && <ChatPanel title="Chat" anchor="chat" room={{ kind: 'TOURNAMENT', id }} />}
      {rulings.length > 0 && (
        <Panel title="The organiser’s record">
          <ol className="list">
            {rulings.map(({ at, by, text, hosts, reason }, place) => (
              <li key={place}>
                <small>{`${moment(at)}, ${by.username}:`}</small> {text}{' '}
                <b>{hosts.map(({ username }) => username).join(', ')}</b> {reason && `“${reason}”`}
              </li>
            ))}
          </ol>
        </Panel>
      )}
    </Page>
  );
}

function progressOf({ status, kind, round, rounds }: Tournament): string {
  const hasRounds = status === 'RUNNING' && (kind === 'SWISS' || kind === 'KNOCKOUT');
  return hasRounds ? `Round ${round} of ${rounds}` : STATUSES[status];
}

function rulesOf({ kind, bestOf, terms, lockedDecks, deckLists, release }: Tournament): string {
  return [
    bestOf > 1 ? `${KINDS[kind]}, best of ${bestOf}` : KINDS[kind],
    describeTerms(terms),
    lockedDecks ? 'decks are locked at the start' : 'decks may change between matches',
    `deck lists ${DECK_LISTS[deckLists].toLowerCase()}`,
    ...(release === null ? [] : [`the cards of release ${release}`]),
  ].join(' · ');
}
