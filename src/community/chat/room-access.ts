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
  /** Those who get its unread marks and notices. Spectators come and go, and get neither. */
  readonly memberIds: () => Promise<string[]>;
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

async function matchAccess({ kind, id }: RoomName, host: Host, { prisma }: Queryable): Promise<RoomAccess | null> {
  const match = await prisma.match.findUnique({
    where: { id },
    select: { public: true, status: true, first: { select: HOST_FIELDS }, second: { select: HOST_FIELDS } },
  });
  if (match === null) return null;
  const { first, second } = match;
  const opponent = host.id === first.id ? second : host.id === second.id ? first : undefined;
  if (kind === 'MATCH') {
    if (!opponent) return null;
    const memberIds = (): Promise<string[]> => Promise.resolve([first.id, second.id]);
    return { name: `Match against ${opponent.username}`, isOrganiser: false, opponent, memberIds };
  }
  if (!match.public || (opponent && match.status === 'ACTIVE')) return null;
  const name = `${first.username} against ${second.username}`;
  return { name, isOrganiser: false, memberIds: () => Promise.resolve([]) };
}

async function tournamentAccess({ id }: RoomName, host: Host, db: Queryable): Promise<RoomAccess | null> {
  const { entrant, tournament } = db.prisma;
  const row = await tournament.findUnique({ where: { id } });
  if (row === null) return null;
  const organiserIds = await organiserIdsOf(row, db);
  const isOrganiser = organiserIds.includes(host.id);
  const where = { tournamentId: id, status: 'PLAYING' };
  if (!isOrganiser && (await entrant.count({ where: { ...where, accountId: host.id } })) === 0) return null;
  const memberIds = async (): Promise<string[]> => {
    const entrants = await entrant.findMany({ where, select: { accountId: true } });
    return [...organiserIds, ...entrants.map(({ accountId }) => accountId)];
  };
  return { name: row.name, isOrganiser, memberIds };
}

async function clubAccess({ id: clubId }: RoomName, host: Host, { prisma }: Queryable): Promise<RoomAccess | null> {
  const where = { clubId, ...BELONGING };
  const member = await prisma.clubMember.findFirst({
    where: { ...where, accountId: host.id },
    select: { role: true, club: { select: { name: true } } },
  });
  if (member === null) return null;
  const memberIds = async (): Promise<string[]> =>
    (await prisma.clubMember.findMany({ where, select: { accountId: true } })).map(({ accountId }) => accountId);
  return { name: member.club.name, isOrganiser: member.role === 'ORGANISER', memberIds };
}
