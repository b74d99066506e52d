import type { ReactNode } from 'react';
import { useClient } from 'urql';
import { useLocation } from 'wouter';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { useMe } from '../api/me';
import { DataTable } from '../ui/DataTable';
import { ActionButton } from '../ui/forms';
import { HostLink } from '../ui/HostLink';
import { Panel } from '../ui/Page';
import { Empty } from '../ui/states';
import type { Entrant, Tournament } from './documents';
import { DeckButton } from './EntrantDeck';
import { scoreIn } from './Rounds';

const Challenge = graphql(`
  mutation ChallengeOnLadder($input: EntrantInput!) {
    challengeOnLadder(input: $input) {
      pairings {
        matchId
        hosts {
          id
        }
      }
    }
  }
`);

const TIE_BREAKS = {
  ROUND_ROBIN:
    'Ties go to the points of those beaten, and then to the seed. Each numbered column is the result against that rank.',
  SWISS: 'Ties go to the points of all opponents, then to those of the opponents beaten, and then to the seed.',
  KNOCKOUT: 'A drawn match is played again. After two extra matches, the leader or else the better seed goes on.',
  LADDER: 'Challenge a Host a little above you. If you win, you take their place.',
};
const LEFT = { WITHDRAWN: 'Withdrawn', REMOVED: 'Removed', WAITING: '', PLAYING: '' };

interface Column {
  name: string;
  cell: (entrant: Entrant) => ReactNode;
}

export function Standings({ tournament }: { tournament: Tournament }): ReactNode {
  const { id, kind, status, deckLists, entrants, challengeable } = tournament;
  const me = useMe();
  const own = entrants.find((entrant) => entrant.host.id === me?.host.id && entrant.status === 'PLAYING');
  const hasStarted = status !== 'SIGN_UP';
  const listsAreOpen = (deckLists === 'FROM_START' && hasStarted) || (deckLists === 'AT_END' && status === 'FINISHED');
  const columns = hasStarted ? scoreColumns(tournament) : [];
  if (listsAreOpen) columns.push({ name: 'Deck', cell: ({ host }) => <DeckButton tournamentId={id} host={host} /> });

  return (
    <Panel title={hasStarted ? 'Standings' : 'Entrants'}>
      {entrants.length === 0 ? (
        <Empty>Nobody has joined yet.</Empty>
      ) : (
        <DataTable label="Entrants by rank" columns={['#', 'Host', ...columns.map(({ name }) => name)]}>
          {entrants.map((entrant) => (
            <tr key={entrant.host.id} className="standing" aria-current={entrant === own}>
              <td>{entrant.rank}</td>
              <th scope="row">
                <div className="row">
                  <HostLink host={entrant.host} />
                  {LEFT[entrant.status] && <span className="badge">{LEFT[entrant.status]}</span>}
                  {challengeable.some((host) => host.id === entrant.host.id) && (
                    <ChallengeButton tournamentId={id} host={entrant.host} />
                  )}
                </div>
              </th>
              {columns.map(({ name, cell }) => (
                <td key={name}>{cell(entrant)}</td>
              ))}
            </tr>
          ))}
        </DataTable>
      )}
      {hasStarted && <small>{TIE_BREAKS[kind]}</small>}
    </Panel>
  );
}

function scoreColumns({ kind, entrants, pairings }: Tournament): Column[] {
  const points: Column = { name: 'Points', cell: (entrant) => <b>{entrant.points}</b> };
  const beaten: Column = { name: 'Beaten', cell: ({ beatenPoints }) => beatenPoints };
  if (kind === 'SWISS') return [points, { name: 'Opponents', cell: ({ opponentsPoints }) => opponentsPoints }, beaten];
  if (kind !== 'ROUND_ROBIN') return [points];

  const keyOf = (...hosts: { id: string }[]): string =>
    hosts
      .map(({ id }) => id)
      .sort()
      .join();
  const meetings = new Map(pairings.map((pairing) => [keyOf(...pairing.hosts), pairing]));
  const against = (other: Entrant): Column => ({
    name: String(other.rank),
    cell({ host }) {
      const pairing = meetings.get(keyOf(host, other.host));
      return host === other.host ? '×' : pairing && scoreIn(pairing, host.id);
    },
  });
  return [points, beaten, ...entrants.map(against)];
}

function ChallengeButton({ tournamentId, host }: { tournamentId: string; host: Entrant['host'] }): ReactNode {
  const client = useClient();
  const [, navigate] = useLocation();
  async function challenge(): Promise<void> {
    const { pairings } = dataOf(
      await client.mutation(Challenge, { input: { tournamentId, hostId: host.id } }),
    ).challengeOnLadder;
    const matchId = pairings.findLast(({ hosts }) => hosts.some(({ id }) => id === host.id))?.matchId;
    if (matchId) navigate(`/matches/${matchId}`);
  }
  return (
    <ActionButton className="small" aria-label={`Challenge ${host.username}`} action={challenge}>
      Challenge
    </ActionButton>
  );
}
