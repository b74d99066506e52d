import { z } from 'zod';
import { DateTime, shape } from '../../platform/api/shapes.js';
import { DAYS_PER_YEAR } from '../clocks/vacation-allowance.js';

export const VACATION_DESCRIPTION = `${DAYS_PER_YEAR} days a calendar year (UTC) in which a Host's clocks stand still.`;

export const Vacation = shape('Vacation', VACATION_DESCRIPTION, {
  until: DateTime.nullable().describe('When the present vacation ends at the latest; null if there is none.'),
  daysLeft: z
    .number()
    .describe('What is left of this year, if any present vacation ended now. A use costs at least a day.'),
});
export type Vacation = z.infer<typeof Vacation>;

export const VacationDays = z
  .int()
  .min(1)
  .max(2 * DAYS_PER_YEAR)
  .nullish()
  .describe('After how many days it ends by itself. Without it, it lasts until it is used up.');
