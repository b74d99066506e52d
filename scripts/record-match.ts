// Records a match in test/recorded/, which every later build must replay to the same events.
// Usage: npm run record:match -- NAME [bot|random|taking-back] [CARDS.csv]
// Each deck holds every card of the sheet (the core set unless given), as often as it takes to reach 30 cards.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { chooseAction } from '../src/bots/bot/index.js';
import { randomAction } from '../src/bots/random-player.js';
import { seededRandom } from '../src/bots/random.js';
import {
  historyOf,
  play,
  replay,
  RULES_VERSION,
  startGame,
  viewOf,
  type Action,
  type FileView,
  type Game,
  type Move,
  type View,
} from '../src/engine/index.js';
import { cardsIn, coreCards } from './support/core-set.js';
import { required } from './support/required.js';

const [name, style = 'bot', sheet] = process.argv.slice(2);
const random = seededRandom(1);
const players: Record<string, (view: View) => Action> = {
  bot: chooseAction,
  random: (view) => randomAction(view, random),
  'taking-back': (view) => randomAction(view, random),
};
const player = players[style];
if (!name || !player) {
  console.error('Usage: npm run record:match -- NAME [bot|random|taking-back] [CARDS.csv]');
  process.exit(2);
}

const cards = sheet ? cardsIn(readFileSync(sheet, 'utf8')) : coreCards;
const deck = cards.map((card) => ({ card, count: Math.ceil(30 / cards.length) }));
const seed = createHash('sha256').update(name).digest('hex');
const terms = { rulesVersion: RULES_VERSION, systemPoints: 20, seed, nonce: name };

/** The facts of each event since index `from`, secrets included. Its sentence is left out, so wording may change. */
function eventsOf(game: Game, from: number): string[] {
  const refs = (files: FileView[]): string[] => files.map(({ ref }) => ref);
  return game.events.slice(from).map(({ happening }, offset) => {
    const [event] = historyOf(game, happening.seat, undefined, from + offset, from + offset + 1);
    const { type, seat, source, cards, targets, amount, systemPoints, trigger, result } = required(event, 'an event');
    const facts = [type, seat, source?.ref, ...refs(cards), ...refs(targets), amount, systemPoints, trigger];
    return [...facts, result?.winner].filter((fact) => fact != null).join(' ');
  });
}

let game = startGame({ ...terms, challengerDeck: deck, acceptorDeck: deck });
const lines: object[] = [{ ...terms, deck, events: eventsOf(game, 0) }];
while (game.prompt) {
  const { seat, kind } = game.prompt;
  const takeBack: Move = { seat, action: { takeBack: { to: game.lastMade?.from ?? 0 } } };
  const takesBack = style === 'taking-back' && random() < 0.3 && play(game, takeBack).ok;
  const [action, known] = [takesBack ? takeBack.action : player(viewOf(game, seat)), game.events.length];
  game = replay(game, [{ seat, action }]);
  lines.push({ seat, prompt: kind, action, events: eventsOf(game, known) });
}

// An old recording is never overwritten: it is the evidence that stored matches still replay.
const file = new URL(`../test/recorded/${name}.jsonl`, import.meta.url);
writeFileSync(file, lines.map((line) => `${JSON.stringify(line)}\n`).join(''), { flag: 'wx' });
for (const { text } of historyOf(game, null)) console.log(text);
