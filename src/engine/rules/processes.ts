import type { OperationStep } from '../cards/abilities.js';
import { ZONES } from '../cards/selector.js';
import { holds } from '../language/conditions/index.js';
import { countOf } from '../language/counts.js';
import { kindOfOperation, multiply } from '../language/operations/index.js';
import { isForecast, Unforeseeable } from '../state/chance.js';
import { emit, type Game, type Prompt } from '../state/game.js';
import { NONE } from '../state/none.js';
import type { Process } from '../state/process.js';
import { leaveChain } from './chain.js';
import { select, type ProcessScope } from './selectors.js';

/** Runs the next step of the Process under way, or returns the prompt that it waits on. */
export function runNextStep(game: Game, process: Process): Prompt | null {
  const step = process.ability.steps[process.at];
  if (step === undefined) {
    endProcess(game, process);
    return null;
  }
  if (process.redacted && isForecast(game)) throw new Unforeseeable('HIDDEN_CARDS');
  const { source, host } = process;
  const isDone = 'operation' in step && runOperation({ game, source, host, countPrinted: null, process }, step);
  return isDone ? null : { seat: host, kind: 'CHOOSE' };
}

/** After a false condition or a "no". */
export function skipSentence(process: Process, step: OperationStep): void {
  moveTo(process, step.skipTo, false);
  process.cutShort = true;
}

/** Returns false if the Host must choose. The step is then run again, and finds the answer in its Process. */
function runOperation(scope: ProcessScope, step: OperationStep): boolean {
  const { game, source, host, process } = scope;
  const { operation } = step;
  if (!process.confirmed) {
    if (operation.condition && !holds(operation.condition, scope)) {
      emit(game, { type: 'HAD_NO_EFFECT', seat: host, source, operation });
      game.stepsUnasked += 1;
      skipSentence(process, step);
      return true;
    }
    if (operation.optional) return false;
    process.confirmed = true;
  }

  const kind = kindOfOperation(operation);
  const times = operation.forEach ? countOf(operation.forEach, scope) : 1;
  const cards =
    times > 0 && 'selector' in operation ? select(scope, step, operation.selector, kind.zones ?? ZONES) : NONE;
  if (cards === null) return false;

  const eventsBefore = game.events.length;
  const multiplied = (times > 1 && multiply(operation, times)) || operation;
  const did = times > 0 && kind.run(multiplied, { game, source, host, countPrinted: null, process, cards });
  if (game.events.length === eventsBefore) emit(game, { type: 'HAD_NO_EFFECT', seat: host, source, operation });
  game.stepsUnasked += 1;
  moveTo(process, step.next, did);
  if (step.next === step.skipTo) process.cutShort = false;
  return true;
}

function moveTo(process: Process, at: number, did: boolean): void {
  process.at = at;
  process.did = did;
  process.confirmed = false;
  process.chosen = NONE;
}

/** An Input then goes to the Recycle Bin: when it has resolved, or when its cost was not paid. */
function endProcess(game: Game, { source, host, ability, did }: Process): void {
  game.underWay = null;
  const { trigger } = ability.head;
  if (trigger === null) {
    if (leaveChain(game, source, 'recycleBin')) emit(game, { type: 'RESOLVED', seat: host, source });
  } else if (trigger === 'COST' && !did) {
    if (leaveChain(game, source, 'recycleBin')) emit(game, { type: 'COST_UNPAID', seat: host, source });
  }
}
