import { opponentOf, SEATS, type Seat } from '../../engine/index.js';
import type { OutboxEvent } from '../../matches/outbox/outbox-sweeper.js';
import type { MatchNotice } from './notice.js';

/** The notices that an outbox event gives rise to, in the order in which things happened. */
export function noticesOf({ match, started, handOvers, drawEvents, runningLow, finished }: OutboxEvent): MatchNotice[] {
  const { id, hosts } = match;
  const notice = (
    kind: MatchNotice['kind'],
    you: Seat,
    version: number,
    deadline: Date | null = null,
  ): MatchNotice => ({
    kind,
    host: hosts[you],
    opponent: hosts[opponentOf(you)],
    match: {
      id,
      version,
      you,
      deadline: deadline?.toISOString() ?? null,
      result: kind === 'MATCH_OVER' ? match.result : null,
    },
  });
  return [
    ...(started ? SEATS.map((seat) => notice('MATCH_STARTED', seat, 0)) : []),
    ...handOvers.map(({ seat, version, deadline }) => notice('YOUR_MOVE', seat, version, deadline)),
    ...drawEvents.map(({ kind, by, version }) => notice(kind, opponentOf(by), version)),
    ...(runningLow ? [notice('TIME_RUNNING_LOW', runningLow, match.version, match.deadline)] : []),
    ...(finished ? SEATS.map((seat) => notice('MATCH_OVER', seat, match.version)) : []),
  ];
}
