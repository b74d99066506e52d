// Counts the hand-overs that a turn costs under different standing orders, with the bot playing both Hosts.
// Usage: npm run bench:hand-overs
import { chooseAction } from '../dist/bots/bot/index.js';
import { bySeat, PASS, RULES_VERSION, startGame, viewOf } from '../dist/engine/index.js';
import { foresee } from '../dist/matches/play/forecast.js';
import { DEFAULT_STOPS, isStoppedAt, STOPS } from '../dist/matches/play/orders.js';
import { Proceedings } from '../dist/matches/play/proceedings.js';
import { StandIns } from '../dist/matches/play/stand-ins.js';
import { DEFAULT_CLOCK } from '../dist/matches/terms.js';
import { starterDecks } from '../scripts/core-set.mjs';

const MATCHES = 1000;
const MOST_STEPS = 40;
const NOW = new Date(0);

/** What a client would do: asks for a forecast, answers its prompt, and repeats until nothing more can be foreseen. */
function planAfter(action, game, stops) {
  const { seat, kind } = game.prompt;
  const steps = [{ at: kind, action }];
  while (steps.length <= MOST_STEPS) {
    const { end, game: ahead } = foresee(game, seat, steps);
    if (end !== 'PROMPT') break;
    const wanted = isStoppedAt(stops, ahead, ahead.prompt);
    steps.push({ at: ahead.prompt.kind, action: wanted ? chooseAction(viewOf(ahead, seat)) : PASS });
  }
  return steps.slice(1);
}

function playMatch(match, { stops, plans }) {
  let game = startGame({
    rulesVersion: RULES_VERSION,
    systemPoints: 10,
    challengerDeck: starterDecks[match % starterDecks.length].deck,
    acceptorDeck: starterDecks[Math.floor(match / starterDecks.length) % starterDecks.length].deck,
    seed: '00'.repeat(32),
    nonce: String(match),
  });
  let row = {
    hosts: bySeat((id) => ({ id })),
    terms: { clock: DEFAULT_CLOCK },
    awaiting: game.prompt.seat,
    banks: bySeat(() => 1),
    clockRunsFrom: NOW,
    orders: bySeat(() => ({ stops, plan: [], droppedPlan: null })),
  };

  let handOvers = 0;
  while (game.prompt) {
    const action = chooseAction(viewOf(game, row.awaiting));
    const orders = plans && 'activate' in action ? { plan: planAfter(action, game, stops) } : null;
    const change = new Proceedings(row, game, NOW).send(row.awaiting, action, orders).conclude(new StandIns());
    ({ row, game } = change);
    if (change.handedOver) handOvers++;
  }
  return { handOvers, turns: game.turn };
}

const WAYS = {
  'Every stop': { stops: STOPS },
  'Default stops': { stops: DEFAULT_STOPS },
  'Default stops, and a plan with each Input': { stops: DEFAULT_STOPS, plans: true },
  'Without RESPOND': { stops: DEFAULT_STOPS.filter((stop) => stop !== 'RESPOND') },
};

for (const [name, way] of Object.entries(WAYS)) {
  const played = Array.from({ length: MATCHES }, (_, match) => playMatch(match, way));
  const total = (key) => played.reduce((sum, match) => sum + match[key], 0);
  console.log(`${name.padEnd(45)}${(total('handOvers') / total('turns')).toFixed(2)} hand-overs a turn`);
}
