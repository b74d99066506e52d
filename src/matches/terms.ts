import { z } from 'zod';
import { FormatCode } from '../catalogue/formats/format.shapes.js';
import { enumShape, Id, inputShape, shape } from '../platform/api/shapes.js';
import { DAY, SECOND } from '../platform/time/durations.js';

const DAY_SECONDS = DAY / SECOND;
const MAX_SECONDS = 28 * DAY_SECONDS;

const clockFields = {
  initialSeconds: z.int().min(2).max(MAX_SECONDS).describe('What each bank starts with: 2 seconds to 28 days.'),
  incrementSeconds: z.int().min(0).max(MAX_SECONDS).describe('What a bank gains when its Host hands over.'),
  maxSeconds: z.int().min(2).max(MAX_SECONDS).describe('What a bank never exceeds: 2 seconds to 28 days.'),
};

export const Clock = shape('Clock', 'Each Host has a bank of time, which runs while they are asked.', clockFields);
export type Clock = z.infer<typeof Clock>;

export const ClockInput = inputShape(
  'ClockInput',
  'A bank of time for each Host. For "N days a move", give N days as all three.',
  clockFields,
).refine((clock) => clock.initialSeconds <= clock.maxSeconds, 'A bank cannot start with more time than its cap');

export const DEFAULT_CLOCK: Clock = {
  initialSeconds: 3 * DAY_SECONDS,
  incrementSeconds: DAY_SECONDS,
  maxSeconds: 7 * DAY_SECONDS,
};

export const BotLevel = enumShape('BotLevel', 'How well the bot plays.', {
  EASY: 'For a first match.',
  NORMAL: 'It looks two turns ahead, and answers at once.',
  HARD: 'It searches over the cards that it might face. Its moves come a moment later, as those of a person do.',
});
export type BotLevel = z.infer<typeof BotLevel>;

const TournamentLabel = shape('TournamentLabel', 'The tournament that a match is part of.', {
  id: Id,
  name: z.string().describe('What its organiser called it.'),
  round: z.int().describe('From 1. On a ladder, each challenge is a round.'),
});

/** Challenges and matches store this as JSON, so its shape is a stored format. */
export const Terms = shape('Terms', 'What a match is played under.', {
  format: FormatCode,
  clock: Clock,
  rated: z.boolean().describe("Whether the result changes the Hosts' ratings."),
  public: z.boolean().describe('Whether anyone may watch. Spectators see no Hand.'),
  vacation: z.boolean().describe('Whether vacation pauses the clock. It never does where the cap is under a day.'),
  takeBacks: z.boolean().optional().describe('True if a Host may take an action back while they have learnt nothing.'),
  weekendPause: z
    .boolean()
    .optional()
    .describe("True if a Host's clock stands still on their Saturday and Sunday. Never where the cap is under a day."),
  draft: z
    .boolean()
    .optional()
    .describe("True if editors play it with the draft's cards, unrated and private. No other match has this field."),
  tournament: TournamentLabel.optional().describe('Only in a match of a tournament, which a no-show loses.'),
  botLevel: BotLevel.optional().describe('Only where a challenge to the bot named a level. Otherwise it plays NORMAL.'),
});
export type Terms = z.infer<typeof Terms>;

/** Vacation and weekends are for correspondence play: they would freeze a live match in front of the opponent. */
export function suitsVacation(clock: Clock): boolean {
  return clock.maxSeconds >= DAY_SECONDS;
}
