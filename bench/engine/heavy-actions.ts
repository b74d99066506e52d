import type { Card, Game, Move } from '../../src/engine/index.js';
import { under, type Section } from '../support/report.js';
import { median } from '../support/statistics.js';
import type { Engine } from './replay-speed.js';

/*
 * Each table has 60 different Programs, all with lasting sentences that change, count and test the whole table, and all
 * with a watcher. Their other sentences are the heaviest of one kind of work. The action is the slowest of the match.
 */

const times = (count: number, step: (time: number) => string): string =>
  Array.from({ length: count }, (_, time) => step(time)).join(', then ');

const lasting = (card: number): string =>
  `While there are ${card % 7} or more other Programs tagged Net with Memory ${9 - (card % 3)} or less, ` +
  `every other Program with Memory ${9 - (card % 5)} or less has +1 Memory for each ` +
  (card % 2 === 0 ? `Program tagged Net not tagged T${card}.` : 'counter on this.');

/** Damage starts the watchers, and is restored so that the match goes on. */
const START =
  'In every End Phase: if there are 55 or more Programs, take 1 Critical Damage, then restore 1 System Point';

const GIVE = 'give every Program +1 Memory and "Cannot be chosen" and +1 Critical Damage and "Must attack" this turn';
const GIVE_TEXT = (card: number): string =>
  `give every Program +1 Memory and "Cannot be blocked by Anti-Viruses tagged T${card}" and "When this attacks: draw 1"`;
const COUNT = 'put 1 counter on every Program with Memory 1 or more for each Program with Memory 1 or more';
const MOVE = (time: number): string =>
  time % 2 === 0 ? 'Archive a random other friendly Program' : 'create a copy of the largest Program';

const watcher = (step: (time: number) => string): string =>
  `When you take damage: ${times(4, step)}. ${times(4, step)}.`;

const TABLES: Record<string, (card: number) => string> = {
  'two lasting sentences, and watchers that change one Program': (card) =>
    `${lasting(card)} ${lasting(card + 1)} ${START}. When you take damage: ${times(4, () => 'put 1 counter on a random Program')}.`,
  'every step gives every Program four changes': (card) =>
    `${lasting(card)} ${START}, then ${times(2, () => GIVE)}. ${watcher(() => GIVE)}`,
  'every step gives every Program a limit and a Process': (card) =>
    `${lasting(card)} ${START}, then ${times(2, () => GIVE_TEXT(card))}. ${watcher(() => GIVE_TEXT(card))}`,
  'every step counts and changes every Program': (card) =>
    `${lasting(card)} ${START}, then ${times(2, () => COUNT)}. ${watcher(() => COUNT)}`,
  'every step takes a Program away or creates one': (card) =>
    `${lasting(card)} ${START}, then ${times(2, MOVE)}. ${watcher(MOVE)}`,
};

export function measureHeavyActions(engine: Engine, rounds: number): Section {
  const measured = Object.entries(TABLES).map(([name, textOf]) => {
    const { game, move, events } = slowestAction(engine, textOf);
    const durations = Array.from({ length: rounds }, () => durationOf(engine, game, move));
    return { name, durations, events };
  });
  return {
    figures: measured.map(({ name, durations }) => [`Milliseconds for one action: ${name}`, durations]),
    verdicts: [
      ['Milliseconds for the worst action', Math.max(...measured.map(({ durations }) => median(durations))), under(50)],
    ],
    notes: [`Those actions have ${measured.map(({ events }) => events).join(', ')} events.`],
  };
}

function durationOf(engine: Engine, game: Game, move: Move): number {
  const start = performance.now();
  engine.replay(game, [move]);
  return performance.now() - start;
}

/** Both Hosts upload all they can and otherwise pass. Of the first actions on a full table, this has the most events. */
function slowestAction(engine: Engine, textOf: (card: number) => string): { game: Game; move: Move; events: number } {
  const deck = (from: number): { card: Card; count: number }[] =>
    Array.from({ length: 30 }, (_, place) => ({ card: cardOf(engine, from + place, textOf(from + place)), count: 1 }));
  const setUp = { rulesVersion: engine.RULES_VERSION, systemPoints: 99, seed: 'ab'.repeat(32), nonce: '' };
  let game = engine.startGame({ ...setUp, challengerDeck: deck(0), acceptorDeck: deck(30) });

  const full: { game: Game; move: Move; events: number }[] = [];
  while (game.prompt && full.length < 12) {
    const { seat } = game.prompt;
    const { FIRST, SECOND } = game.sides;
    // Nothing is uploaded until both Directories are empty, which spares the long way there its triggers.
    const isDealt = FIRST.directory.length + SECOND.directory.length === 0;
    const file = isDealt && game.prompt.kind === 'UPLOAD' ? game.sides[seat].hand[0] : undefined;
    const move = { seat, action: file ? { upload: { file: file.ref } } : engine.PASS };
    const next = engine.replay(game, [move]);
    if (FIRST.desktop.length + SECOND.desktop.length + (file ? 1 : 0) >= 60)
      full.push({ game, move, events: next.events.length - game.events.length });
    game = next;
  }
  const [slowest] = full.toSorted((a, b) => b.events - a.events);
  if (slowest === undefined) throw new Error('The table never filled.');
  return slowest;
}

function cardOf(engine: Engine, number: number, text: string): Card {
  const compiled = engine.compileText('ANTI_VIRUS', text);
  if (!compiled.ok) throw new Error(compiled.mistakes.map(({ message }) => message).join(' '));
  const [code, memory] = [`card-${number}`, 1 + (number % 5)];
  return {
    code,
    name: code,
    kind: 'ANTI_VIRUS',
    memory,
    tags: [`T${number}`, 'Wall', 'Net'],
    sentences: compiled.sentences,
  };
}
