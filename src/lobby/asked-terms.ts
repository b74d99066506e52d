import { STANDARD } from '../catalogue/format.shapes.js';
import { DEFAULT_CLOCK, suitsVacation, type Terms } from '../matches/terms.js';
import type { AskedTerms } from './challenge.shapes.js';

/** Fills in what a Host left out. */
export function termsFrom(asked: AskedTerms): Terms {
  const clock = asked.clock ?? DEFAULT_CLOCK;
  return {
    format: asked.format ?? STANDARD,
    clock,
    rated: asked.rated ?? false,
    public: asked.public ?? false,
    vacation: (asked.vacation ?? true) && suitsVacation(clock),
  };
}
