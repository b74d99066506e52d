import { abilitiesOf, type Ability } from '../cards/abilities.js';
import type { OperationOnCards } from '../cards/card.js';
import { printOperation } from '../language/steps.js';
import type { Activate, Ref } from '../state/action.js';
import { emit, type Activation, type File, type Game } from '../state/game.js';
import { newProcess, type Scope } from '../state/process.js';
import { withRef } from '../state/refs.js';
import type { Seat } from '../state/seat.js';
import { without } from '../state/zones.js';
import { counted, listed } from '../words.js';
import { cardsIn } from './groups.js';
import { moveCards } from './moving.js';
import { payersNamed } from './paying.js';
import { illegal, named, refuseIf, type WhyNot } from './refusal.js';
import { choosable } from './selectors.js';
import { raiseForHost } from './triggers.js';

/** An operation that takes a target, with the cards that fit it now. */
export interface Target {
  readonly operation: OperationOnCards;
  readonly candidates: readonly File[];
}

export function targetsFor(game: Game, input: File): Target[] {
  return abilitiesOf(input.card).targeted.map((operation) => ({
    operation,
    candidates: choosable(scopeOf(game, input), operation.selector),
  }));
}

/** An Input never costs less than 1. */
export function costOf({ lasting }: Game, { card, owner }: File): number {
  return Math.max(1, card.memory + (lasting?.totals.inputCost[owner] ?? 0));
}

export function whyNotActivate(game: Game, file: File): WhyNot {
  const { card } = file;
  if (card.kind !== 'INPUT') return `${card.name} is not an Input: it is uploaded, in the Upload Phase.`;
  const { onlyAnswers, costs } = abilitiesOf(card);
  if (onlyAnswers && game.chain.length === 0) {
    return `${card.name} Cancels an Input, so it can be activated only as a response.`;
  }
  const withoutTarget = targetsFor(game, file).find(({ candidates }) => candidates.length === 0);
  if (withoutTarget) return `${card.name} has no target for "${printOperation(withoutTarget.operation)}".`;
  return costs.some((cost) => lacksCardsInHand(game, file, cost))
    ? `Your Hand cannot pay the cost of ${card.name}.`
    : null;
}

export function activate(game: Game, seat: Seat, { input: ref, pay, targets: targetRefs }: Activate): void {
  const side = game.sides[seat];
  const input = named(side.hand, ref, 'in your Hand');
  refuseIf(whyNotActivate(game, input));
  const targets = targetsNamed(game, input, targetRefs);
  const payers = payersNamed(game, seat, pay, costOf(game, input), input.card.name);

  side.hand = without(side.hand, input);
  game.chain = [...game.chain, { input, targets: targetRefs }];
  game.passed = false;
  emit(game, { type: 'ACTIVATED', seat, source: input, cards: payers, targets });
  for (const cost of abilitiesOf(input.card).costs) {
    game.triggered = [...game.triggered, newProcess(input, seat, cost, [input], targetRefs)];
  }
  moveCards(game, payers, 'hand', 'PAID_FOR_INPUT');
  raiseForHost(game, 'ACTIVATED', seat);
}

export function startResolving(game: Game, { input, targets }: Activation): void {
  const answers = game.chain.at(-2)?.input.ref ?? null;
  game.underWay = newProcess(input, input.owner, abilitiesOf(input.card).input, [input], targets, answers);
  emit(game, { type: 'RESOLVING', seat: input.owner, source: input });
}

function scopeOf(game: Game, input: File): Scope {
  return { game, source: input, host: input.owner, countPrinted: null, process: null };
}

function lacksCardsInHand(game: Game, input: File, { steps }: Ability): boolean {
  return steps.some((step) => {
    const selector = 'operation' in step && 'selector' in step.operation ? step.operation.selector : null;
    if (selector?.zone !== 'HAND' || selector.side !== 'FRIENDLY') return false;
    return without(cardsIn(scopeOf(game, input), selector), input).length < (selector.many ?? 1);
  });
}

function targetsNamed(game: Game, input: File, refs: readonly Ref[]): File[] {
  const targets = targetsFor(game, input);
  if (refs.length !== targets.length) {
    throw illegal(`${input.card.name} takes ${counted(targets.length, 'target')}, but you named ${refs.length}.`);
  }
  return targets.map(({ operation, candidates }, place) => {
    const target = withRef(candidates, refs[place] ?? null);
    if (target) return target;
    const fitting = candidates.map((file) => `${file.card.name} (${file.ref})`);
    throw illegal(`Target ${place + 1} does not fit "${printOperation(operation)}"; choose ${listed(fitting, 'or')}.`);
  });
}
