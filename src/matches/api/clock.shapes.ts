import { IANAZone } from 'luxon';
import { z } from 'zod';
import { Count, Id, inputShape, shape } from '../../platform/api/shapes.js';
import { DAY, SECOND } from '../../platform/time/durations.js';

export const MAX_DAYS_GIVEN = 28;
export const MAX_SECONDS_GIVEN = (MAX_DAYS_GIVEN * DAY) / SECOND;

const autoVacation = z.boolean().describe('Whether a vacation starts by itself, an hour before a loss on time.');

export const ClockSettings = shape('ClockSettings', "What applies to all of a Host's clocks.", {
  timeZone: z.string().nullable().describe('Where their weekends are, in matches that start from now. Null is UTC.'),
  autoVacation,
});
export type ClockSettings = z.infer<typeof ClockSettings>;

export const ClockSettingsInput = inputShape('ClockSettingsInput', 'A field left out stays as it is.', {
  timeZone: z
    .string()
    .trim()
    .max(64)
    .refine((zone) => IANAZone.isValidZone(zone), 'Name a time zone such as Europe/Paris')
    .nullish()
    .describe('An IANA name, such as Europe/Paris.'),
  autoVacation: autoVacation.nullish(),
});
export type ClockSettingsInput = z.infer<typeof ClockSettingsInput>;

export const GiveTimeInput = inputShape('GiveTimeInput', "Time for the opponent's bank.", {
  matchId: Id.describe('The match.'),
  seconds: z.int().min(1).max(MAX_SECONDS_GIVEN).describe(`At most ${MAX_DAYS_GIVEN} days in a whole match.`),
  givenBefore: Count.nullish().describe("The `secondsGiven` of the opponent's clock. With it, a retry gives nothing."),
});
export type GiveTimeInput = z.infer<typeof GiveTimeInput>;
