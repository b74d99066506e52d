import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Host } from '../accounts/account.shapes.js';
import { HostsService } from '../accounts/hosts.service.js';
import type { Seat } from '../engine/index.js';
import { mapPage, paged, type Page, type PageArgs } from '../platform/api/paging.js';
import { Database, type Statement } from '../platform/database/database.js';
import { MatchStatus, type HeadToHead, type OwnMatchesArgs, type PublicMatchesArgs } from './api/match.shapes.js';
import { deadlineOf } from './clocks/clock.js';
import { selectRows } from './log/columns.js';
import { MatchLog } from './log/match-log.js';
import type { MatchRow } from './match-row.js';
import { MatchesService } from './matches.service.js';
import type { SeenMatch } from './view/seen-match.js';

const LAST_ID = 'ffffffff-ffff-ffff-ffff-ffffffffffff';

/** Newest first. Each condition is read from its index for each status in $1, so a page costs the same however many matches there are. */
function newestWhere(name: string, conditions: string[]): Statement {
  const scans = conditions.map(
    (condition) =>
      `(SELECT * FROM matches WHERE ${condition} AND status = wanted AND id < $2 ORDER BY id DESC LIMIT $3)`,
  );
  const page = `(
    SELECT found.* FROM unnest($1::match_status[]) AS wanted, LATERAL (${scans.join(' UNION ALL ')}) found
    ORDER BY id DESC LIMIT $3
  ) m`;
  return { name, text: `${selectRows(page)} ORDER BY m.id DESC` };
}

const awaits = (seat: Seat): string => `($5::boolean IS NULL OR (awaiting IS NOT DISTINCT FROM '${seat}') = $5)`;

const OWN = newestWhere('own-matches', [
  `first_id = $4 AND ${awaits('FIRST')}`,
  `second_id = $4 AND ${awaits('SECOND')}`,
]);
const OWN_AGAINST = newestWhere('own-matches-against', [
  `first_id = $4 AND second_id = $6 AND ${awaits('FIRST')}`,
  `second_id = $4 AND first_id = $6 AND ${awaits('SECOND')}`,
]);
const PUBLIC = newestWhere('public-matches', ['public']);
const PUBLIC_OF_HOST = newestWhere('public-matches-of-host', ['first_id = $4 AND public', 'second_id = $4 AND public']);

const INBOX = {
  name: 'inbox',
  text: `${selectRows()}
    WHERE m.status = 'ACTIVE' AND (m.first_id = $1 AND m.awaiting = 'FIRST' OR m.second_id = $1 AND m.awaiting = 'SECOND')
      AND (m.deadline, m.id) > ($2, $3)
    ORDER BY m.deadline, m.id LIMIT $4`,
};

const HEAD_TO_HEAD = {
  name: 'head-to-head',
  text: `
    SELECT count(*) FILTER (WHERE winner = own)::int AS won, count(*) FILTER (WHERE winner <> own)::int AS lost,
      count(*) FILTER (WHERE reason = 'DRAW_AGREED')::int AS drawn, count(*) FILTER (WHERE reason IS NULL)::int AS running
    FROM (
      SELECT winner, reason, 'FIRST'::seat AS own FROM matches WHERE first_id = $1 AND second_id = $2
      UNION ALL SELECT winner, reason, 'SECOND' FROM matches WHERE second_id = $1 AND first_id = $2
    ) played`,
};

const BY_DEADLINE = {
  schema: z.tuple([z.int().min(0).max(1e14), z.guid()]),
  of: (row: MatchRow): [number, string] => [deadlineOf(row)?.getTime() ?? 0, row.id],
};

/** Lists of matches. A row is replayed only if its table is asked for. */
@Injectable()
export class MatchListsService {
  constructor(
    private readonly database: Database,
    private readonly log: MatchLog,
    private readonly matches: MatchesService,
    private readonly hosts: HostsService,
  ) {}

  async own(host: Host, args: OwnMatchesArgs): Promise<Page<SeenMatch>> {
    const status = args.status ?? (args.yourMove ? 'ACTIVE' : null);
    if (!args.opponent) return this.newest(OWN, { ...args, status }, host, [host.id, args.yourMove]);
    const opponent = await this.hosts.requireByName(args.opponent);
    return this.newest(OWN_AGAINST, { ...args, status }, host, [host.id, args.yourMove, opponent.id]);
  }

  async headToHead(host: Host, opponentName: string): Promise<HeadToHead> {
    const opponent = await this.hosts.requireByName(opponentName);
    const [totals] = await this.database.query<HeadToHead>(HEAD_TO_HEAD, [host.id, opponent.id]);
    return totals as HeadToHead;
  }

  inboxCount({ id }: Pick<Host, 'id'>): Promise<number> {
    const awaited = [
      { firstId: id, awaiting: 'FIRST' as const },
      { secondId: id, awaiting: 'SECOND' as const },
    ];
    return this.database.prisma.match.count({ where: { status: 'ACTIVE', OR: awaited } });
  }

  async public(viewer: Host | null, args: PublicMatchesArgs): Promise<Page<SeenMatch>> {
    if (!args.host) return this.newest(PUBLIC, args, viewer, []);
    const host = await this.hosts.requireByName(args.host);
    return this.newest(PUBLIC_OF_HOST, args, viewer, [host.id]);
  }

  async inbox(host: Host, args: PageArgs): Promise<Page<SeenMatch>> {
    const page = await paged(args, BY_DEADLINE, (after, take) =>
      this.log.select(INBOX, [host.id, new Date(after?.[0] ?? 0), after?.[1] ?? LAST_ID, take]),
    );
    return mapPage(page, (row) => this.matches.showAmongMany(row, host));
  }

  private async newest(
    statement: Statement,
    args: Pick<OwnMatchesArgs, 'status' | 'first' | 'after'>,
    viewer: Host | null,
    more: unknown[],
  ): Promise<Page<SeenMatch>> {
    const statuses = args.status ? [args.status] : MatchStatus.options;
    const page = await paged(args, { schema: z.guid(), of: (row: MatchRow) => row.id }, (after = LAST_ID, take) =>
      this.log.select(statement, [statuses, after, take, ...more]),
    );
    return mapPage(page, (row) => this.matches.showAmongMany(row, viewer));
  }
}
