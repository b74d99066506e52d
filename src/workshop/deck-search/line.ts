import { sum } from '../../bots/bot/ranking.js';
import type { Random } from '../../bots/random.js';

/** How much cards are expected to differ, in log-odds of winning for each copy that is dealt early. */
const SPREAD = 0.25;
/** How far a value may move in one match, since a card's value changes with the deck around it. */
const DRIFT = 0.0015;
/** What each further copy is taken to be worth less than the one before. */
const FURTHER_COPY = 0.02;
/** How quickly the base and the usage follow the latest matches. */
const BASE_RATE = 0.03;
const USAGE_RATE = 0.004;

/** One line of decks, with a number for each card of the pool. Searches store it as JSON, so it is a stored format. */
export interface Line {
  /** The log-odds of winning, before the cards that are dealt early add their values. */
  base: number;
  readonly values: number[];
  readonly variances: number[];
  /** How many copies its recent decks held, on average. */
  readonly usage: number[];
}

/** The copies of each card of the pool. */
export type Counts = number[];

export interface Constraints {
  readonly deckSize: number;
  readonly limits: Counts;
  /** Decks from which it must differ in at least a third of its cards, if the pool allows. */
  readonly unlike: readonly Counts[];
}

export function newLine(poolSize: number): Line {
  const filled = (value: number): number[] => new Array<number>(poolSize).fill(value);
  return { base: 0, values: filled(0), variances: filled(SPREAD ** 2), usage: filled(0) };
}

/** A deck to try: the best one under values that are drawn from what the line believes (Thompson sampling). */
export function nextDeck(line: Line, constraints: Constraints, random: Random): Counts {
  const noise = (): number => 2 * (random() + random() + random() - 1.5);
  const counts = bestDeck(constraints, (card, copy) => {
    const doubt = Math.sqrt(line.variances[card] ?? 0);
    return (line.values[card] ?? 0) + doubt * noise() - FURTHER_COPY * copy;
  });
  line.usage.forEach((usage, card) => (line.usage[card] = usage + USAGE_RATE * ((counts[card] ?? 0) - usage)));
  return counts;
}

/** The deck that is most like the recent ones. Values alone would not do: they say nothing of a good mix of kinds. */
export function typicalDeck({ usage }: Line, constraints: Constraints): Counts {
  return bestDeck(constraints, (card, copy) => (usage[card] ?? 0) - copy);
}

/**
 * One step of an online logistic regression (a Kalman filter without covariances) of the result on the cards that were
 * dealt early. The shuffle chose those, so a card is credited with what it causes, not with the deck that it is in.
 */
export function learn(line: Line, early: readonly number[], won: boolean): void {
  const { values, variances } = line;
  const chance = 1 / (1 + Math.exp(-line.base - sum(early, (card) => values[card] ?? 0)));
  const [surprise, weight] = [Number(won) - chance, chance * (1 - chance)];
  const damping = 1 + weight * sum(early, (card) => variances[card] ?? 0);

  line.base += BASE_RATE * surprise;
  for (const card of early) {
    const variance = variances[card] ?? 0;
    values[card] = (values[card] ?? 0) + (variance * surprise) / damping;
    variances[card] = variance - (weight * variance ** 2) / damping;
  }
  variances.forEach((variance, card) => (variances[card] = Math.min(SPREAD ** 2, variance + DRIFT ** 2)));
}

function bestDeck({ deckSize, limits, unlike }: Constraints, scoreOf: (card: number, copy: number) => number): Counts {
  const copies = limits
    .flatMap((limit, card) => Array.from({ length: limit }, (_, copy) => ({ card, score: scoreOf(card, copy) })))
    .sort((a, b) => b.score - a.score);
  const counts = limits.map(() => 0);
  const others = unlike.map((deck) => ({ deck, room: Math.floor((2 * deckSize) / 3) }));
  const passedOver: number[] = [];

  let size = 0;
  for (const { card } of copies) {
    if (size === deckSize) break;
    const held = counts[card] ?? 0;
    const sharing = others.filter(({ deck }) => (deck[card] ?? 0) > held);
    if (sharing.some(({ room }) => room === 0)) {
      passedOver.push(card);
    } else {
      for (const other of sharing) other.room -= 1;
      counts[card] = held + 1;
      size += 1;
    }
  }
  for (const card of passedOver.slice(0, deckSize - size)) counts[card] = (counts[card] ?? 0) + 1;
  return counts;
}
