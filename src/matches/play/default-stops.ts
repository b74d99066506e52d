import type { Queryable } from '../../platform/database/database.js';
import { DEFAULT_STOPS, type Stop } from './orders.js';

/** The stops that each of these Hosts starts a match with, as a look-up by account id. */
export async function readDefaultStops(accountIds: string[], db: Queryable): Promise<(accountId: string) => Stop[]> {
  const chosen = await db.prisma.defaultStops.findMany({ where: { accountId: { in: accountIds } } });
  return (accountId) => (chosen.find((own) => own.accountId === accountId)?.stops ?? DEFAULT_STOPS) as Stop[];
}
