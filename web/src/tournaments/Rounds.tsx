import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useMe } from '../api/me';
import { Field } from '../ui/forms';
import { Panel } from '../ui/Page';
import type { Pairing, Tournament } from './documents';
import { RuleButton } from './Organising';

const LATEST_CHALLENGES = 30;
const NOTES = { PLAYED: '', BYE: 'Bye', FORFEIT: 'Forfeit', RULED: 'Ruled' };

export function scoreIn({ outcome, winner }: Pairing, hostId: string): string {
  if (outcome === null) return '·';
  if (winner) return winner.id === hostId ? '1' : '0';
  return outcome === 'FORFEIT' ? '0' : '½';
}

/** A knockout as a bracket, a ladder's latest challenges, and otherwise one round at a time. */
export function Rounds({ tournament }: { tournament: Tournament }): ReactNode {
  const { kind, pairings } = tournament;
  const [chosen, choose] = useState<number>();
  if (pairings.length === 0) return null;
  const rounds = [...new Set(pairings.map(({ round }) => round))];
  const list = (shown: Pairing[]): ReactNode => (
    <ul className="pairings">
      {shown.map((pairing) => (
        <PairingBox key={pairing.id} tournament={tournament} pairing={pairing} />
      ))}
    </ul>
  );
  const inRound = (round?: number): ReactNode => list(pairings.filter((pairing) => pairing.round === round));

  if (kind === 'LADDER')
    return <Panel title="Latest challenges">{list(pairings.slice(-LATEST_CHALLENGES).reverse())}</Panel>;
  if (kind === 'KNOCKOUT') {
    return (
      <Panel title="Bracket">
        <div className="bracket scroll-x" role="group" aria-label="Rounds" tabIndex={0}>
          {rounds.map((round) => (
            <div key={round}>
              <h3>{round === tournament.rounds ? 'Final' : `Round ${round}`}</h3>
              {inRound(round)}
            </div>
          ))}
        </div>
      </Panel>
    );
  }
  const round = chosen ?? pairings.find(({ outcome }) => outcome === null)?.round ?? rounds.at(-1);
  return (
    <Panel title="Pairings">
      <Field label="Round">
        <select value={round} onChange={({ target }) => choose(Number(target.value))}>
          {rounds.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      </Field>
      {inRound(round)}
    </Panel>
  );
}

function PairingBox({ tournament, pairing }: { tournament: Tournament; pairing: Pairing }): ReactNode {
  const viewerId = useMe()?.host.id;
  const { hosts, matchId, outcome, winner } = pairing;
  const isOwn = hosts.some(({ id }) => id === viewerId);
  return (
    <li aria-current={isOwn}>
      {hosts.map(({ id, username }) => (
        <div key={id} className={winner?.id === id ? 'row spread won' : 'row spread'}>
          <span>{username}</span> <span>{scoreIn(pairing, id)}</span>
        </div>
      ))}
      <div className="row spread">
        <small>
          {outcome ? NOTES[outcome] : tournament.status !== 'RUNNING' ? 'Unplayed' : matchId ? 'Playing' : 'Waiting'}
        </small>
        {matchId && (isOwn || tournament.terms.public) && (
          <Link href={`/matches/${matchId}`}>{isOwn ? 'Your match' : 'Watch'}</Link>
        )}
        {tournament.youOrganise && pairing.rulable && <RuleButton tournament={tournament} pairing={pairing} />}
      </div>
    </li>
  );
}
