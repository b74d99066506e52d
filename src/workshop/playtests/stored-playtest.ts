import type { Host } from '../../accounts/account.shapes.js';
import type { Playtest as PlaytestRow } from '../../platform/database/prisma.js';
import { readFrozenDeck } from '../frozen-decks.js';
import type { PlaytestDeck } from '../workshop.shapes.js';
import type { Plan } from './plan.js';
import type { Playtest } from './playtest.shapes.js';
import type { PlaytestReport } from './report.shapes.js';

/* Reads the JSON of a playtest's row. Each default here is for a field that release 1.0.0 did not store. */

export type FrozenPlan = Pick<Plan, 'decks' | 'systemPoints' | 'firstSeatHandicap'>;

export function planOf({
  frozen,
  matches,
  seed,
  pilots,
}: Pick<PlaytestRow, 'frozen' | 'matches' | 'seed' | 'pilots'>): Plan {
  const { decks, ...conditions } = frozen as unknown as FrozenPlan;
  return { ...conditions, decks: decks.map(readFrozenDeck), matches, seed, pilots: pilots as Plan['pilots'] };
}

export function toPlaytest(row: Omit<PlaytestRow, 'frozen' | 'samples'> & { author: Host }): Playtest {
  const decks = (row.decks as PlaytestDeck[]).map((deck) => ({
    ...withDefaults(deck, { starterId: null }),
    entries: deck.entries.map((entry) => withDefaults(entry, { draft: false })),
  }));
  const pilots = decks.map((_, place) => row.pilots[place] ?? 'NORMAL') as Playtest['pilots'];
  return { ...row, decks, pilots, report: row.report === null ? null : readReport(row.report as PlaytestReport) };
}

function readReport(report: PlaytestReport): PlaytestReport {
  const figures = { draft: false, worth: null, handOvers: null, timesPlayed: null, playedWhenDrawn: null, samples: [] };
  return {
    ...withDefaults(report, { handOvers: null, samples: [] }),
    decks: report.decks.map((deck) => withDefaults(deck, { cards: [] })),
    cards: report.cards.map((card) => withDefaults(card, figures)),
  };
}

function withDefaults<T>(stored: T, defaults: NoInfer<Partial<T>>): T {
  return { ...defaults, ...stored };
}
