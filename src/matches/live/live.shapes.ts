import { z } from 'zod';
import { Count, Id, shape } from '../../platform/api/shapes.js';
import { MatchEventConnection } from '../api/event.shapes.js';
import { MatchWithTable } from '../api/match.shapes.js';

export const FollowMatchQuery = z.object({
  sinceVersion: Count.nullish().describe("The first push's events begin after this version; without it, at the start."),
});
export type FollowMatchQuery = z.infer<typeof FollowMatchQuery>;

export const FollowMatchArgs = FollowMatchQuery.extend({ matchId: Id });
export type FollowMatchArgs = z.infer<typeof FollowMatchArgs>;

export const MatchUpdate = shape('MatchUpdate', 'A match with its table, and what happened since the push before.', {
  ...MatchWithTable.shape,
  events: MatchEventConnection,
});
export type MatchUpdate = z.infer<typeof MatchUpdate>;
