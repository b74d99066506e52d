// Counts the hand-overs that a turn costs under different standing orders, with the bot playing both Hosts.
// Usage: npm run bench:hand-overs
import { starterDecks } from '../scripts/support/core-set.js';
import { required } from '../scripts/support/required.js';
import { chooseAction } from '../src/bots/bot/index.js';
import { ordersWhileAway } from '../src/bots/bot/reactions.js';
import { bySeat, PASS, RULES_VERSION, SEATS, startGame, viewOf } from '../src/engine/index.js';
import type { Action, Game, Seat } from '../src/engine/index.js';
import type { MatchRow } from '../src/matches/match-row.js';
import { BotRegistry } from '../src/matches/play/bot-registry.js';
import { ChangeBuilder } from '../src/matches/play/change-builder.js';
import { forecastPlan } from '../src/matches/play/forecast.js';
import {
  DEFAULT_STOPS,
  isStoppedAt,
  mergeOrders,
  STOPS,
  type PlanStep,
  type Stop,
} from '../src/matches/play/orders.js';
import { DEFAULT_CLOCK } from '../src/matches/terms.js';
import { cyclic } from './support/cyclic.js';
import { sum } from './support/statistics.js';

/** The standing orders that the Hosts play with. */
interface Style {
  readonly stops: Stop[];
  readonly plans?: boolean;
  /** Who sets reactions and an order for freeing Memory at each hand-over. */
  readonly reacting?: readonly Seat[];
}

const MATCHES = 1000;
const MAX_STEPS = 40;
const NOW = new Date(0);

/** What a client would do: asks for a forecast, answers its prompt, and repeats until nothing more can be foreseen. */
function planAfter(action: Action, game: Game, stops: Stop[]): PlanStep[] {
  const { seat, kind } = required(game.prompt, 'a prompt');
  const steps = [{ at: kind, action }];
  while (steps.length <= MAX_STEPS) {
    const { end, game: ahead } = forecastPlan(game, seat, steps);
    if (end !== 'PROMPT' || !ahead.prompt) break;
    const wanted = isStoppedAt(stops, ahead, ahead.prompt);
    steps.push({ at: ahead.prompt.kind, action: wanted ? chooseAction(viewOf(ahead, seat)) : PASS });
  }
  return steps.slice(1);
}

/** The row of a match that has just begun, with no database behind it. */
function firstRow(game: Game, stops: Stop[]): MatchRow {
  return {
    id: 'match',
    hosts: bySeat((seat) => ({ id: seat, username: seat })),
    release: 1,
    terms: { format: 'standard', clock: DEFAULT_CLOCK, rated: false, public: false, vacation: false },
    seedCommitment: '',
    startedAt: NOW,
    revision: 0,
    version: game.version,
    awaiting: game.prompt?.seat ?? null,
    result: null,
    finishedAt: null,
    banks: bySeat(() => 1),
    clockRunsFrom: NOW,
    vacationUntil: bySeat(() => null),
    pausedUntil: null,
    weekendZones: bySeat(() => null),
    timeGiven: bySeat(() => 0),
    reminded: false,
    sentFrom: [],
    drawOffer: null,
    drawVersions: bySeat(() => null),
    drawEvents: null,
    whyAborted: null,
    orders: bySeat(() => ({ stops, plan: [], droppedPlan: null })),
    dueAt: null,
    sweptVersion: 0,
  };
}

function playMatch(
  match: number,
  { stops, plans, reacting }: Style,
): { handOvers: number; turns: number; winner?: Seat | null } {
  let game = startGame({
    rulesVersion: RULES_VERSION,
    systemPoints: 10,
    challengerDeck: cyclic(starterDecks, match).deck,
    acceptorDeck: cyclic(starterDecks, Math.floor(match / starterDecks.length)).deck,
    seed: '00'.repeat(32),
    nonce: String(match),
  });
  let row = firstRow(game, stops);

  let handOvers = 0;
  while (game.prompt) {
    const { seat } = game.prompt;
    const action = chooseAction(viewOf(game, seat));
    const plan = plans && 'activate' in action ? planAfter(action, game, stops) : null;
    // A Host who is at the table answers for themselves.
    const orders = { plan, reactions: [], freeOrder: [] };
    const change = new ChangeBuilder(row, game, NOW).addAction(seat, action, orders).build(new BotRegistry());
    row = change.row;
    game = required(change.game, 'the state after an action');
    if (change.handedOver) handOvers++;
    if (change.handedOver && reacting?.includes(seat)) {
      const left = mergeOrders(row.orders[seat], ordersWhileAway(viewOf(game, seat), seat));
      row = { ...row, orders: { ...row.orders, [seat]: left } };
    }
  }
  return { handOvers, turns: game.turn, winner: game.result?.winner };
}

const STYLES: Record<string, Style> = {
  'Every stop': { stops: [...STOPS] },
  'Default stops': { stops: DEFAULT_STOPS },
  'Default stops, and a plan with each Input': { stops: DEFAULT_STOPS, plans: true },
  'Without RESPOND': { stops: DEFAULT_STOPS.filter((stop) => stop !== 'RESPOND') },
  'Default stops, and reactions': { stops: DEFAULT_STOPS, reacting: SEATS },
};

for (const [name, style] of Object.entries(STYLES)) {
  const played = Array.from({ length: MATCHES }, (_, match) => playMatch(match, style));
  const total = (key: 'handOvers' | 'turns'): number => sum(played.map((match) => match[key]));
  console.log(`${name.padEnd(45)}${(total('handOvers') / total('turns')).toFixed(2)} hand-overs a turn`);
}

const duels = SEATS.flatMap((seat) =>
  Array.from(
    { length: MATCHES },
    (_, match) => playMatch(match, { stops: DEFAULT_STOPS, reacting: [seat] }).winner === seat,
  ),
);
const won = (100 * duels.filter(Boolean).length) / duels.length;
console.log(`A Host who sets reactions wins ${won.toFixed(1)}% of ${duels.length} against one who is asked every time`);
