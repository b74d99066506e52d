import type { Host } from '../../accounts/account.shapes.js';
import { HOST_FIELDS } from '../../accounts/hosts.service.js';
import type { Queryable } from '../../platform/database/database.js';
import { ApiError } from '../../platform/errors.js';
import { BELONGING } from '../clubs/club-store.js';
import { organiserIdsOf } from '../tournaments/tournament-store.js';
import type { RoomName } from './chat.shapes.js';

/** A Host's place in a room that they may read. */
export interface RoomAccess {
  readonly name: string;
  readonly isOrganiser: boolean;
  /** Only in the room of a match's two Hosts. */
  readonly opponent?: Host;
}

/** Null if there is no such room, or the Host is not in it. Nothing is cached, so leaving holds at once. */
export function accessTo(room: RoomName, host: Host, db: Queryable): Promise<RoomAccess | null> {
  switch (room.kind) {
    case 'MATCH':
    case 'SPECTATORS':
      return matchAccess(room, host, db);
    case 'TOURNAMENT':
      return tournamentAccess(room, host, db);
    case 'CLUB':
    case 'ANNOUNCEMENTS':
      return clubAccess(room, host, db);
  }
}

export async function requireAccess(room: RoomName, host: Host, db: Queryable): Promise<RoomAccess> {
  const access = await accessTo(room, host, db);
  if (access === null) throw new ApiError('NOT_FOUND', 'There is no such room, or you are not in it.');
  return access;
}

/** Those who get a room's unread marks and notices. Spectators come and go, and get neither. */
export async function memberIdsOf({ kind, id }: RoomName, db: Queryable): Promise<string[]> {
  const { match, tournament, entrant, clubMember } = db.prisma;
  const select = { accountId: true };
  switch (kind) {
    case 'SPECTATORS':
      return [];
    case 'MATCH':
      return Object.values(await match.findUniqueOrThrow({ where: { id }, select: { firstId: true, secondId: true } }));
    case 'TOURNAMENT': {
      const organiserIds = await organiserIdsOf(await tournament.findUniqueOrThrow({ where: { id } }), db);
      const entrants = await entrant.findMany({ where: { tournamentId: id, status: 'PLAYING' }, select });
      return [...organiserIds, ...entrants.map(({ accountId }) => accountId)];
    }
    case 'CLUB':
    case 'ANNOUNCEMENTS':
      return (await clubMember.findMany({ where: { clubId: id, ...BELONGING }, select })).map(
        ({ accountId }) => accountId,
      );
  }
}

export function matchRoomName(opponent: Host): string {
  return `Match against ${opponent.username}`;
}

async function matchAccess({ kind, id }: RoomName, host: Host, { prisma }: Queryable): Promise<RoomAccess | null> {
  const match = await prisma.match.findUnique({
    where: { id },
    select: { public: true, status: true, first: { select: HOST_FIELDS }, second: { select: HOST_FIELDS } },
  });
  if (match === null) return null;
  const { first, second } = match;
  const opponent = host.id === first.id ? second : host.id === second.id ? first : undefined;
  if (kind === 'MATCH') return opponent ? { name: matchRoomName(opponent), isOrganiser: false, opponent } : null;
  if (!match.public || (opponent && match.status === 'ACTIVE')) return null;
  return { name: `${first.username} against ${second.username}`, isOrganiser: false };
}

async function tournamentAccess({ id }: RoomName, host: Host, db: Queryable): Promise<RoomAccess | null> {
  const { entrant, tournament } = db.prisma;
  const row = await tournament.findUnique({ where: { id } });
  if (row === null) return null;
  const isOrganiser = (await organiserIdsOf(row, db)).includes(host.id);
  const where = { tournamentId: id, accountId: host.id, status: 'PLAYING' };
  return isOrganiser || (await entrant.count({ where })) > 0 ? { name: row.name, isOrganiser } : null;
}

async function clubAccess({ id: clubId }: RoomName, host: Host, { prisma }: Queryable): Promise<RoomAccess | null> {
  const member = await prisma.clubMember.findFirst({
    where: { clubId, accountId: host.id, ...BELONGING },
    select: { role: true, club: { select: { name: true } } },
  });
  return member && { name: member.club.name, isOrganiser: member.role === 'ORGANISER' };
}
