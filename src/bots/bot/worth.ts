import {
  HINTS,
  processesOf,
  processesOn,
  ruleSentences,
  UNKNOWN_CARD,
  type Body,
  type Card,
  type CardKind,
  type LastingSentence,
  type Operation,
  type OperationOnCards,
  type Program,
  type Trigger,
} from '../../engine/index.js';
import { sum } from './ranking.js';

// Every worth here is a rough guess, in System Points. What cards do in the next two turns is not guessed but played.

/** How many cards "every" and "for each" are taken to find. */
const TYPICAL_COUNT = 2;
const COUNTER = 0.3;

const worths = new WeakMap<Card, number>();

/** What it is worth to have a Program on the Desktop, or to keep an Input for a better moment. */
export function worthOf(card: Card): number {
  let worth = worths.get(card);
  if (worth === undefined) worths.set(card, (worth = estimate(card)));
  return worth;
}

/** A Program's card, with what it has gathered on the Desktop. */
export function worthOfProgram({ card, given, counters }: Program): number {
  if (given.length === 0 && counters === 0) return worthOf(card);
  const forGood = sum(given, (each) => (each.until === null ? HINTS.given(each, card.kind === 'VIRUS') : 0));
  return worthOf(card) + COUNTER * Math.min(counters, 5) + clamp(forGood);
}

/** What the Processes that `trigger` starts are worth to the card's Host, each time. */
export function worthOfTrigger(card: Card, trigger: Trigger | null): number {
  return sum(processesOf(card), ({ head, sentences }) =>
    head.trigger === trigger ? sum(sentences, (sentence) => worthOfBody(sentence, card.kind)) : 0,
  );
}

/** All the damage of one type that the Processes started by `trigger` add up to. */
export function damageFrom(card: Card, trigger: Trigger | null, type: 'DEAL_DAMAGE' | 'TAKE_DAMAGE'): number {
  return sum(processesOn(card, trigger), (operations) =>
    sum(operations, (operation) => (operation.type === type ? operation.amount : 0)),
  );
}

/** Each point counts for more as they run out. */
export function worthOfSystemPoints(systemPoints: number): number {
  return 5 * Math.sqrt(Math.max(0, systemPoints));
}

/** What the bot gains if its operation acts on this card, which is its own or the enemy's. */
export function gainFrom(operation: OperationOnCards, card: Card, isOwn: boolean): number {
  return worthOf(card) * signOf(operation, card.kind, isOwn);
}

/** An "if" or a "you may" also covers the steps after it. */
export function worthOfSteps([step, ...later]: readonly Operation[], kind: CardKind): number {
  if (step === undefined) return 0;
  const worth = worthOfOperation(step, kind) * (step.forEach ? TYPICAL_COUNT : 1) + worthOfSteps(later, kind);
  return (step.condition ? HINTS.chance(step.condition) : 1) * (step.optional ? Math.max(0, worth) : worth);
}

function worthOfBody({ operations, modes }: Body, kind: CardKind): number {
  return Math.max(...(modes ?? [operations]).map((steps) => worthOfSteps(steps, kind)));
}

function estimate(card: Card): number {
  if (card === UNKNOWN_CARD) return HINTS.averageCard;
  if (card.kind === 'INPUT') return Math.min(HINTS.averageCard, Math.max(0, 0.5 * worthOfTrigger(card, null)));

  const body = card.kind === 'VIRUS' ? 1.8 + 0.15 * card.memory : 1.2 + 0.4 * card.memory;
  const standing = sum(ruleSentences(card.sentences), (sentence) => {
    if (sentence.type === 'TRAIT') return HINTS.trait(sentence.trait);
    return sentence.type === 'LASTING' ? worthOfLasting(sentence, card.kind) : 0;
  });
  const processes = sum(processesOf(card), ({ head: { trigger }, sentences }) => {
    const worth = sum(sentences, (sentence) => worthOfBody(sentence, card.kind));
    // Nobody has to run a Command.
    return trigger ? HINTS.runs(trigger) * (trigger === 'RUN' ? Math.max(0, worth) : worth) : 0;
  });
  return body + standing + processes;
}

function worthOfLasting({ condition, effect }: LastingSentence, own: CardKind): number {
  const chance = condition ? HINTS.chance(condition) : 1;
  if (effect.type !== 'CHANGES') {
    const harm = effect.type === 'INPUT_COST' ? 0.4 * effect.amount : 1;
    return chance * clamp(effect.whose === 'ENEMY' ? harm : -harm);
  }
  const { pick, side, kind } = effect.selector;
  const each = HINTS.changes(effect.changes, (pick === 'THIS' ? own : kind) === 'VIRUS');
  const cards = pick === 'THIS' ? 1 : side === null ? 0 : side === 'ENEMY' ? -TYPICAL_COUNT : TYPICAL_COUNT;
  return chance * clamp(each * cards * (effect.forEach ? TYPICAL_COUNT : 1));
}

function worthOfOperation(operation: Operation, own: CardKind): number {
  if (!('selector' in operation)) return HINTS.operation(operation);
  const { pick, side, kind } = operation.selector;
  const size = (pick === 'EVERY' ? TYPICAL_COUNT : 1) * HINTS.operation(operation);
  if (HINTS.favour(operation, own) === 'ITS_HOST') return size;
  // With no side named, a chosen card is the right one, and any other is as likely to help as to harm.
  if (side === null && pick !== 'THIS') return pick === 'CHOSEN' ? size : 0;
  return size * signOf(operation, kind ?? 'ANTI_VIRUS', side !== 'ENEMY');
}

function signOf(operation: OperationOnCards, kind: CardKind, isOwn: boolean): number {
  const favour = HINTS.favour(operation, kind);
  return favour === 'ITS_HOST' ? 1 : favour * (isOwn ? 1 : -1);
}

/** However large a card's numbers, it can do only so much. */
function clamp(worth: number): number {
  return Math.min(4, Math.max(-4, worth));
}
