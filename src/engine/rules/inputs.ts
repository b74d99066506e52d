import type { Activate, Ref } from '../state/action.js';
import { printOperation } from '../card-text/index.js';
import { inputOperations, isTargeted, type Operation } from '../cards/card.js';
import { emit, withRef, type Activation, type File, type Game, type Program } from '../state/game.js';
import { totalMemory } from '../state/memory.js';
import { allNamed, illegal, named, refuseIf, type WhyNot } from './refusal.js';
import type { Seat } from '../state/seat.js';
import { fitting } from './selectors.js';
import { antiVirusesOf, moveProgram, without } from '../state/zones.js';
import { counted, listed } from '../words.js';

/** An operation that says "a chosen", with the cards that fit it now. */
export interface Choice {
  readonly operation: Operation;
  readonly candidates: readonly File[];
}

export function choicesFor(game: Game, input: File): Choice[] {
  return inputOperations(input.card)
    .filter(isTargeted)
    .map((operation) => ({ operation, candidates: fitting(game, operation.selector, input.owner) }));
}

export function whyNotActivate(game: Game, file: File): WhyNot {
  const { card } = file;
  if (card.kind !== 'INPUT') return `${card.name} is not an Input: it is uploaded, in the Upload Phase.`;
  if (game.chain.length === 0 && inputOperations(card).some((operation) => operation.type === 'CANCEL')) {
    return `${card.name} Cancels an Input, so it can be activated only as a response.`;
  }
  const withoutTarget = choicesFor(game, file).find((choice) => choice.candidates.length === 0);
  return withoutTarget ? `${card.name} has no target for "${printOperation(withoutTarget.operation)}".` : null;
}

export function whyNotPay({ card }: File, payers: readonly Program[]): WhyNot {
  const paid = totalMemory(payers);
  if (paid >= card.memory) return null;
  const names = listed(payers.map((payer) => payer.card.name));
  return `${card.name} costs ${card.memory} Memory, but ${names} ${payers.length === 1 ? 'pays' : 'pay'} only ${paid}.`;
}

export function activate(game: Game, seat: Seat, { input: ref, pay, targets: targetRefs }: Activate): void {
  const side = game.sides[seat];
  const input = named(side.hand, ref, 'in your Hand');
  refuseIf(whyNotActivate(game, input));
  const targets = targetsNamed(game, input, targetRefs);
  const payers = allNamed(antiVirusesOf(side), pay, 'among your Anti-Virus Programs', 'Anti-Virus to pay with');
  refuseIf(whyNotPay(input, payers));

  side.hand = without(side.hand, input);
  game.chain = [...game.chain, { input, targets: targetRefs }];
  game.passed = false;
  for (const payer of payers) moveProgram(game, payer, 'hand');
  emit(game, { type: 'ACTIVATED', seat, source: input, cards: payers, targets });
}

export function startResolving(game: Game, { input, targets }: Activation): void {
  const answers = game.chain.at(-2)?.input.ref ?? null;
  game.underWay = { source: input, trigger: null, operations: inputOperations(input.card), targets, answers };
  emit(game, { type: 'RESOLVING', seat: input.owner, source: input });
}

function targetsNamed(game: Game, input: File, refs: readonly Ref[]): File[] {
  const choices = choicesFor(game, input);
  if (refs.length !== choices.length) {
    throw illegal(`${input.card.name} takes ${counted(choices.length, 'target')}, but you named ${refs.length}.`);
  }
  return choices.map(({ operation, candidates }, place) => {
    const target = withRef(candidates, refs[place] ?? null);
    if (target) return target;
    const fits = candidates.map((file) => `${file.card.name} (${file.ref})`);
    throw illegal(`Target ${place + 1} does not fit "${printOperation(operation)}"; choose ${listed(fits, 'or')}.`);
  });
}
