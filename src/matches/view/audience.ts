import type { Host } from '../../accounts/account.shapes.js';
import type { Match } from '../../platform/database/prisma.js';

/** Prisma's `include` for a row that refers to a match, with what `maySee` needs. */
export const WITH_AUDIENCE = { match: { select: { public: true, firstId: true, secondId: true } } } as const;

/** Anyone may see a public match, and only its Hosts a private one. */
export function maySee(
  match: Pick<Match, 'public' | 'firstId' | 'secondId'>,
  viewerId: Host['id'] | undefined,
): boolean {
  return match.public || viewerId === match.firstId || viewerId === match.secondId;
}
