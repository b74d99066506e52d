import { PASS, type Action, type FileView, type Operation, type OperationOnCards } from '../../engine/index.js';
import { distinct, ranked } from './ranking.js';
import type { Situation } from './situation.js';
import { gainFrom, worthOfSteps } from './worth.js';

/** The answers to a `CHOOSE` prompt, the most promising first. */
export function choices(situation: Situation): Action[] {
  const { options, inQuestion } = situation;
  if (!options.choose) return [PASS];
  const { source, files, modes } = options.choose;
  if (modes.length > 0) {
    // The modes of "you may" are yes, which leads to its steps, and no, which is worth nothing.
    const worthOfMode = (mode: number): number => worthOfSteps(withoutMay(inQuestion[mode] ?? []), source.card.kind);
    return ranked([...modes.keys()], worthOfMode).map((mode) => ({ choose: { mode } }));
  }

  const operation = whatHappensToIt(inQuestion[0] ?? []);
  if (files.length === 0 || operation === undefined) return [PASS];
  const isOwn = (file: FileView): boolean => isOwnCard(situation, file, operation);
  const different = distinct(files, (file) => `${isOwn(file)} ${file.card.code}`);
  return ranked(different, (file) => gainFrom(operation, file.card, isOwn(file))).map(({ ref }) => ({
    choose: { file: ref },
  }));
}

function withoutMay(steps: readonly Operation[]): Operation[] {
  return steps.map((step, place) => (place === 0 ? { ...step, condition: undefined, optional: undefined } : step));
}

/** A step that only picks or shows a card is judged by the next that acts on "it". */
function whatHappensToIt([step, ...later]: readonly Operation[]): OperationOnCards | undefined {
  if (step === undefined || !('selector' in step)) return undefined;
  if (step.type !== 'PICK' && step.type !== 'REVEAL' && step.type !== 'LOOK') return step;
  const next = later.find((each) => 'selector' in each && each.selector.pick === 'IT');
  return (
    (next &&
      whatHappensToIt([{ ...next, selector: step.selector } as Operation, ...later.slice(later.indexOf(next) + 1)])) ??
    step
  );
}

function isOwnCard({ own }: Situation, { ref }: FileView, { selector }: OperationOnCards): boolean {
  if (selector.side !== null) return selector.side === 'FRIENDLY';
  return [...own.desktop, ...own.recycleBin, ...own.archive].some((file) => file.ref === ref);
}
