import { z } from 'zod';
import { Action } from '../../matches/api/action.shapes.js';
import { Seat } from '../../matches/api/table.shapes.js';
import { Id, shape } from '../../platform/api/shapes.js';
import { Points, RunStatus } from '../workshop.shapes.js';

const moment = {
  version: z.int().describe('The version of the match at that moment, for `tableAt`.'),
  turn: z.int().describe('Its turn.'),
};

const WinningChance = shape(
  'WinningChance',
  "Each Host's chance of winning at one moment, if the normal bot played on for both.",
  {
    ...moment,
    first: z.number().describe("The first seat's, from 0 to 1."),
    second: z.number().describe("The second seat's."),
  },
);

const ReviewedMove = shape('ReviewedMove', 'An answer to a prompt.', {
  action: Action,
  text: z.string().describe('In words.'),
});

const CostlyDecision = shape(
  'CostlyDecision',
  "A decision that had a better answer, judged without seeing the opponent's Hand.",
  {
    ...moment,
    seat: Seat.describe('Who decided.'),
    played: ReviewedMove.describe('What they did.'),
    better: ReviewedMove.describe('What would have won more often.'),
    cost: Points.describe('By how much.'),
  },
);
export type CostlyDecision = z.infer<typeof CostlyDecision>;

/** Reviews store this as JSON, so its shape is a stored format. */
const Findings = z.object({
  chances: z.array(WinningChance).describe('At the start of each turn, and at the end. Empty until it is finished.'),
  decisions: z
    .array(CostlyDecision)
    .describe('Up to three for each Host, the costliest first. Empty until it is finished.'),
});
export type Findings = z.infer<typeof Findings>;

export const MatchReview = shape('MatchReview', 'Where a finished match was won and lost.', {
  matchId: Id.describe('The match.'),
  status: RunStatus,
  progress: z.number().describe('From 0 to 1. It starts again if its server stops.'),
  ...Findings.shape,
});
export type MatchReview = z.infer<typeof MatchReview>;
