import type { Seat } from '../../engine/index.js';
import { groupBy } from '../../platform/collections.js';
import type { Queryable } from '../../platform/database/database.js';
import { after, SECOND } from '../../platform/time/durations.js';
import { deadlineOf, reminderOf } from '../clocks/clock.js';
import type { DrawEvent, MatchRow } from '../match-row.js';

export interface HandOver {
  /** Who was asked. */
  readonly seat: Seat;
  readonly version: number;
  readonly deadline: Date;
}

/** What has happened in a match since the last sweep. It holds nothing that either Host may not know. */
export interface OutboxEvent {
  readonly match: Pick<MatchRow, 'id' | 'hosts' | 'version' | 'terms' | 'result' | 'finishedAt'> & {
    readonly deadline: Date | null;
  };
  readonly started: boolean;
  /** Oldest first. The first prompt of a match counts as one. */
  readonly handOvers: HandOver[];
  /** Oldest first. None once the match is over. */
  readonly drawEvents: readonly DrawEvent[];
  readonly runningLow: Seat | null;
  readonly finished: boolean;
}

const READ_HAND_OVERS = {
  name: 'read-hand-overs',
  text: `
    SELECT s.id, a.* FROM unnest($1::uuid[], $2::int[]) AS s(id, swept), LATERAL (
      SELECT handed_to AS seat, sequence AS version, deadline FROM actions
      WHERE match_id = s.id AND sequence > s.swept AND deadline IS NOT NULL ORDER BY sequence
    ) a`,
};

/** The hand-overs of each match that have not been swept, by match id. One to the bot has no deadline, and is left out. */
export async function readHandOvers(rows: MatchRow[], tx: Queryable): Promise<Map<string, HandOver[]>> {
  const values = [rows.map((row) => row.id), rows.map((row) => row.sweptVersion)];
  return groupBy(await tx.query<HandOver & { id: string }>(READ_HAND_OVERS, values), ({ id }) => id);
}

export function outboxEventOf(row: MatchRow, handOvers: HandOver[], now: Date): OutboxEvent {
  const { id, hosts, version, terms, result, finishedAt } = row;
  const started = row.sweptVersion < 0;
  const reminder = reminderOf(row);
  return {
    match: { id, hosts, version, terms, result, finishedAt, deadline: deadlineOf(row) },
    started,
    handOvers: started ? [firstPrompt(row, handOvers), ...handOvers] : handOvers,
    drawEvents: (result === null ? row.drawEvents : null) ?? [],
    runningLow: reminder && reminder <= now ? row.awaiting : null,
    finished: result !== null && row.sweptVersion < version,
  };
}

export function hasContent({ started, handOvers, drawEvents, runningLow, finished }: OutboxEvent): boolean {
  return started || handOvers.length > 0 || drawEvents.length > 0 || runningLow !== null || finished;
}

/** No action led to the first prompt, so the log has no deadline for it. The row has, unless play has moved on. */
function firstPrompt(row: MatchRow, handOvers: HandOver[]): HandOver {
  const current = handOvers.length === 0 ? deadlineOf(row) : null;
  return {
    seat: 'FIRST',
    version: 0,
    deadline: current ?? after(row.startedAt, row.terms.clock.initialSeconds * SECOND),
  };
}
