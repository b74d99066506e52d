// Measures the balance of the cards that come with the server, with the normal bot as every pilot.
// Usage: npm run bench:balance [-- PART...], where a part is starters, seats, core-search or search. All take 20 minutes.
import { coreCards, starterDecks } from '../scripts/support/core-set.js';
import { required } from '../scripts/support/required.js';
import { secondSetCards, secondSetDecks } from '../scripts/support/second-set.js';
import type { Card } from '../src/engine/index.js';
import { DEFAULT_SEARCH_SECONDS } from '../src/workshop/deck-search/deck-search.shapes.js';
import { searchDecks } from '../src/workshop/deck-search/search-decks.js';
import type { NamedDeck } from '../src/workshop/frozen-decks.js';
import type { Plan } from '../src/workshop/playtests/plan.js';
import type { PlaytestReport } from '../src/workshop/playtests/report.shapes.js';
import { simulate } from '../src/workshop/playtests/simulation.js';
import { WorkshopThreads } from '../src/workshop/runs/workshop-threads.js';
import { winRate } from '../src/workshop/win-rate.js';
import type { WinRate } from '../src/workshop/workshop.shapes.js';
import { formatWinRate } from './support/report.js';
import { sum } from './support/statistics.js';

const ALL_CARDS = [...coreCards, ...secondSetCards];
const ALL_STARTERS = [...starterDecks, ...secondSetDecks];

/** The strongest core deck that was known before there was a search. */
const BURN = deckOf('Burn', [
  ...['scanner', 'tripwire', 'backup-daemon', 'load-balancer', 'botnet', 'logic-bomb', 'ping', 'fork-bomb'].map(
    (code) => ({ code, count: 3 }),
  ),
  ...['hotfix', 'cryptominer', 'apt'].map((code) => ({ code, count: 2 })),
]);

const threads = new WorkshopThreads();

function deckOf(name: string, entries: { code: string; count: number }[]): NamedDeck {
  const cardOf = (code: string): Card =>
    required(
      ALL_CARDS.find((card) => card.code === code),
      `the card ${code}`,
    );
  return { name, deck: entries.map(({ code, count }) => ({ card: cardOf(code), count })) };
}

async function playtest(plan: Pick<Plan, 'decks' | 'matches' | 'firstSeatHandicap'>): Promise<PlaytestReport> {
  return (await simulate({ systemPoints: 10, seed: 'balance', weighs: false, ...plan }, threads.workers())).report;
}

function isWithin({ rate }: WinRate, low: number, high: number): boolean {
  return rate !== null && rate >= low && rate <= high;
}

async function search(pool: Card[], field: NamedDeck[]): Promise<NamedDeck[]> {
  const terms = {
    systemPoints: 10,
    deckSize: 30,
    seconds: DEFAULT_SEARCH_SECONDS,
    seed: process.env.SEED ?? 'balance',
  };
  const { decks, played } = await searchDecks({ ...terms, pool, limits: pool.map(() => 3), field }, threads.workers());
  console.log(`A search of ${pool.length} cards played ${played} matches in ${terms.seconds} s, and found:`);
  for (const { name, entries } of decks)
    console.log(`  ${name}: ${entries.map((entry) => `${entry.count} ${entry.name}`).join(', ')}`);
  return decks.map(({ name, entries }) => deckOf(name, entries));
}

async function againstCoreStarters(deck: NamedDeck): Promise<WinRate> {
  const reports = await Promise.all(starterDecks.map((starter) => playtest({ decks: [deck, starter], matches: 500 })));
  const rate = winRate(
    sum(reports.map(({ decks }) => decks[0]?.winRate.wins ?? 0)),
    sum(reports.map(({ matches }) => matches)),
  );
  console.log(`${deck.name} against the core starters: ${formatWinRate(rate)}`);
  return rate;
}

/** Each says whether its targets are met. */
const PARTS: Record<string, () => Promise<boolean>> = {
  async starters() {
    const { decks, handOvers, firstSeat, turns } = await playtest({ decks: ALL_STARTERS, matches: 8400 });
    console.log('The starter decks, of which each should win 45% to 55%:');
    for (const deck of decks) console.log(`  ${deck.name}: ${formatWinRate(deck.winRate)}`);
    console.log(`  ${handOvers} hand-overs a turn, which should be at most 1.40; ${turns.mean} turns a match`);
    console.log(`  The first seat: ${formatWinRate(firstSeat)}`);
    return decks.every((deck) => isWithin(deck.winRate, 0.45, 0.55)) && (handOvers ?? Infinity) <= 1.4;
  },

  async seats() {
    const { firstSeat } = await playtest({ decks: ALL_STARTERS, matches: 5600, firstSeatHandicap: 1 });
    console.log(`The first seat with a handicap of 1, which should win 48% to 52%: ${formatWinRate(firstSeat)}`);
    return isWithin(firstSeat, 0.48, 0.52);
  },

  async 'core-search'() {
    const [best] = await search(coreCards, starterDecks);
    const [found, known] = [await againstCoreStarters(required(best, 'a deck')), await againstCoreStarters(BURN)];
    return found.high >= (known.rate ?? 1);
  },

  async search() {
    const { decks } = await playtest({ decks: await search(ALL_CARDS, ALL_STARTERS), matches: 3000 });
    console.log('Against each other, where none should win over 60%:');
    for (const deck of decks) console.log(`  ${deck.name}: ${formatWinRate(deck.winRate)}`);
    return decks.every((deck) => isWithin(deck.winRate, 0, 0.6));
  },
};

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  if (!(await required(PARTS[name], `a part called ${name}`)())) process.exitCode = 1;
}
await threads.onApplicationShutdown();
