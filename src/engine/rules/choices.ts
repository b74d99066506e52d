import type { ProcessStep } from '../cards/abilities.js';
import { printSteps } from '../language/steps.js';
import type { Choose } from '../state/action.js';
import { emit, type Game } from '../state/game.js';
import { NONE } from '../state/none.js';
import type { Process } from '../state/process.js';
import { counted } from '../words.js';
import { skipSentence } from './processes.js';
import { illegal, named } from './refusal.js';

/** What a `CHOOSE` prompt is about. */
export interface Question {
  readonly process: Process;
  readonly step: ProcessStep;
  /** 0 if the choice is of a card. */
  readonly modeCount: number;
}

export function questionIn({ underWay: process }: Game): Question {
  const step = process?.ability.steps[process.at];
  if (!process || !step) throw new Error('No Process is waiting for a choice.');
  return { process, step, modeCount: 'modes' in step ? step.modes.length : process.confirmed ? 0 : 2 };
}

/** "You may" is two modes. */
export function modesOf({ step, modeCount }: Question): string[] {
  if ('modes' in step) return step.modes.map(({ operations }) => printSteps(operations));
  return modeCount > 0 ? ['yes', 'no'] : [];
}

/** Answers a `CHOOSE` prompt. Null is a pass, which takes the first card or mode, or nothing if there is none. */
export function choose(game: Game, answer: Choose | null): void {
  const question = questionIn(game);
  if (question.modeCount > 0) chooseMode(game, question, answer ?? { mode: 0 });
  else chooseCard(game, question.process, answer ?? { file: game.offered[0]?.ref });
  game.offered = NONE;
}

function chooseMode(game: Game, { process, step, modeCount }: Question, { file, mode }: Choose): void {
  const range = `There are ${counted(modeCount, 'mode')}: name one from 0 to ${modeCount - 1}`;
  if (file !== undefined) throw illegal(`${range}, and no card.`);
  if (mode === undefined || !Number.isInteger(mode) || mode < 0 || mode >= modeCount) throw illegal(`${range}.`);

  const { source, host: seat } = process;
  if ('modes' in step) {
    const { operations, start } = step.modes[mode] as (typeof step.modes)[number];
    process.at = start;
    emit(game, { type: 'MODE_CHOSEN', seat, source, amount: mode, operations });
  } else if (mode === 0) {
    process.confirmed = true;
  } else {
    skipSentence(process, step);
    emit(game, { type: 'DECLINED', seat, source, operation: step.operation });
  }
}

function chooseCard({ offered }: Game, process: Process, { file, mode }: Choose): void {
  if (offered.length === 0 && (file ?? mode) !== undefined) throw illegal('Nothing fits, so pass.');
  if (mode !== undefined) throw illegal('This is a choice of a card: name one, and no mode.');
  if (offered.length > 0 && file === undefined) throw illegal('Name the card that you choose.');
  process.chosen = [...process.chosen, file === undefined ? null : named(offered, file, 'among those offered')];
}
