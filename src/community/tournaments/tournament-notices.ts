import { Injectable } from '@nestjs/common';
import type { Host } from '../../accounts/account.shapes.js';
import { HOST_FIELDS } from '../../accounts/hosts.service.js';
import type { ClubNews } from '../../notifications/notices/notice.js';
import { NoticesService } from '../../notifications/notices/notices.service.js';
import type { Queryable } from '../../platform/database/database.js';
import { resultsIn } from './pairing-statements.js';
import type { Decision } from './rules/decide.js';
import { standingsOf } from './rules/standings.js';
import { TournamentStore, type TournamentRow } from './tournament-store.js';

/** Queues a tournament's notices in the transaction of what they tell, so each is sent for exactly one event. */
@Injectable()
export class TournamentNotices {
  constructor(
    private readonly store: TournamentStore,
    private readonly notices: NoticesService,
  ) {}

  async accepted({ id, name }: TournamentRow, hostId: string, tx: Queryable): Promise<void> {
    const hosts = await hostsWithIds([hostId], tx);
    await this.notices.queue(
      hosts.map((host) => ({ kind: 'ENTRY_ACCEPTED', host, tournament: { id, name } })),
      tx,
    );
  }

  async decided(
    tournament: TournamentRow,
    { round, hostIds }: { round: number; hostIds: string[] },
    { outcome, winnerId }: Decision,
    tx: Queryable,
  ): Promise<void> {
    if (outcome === 'BYE') return;
    await this.tellClub(tournament, tx, async () => {
      const hosts = await hostsWithIds(hostIds, tx);
      const winner = hosts.find(({ id }) => id === winnerId) ?? null;
      return { kind: 'CLUB_RESULT', pairing: { round, hosts, outcome, winner } };
    });
  }

  finished(tournament: TournamentRow, tx: Queryable): Promise<void> {
    return this.tellClub(tournament, tx, async () => {
      const { id: tournamentId, kind } = tournament;
      const pairings = await resultsIn(tournamentId, tx);
      const places = standingsOf(kind, await this.store.seededIn(tournamentId, tx), pairings);
      const hosts = await hostsWithIds(
        places.map(({ id }) => id),
        tx,
      );
      const standings = hosts.map((host, place) => ({ rank: place + 1, host, points: places[place]?.points ?? 0 }));
      return { kind: 'CLUB_TOURNAMENT_OVER', standings };
    });
  }

  /** `read` is called only if the club has a webhook. */
  private async tellClub(
    { id, name, clubId }: TournamentRow,
    tx: Queryable,
    read: () => Promise<ClubNews>,
  ): Promise<void> {
    if (clubId === null) return;
    const organisers = await tx.prisma.clubMember.findMany({
      where: { clubId, role: 'ORGANISER', account: { webhooks: { some: { clubId, switchedOffAt: null } } } },
      select: { account: { select: HOST_FIELDS }, club: { select: { id: true, name: true } } },
    });
    if (organisers.length === 0) return;
    const news = await read();
    await this.notices.queue(
      organisers.map(({ account: host, club }) => ({ ...news, host, club, tournament: { id, name } })),
      tx,
    );
  }
}

/** In the order of `ids`. */
async function hostsWithIds(ids: string[], tx: Queryable): Promise<Host[]> {
  const hosts = await tx.prisma.account.findMany({ where: { id: { in: ids } }, select: HOST_FIELDS });
  const byId = new Map(hosts.map((host) => [host.id, host]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}
