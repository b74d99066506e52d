import type { Host } from '../../accounts/account.shapes.js';
import type { Queryable } from '../../platform/database/database.js';
import type { Club as ClubRow } from '../../platform/database/prisma.js';
import { ApiError, notFound } from '../../platform/errors.js';
import type { ClubRole } from './club.shapes.js';

/** A filter for the rows of those who are members now. */
export const BELONGING = { role: { not: 'REMOVED' } } as const;

const LOCK = { name: 'lock-club', text: 'SELECT FROM clubs WHERE id = $1 FOR NO KEY UPDATE' };

/** Every change to a club or its members holds this lock, which is taken after that of an account. */
export async function lockClub(id: string, tx: Queryable): Promise<ClubRow | null> {
  await tx.query(LOCK, [id]);
  return tx.prisma.club.findUnique({ where: { id, closedAt: null } });
}

export async function roleIn(
  clubId: string,
  { id: accountId }: Pick<Host, 'id'>,
  db: Queryable,
): Promise<ClubRole | null> {
  const member = await db.prisma.clubMember.findUnique({ where: { clubId_accountId: { clubId, accountId } } });
  return (member?.role ?? null) as ClubRole | null;
}

export function belongs(role: ClubRole | null): boolean {
  return role !== null && role !== 'REMOVED';
}

export async function requireClubOrganiser(clubId: string, host: Host, db: Queryable): Promise<void> {
  if ((await roleIn(clubId, host, db)) === 'ORGANISER') return;
  if ((await db.prisma.club.count({ where: { id: clubId, closedAt: null } })) === 0) throw notFound('club');
  throw new ApiError('FORBIDDEN', "Only the club's organisers can do that.");
}
