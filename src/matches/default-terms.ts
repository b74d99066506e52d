import { STANDARD } from '../catalogue/formats/format.shapes.js';
import { DEFAULT_CLOCK, suitsVacation, type Terms } from './terms.js';

type AskedTerms = { readonly [Term in Exclude<keyof Terms, 'tournament'>]?: Terms[Term] | null };

/** Fills in what a Host left out. */
export function withDefaultTerms(asked: AskedTerms): Terms {
  const clock = asked.clock ?? DEFAULT_CLOCK;
  return {
    format: asked.format ?? STANDARD,
    clock,
    rated: asked.rated ?? false,
    public: asked.public ?? false,
    vacation: (asked.vacation ?? true) && suitsVacation(clock),
    takeBacks: asked.takeBacks ?? true,
    ...(asked.weekendPause && suitsVacation(clock) && { weekendPause: true }),
    ...(asked.draft && { draft: true }),
    ...(asked.botLevel && { botLevel: asked.botLevel }),
  };
}
