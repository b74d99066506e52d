import {
  processesOn,
  UNKNOWN_CARD,
  type Card,
  type Operation,
  type Selector,
  type Trait,
  type Trigger,
} from '../../engine/index.js';
import { sum } from './ranking.js';

// Every worth here is a rough guess, in System Points. What cards do in the next two turns is not guessed but played.
const AVERAGE_CARD = 2;

const TRAIT_WORTH: Record<Trait, number> = {
  CANNOT_BE_BLOCKED: 1.5,
  CANNOT_ATTACK_WHEN_NEW: 0,
  CANNOT_BLOCK: -0.7,
  CANNOT_BE_CANCELLED: 0,
};

/** How often a trigger can be expected to fire once its card is on the Desktop. */
const EXPECTED_RUNS: Record<Trigger, number> = {
  UPLOADED: 0,
  TERMINATED: 0.5,
  END_PHASE: 2.5,
  ATTACKS: 2,
  BLOCKED: 0.7,
  DEALS_DAMAGE: 0.8,
  BLOCKS: 0.7,
};

const worths = new WeakMap<Card, number>();

/** What it is worth to have a Program on the Desktop, or to keep an Input for a better moment. */
export function worthOf(card: Card): number {
  let worth = worths.get(card);
  if (worth === undefined) worths.set(card, (worth = estimate(card)));
  return worth;
}

/** What the Processes that `trigger` starts are worth to the card's owner, each time. */
export function worthOfTrigger(card: Card, trigger: Trigger | null): number {
  return sum(card.sentences, (sentence) =>
    sentence.type === 'PROCESS' && sentence.trigger === trigger ? sum(sentence.operations, worthOfOperation) : 0,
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

/** Whether the operation is good (1) or bad (−1) for the owner of a card that it acts on. */
export function favourTo(card: Pick<Card, 'kind'>, operation: Extract<Operation, { selector: Selector }>): number {
  if (operation.type === 'CHANGE_MEMORY') return Math.sign(operation.amount) * (card.kind === 'VIRUS' ? -1 : 1);
  return operation.type === 'BUFFER' && operation.selector.zone === 'RECYCLE_BIN' ? 1 : -1;
}

function estimate(card: Card): number {
  if (card === UNKNOWN_CARD) return AVERAGE_CARD;
  if (card.kind === 'INPUT') return Math.min(AVERAGE_CARD, Math.max(0, 0.5 * worthOfTrigger(card, null)));

  const body = card.kind === 'VIRUS' ? 1.8 + 0.15 * card.memory : 1.2 + 0.4 * card.memory;
  const text = sum(card.sentences, (sentence) => {
    if (sentence.type === 'TRAIT') return TRAIT_WORTH[sentence.trait];
    return sentence.trigger ? EXPECTED_RUNS[sentence.trigger] * sum(sentence.operations, worthOfOperation) : 0;
  });
  return body + text;
}

function worthOfOperation(operation: Operation): number {
  switch (operation.type) {
    case 'DEAL_DAMAGE':
      return operation.amount;
    case 'TAKE_DAMAGE':
      return -operation.amount;
    case 'RESTORE':
      return 0.8 * operation.amount;
    case 'DRAW':
    case 'OPPONENT_DELETES':
      return 1.2 * Math.min(operation.amount, 3);
    case 'DELETE':
      return -1.2 * Math.min(operation.amount, 3);
    case 'CANCEL':
      return AVERAGE_CARD;
    default:
      return worthOfActingOnCards(operation);
  }
}

function worthOfActingOnCards(operation: Extract<Operation, { selector: Selector }>): number {
  const { pick, side, kind, zone } = operation.selector;
  const size = (pick === 'EVERY' ? 2 : 1) * sizeOf(operation.type, zone);
  // With no side named, a chosen card is the right one, and any other is as likely to help as to harm.
  if (side === null && pick !== 'THIS') return pick === 'CHOSEN' ? size : 0;
  return size * favourTo({ kind: kind ?? 'ANTI_VIRUS' }, operation) * (side === 'ENEMY' ? -1 : 1);
}

function sizeOf(type: Operation['type'], zone: Selector['zone']): number {
  if (zone === 'RECYCLE_BIN') return type === 'BUFFER' ? AVERAGE_CARD : 0;
  return type === 'TERMINATE' || type === 'ARCHIVE' ? AVERAGE_CARD : 0.5;
}
