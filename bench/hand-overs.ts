// Counts the hand-overs that a turn costs under different standing orders, with the bot playing both Hosts.
// Usage: npm run bench:hand-overs
import { starterDecks } from '../scripts/support/core-set.js';
import { required } from '../scripts/support/required.js';
import { chooseAction } from '../src/bots/bot/index.js';
import { bySeat, PASS, RULES_VERSION, startGame, viewOf, type Action, type Game } from '../src/engine/index.js';
import type { MatchRow } from '../src/matches/match-row.js';
import { BotRegistry } from '../src/matches/play/bot-registry.js';
import { ChangeBuilder } from '../src/matches/play/change-builder.js';
import { forecastPlan } from '../src/matches/play/forecast.js';
import { DEFAULT_STOPS, isStoppedAt, STOPS, type PlanStep, type Stop } from '../src/matches/play/orders.js';
import { DEFAULT_CLOCK } from '../src/matches/terms.js';
import { cyclic } from './support/cyclic.js';
import { sum } from './support/statistics.js';

/** The standing orders that both Hosts play with. */
interface Style {
  readonly stops: Stop[];
  readonly plans?: boolean;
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
    reminded: false,
    drawOffer: null,
    drawVersions: bySeat(() => null),
    drawEvents: null,
    whyAborted: null,
    orders: bySeat(() => ({ stops, plan: [], droppedPlan: null })),
    dueAt: null,
    sweptVersion: 0,
  };
}

function playMatch(match: number, { stops, plans }: Style): { handOvers: number; turns: number } {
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
    const orders = plans && 'activate' in action ? { plan: planAfter(action, game, stops) } : null;
    const change = new ChangeBuilder(row, game, NOW).addAction(seat, action, orders).build(new BotRegistry());
    row = change.row;
    game = required(change.game, 'the state after an action');
    if (change.handedOver) handOvers++;
  }
  return { handOvers, turns: game.turn };
}

const STYLES: Record<string, Style> = {
  'Every stop': { stops: [...STOPS] },
  'Default stops': { stops: DEFAULT_STOPS },
  'Default stops, and a plan with each Input': { stops: DEFAULT_STOPS, plans: true },
  'Without RESPOND': { stops: DEFAULT_STOPS.filter((stop) => stop !== 'RESPOND') },
};

for (const [name, style] of Object.entries(STYLES)) {
  const played = Array.from({ length: MATCHES }, (_, match) => playMatch(match, style));
  const total = (key: 'handOvers' | 'turns'): number => sum(played.map((match) => match[key]));
  console.log(`${name.padEnd(45)}${(total('handOvers') / total('turns')).toFixed(2)} hand-overs a turn`);
}
