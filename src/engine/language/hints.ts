import type { CardKind, OperationOnCards } from '../cards/card.js';
import type { Given } from '../state/program.js';
import type { View } from '../views/view.js';
import { worthOfChanges } from './changes.js';
import { CONDITION_TABLE, type Condition } from './conditions/index.js';
import { kindOfOperation, type Operation } from './operations/index.js';
import { AVERAGE_CARD } from './operations/kind.js';
import { TRAIT_TABLE, type Trait } from './traits.js';
import { TRIGGER_TABLE, type Trigger } from './triggers/index.js';

/** The rough guesses that each piece of the language makes of its own value, for a bot. Worth is in System Points. */
export const HINTS = {
  averageCard: AVERAGE_CARD,
  /** What it gains its Host or, if it names cards, how much it matters for each. */
  operation: (operation: Operation): number => kindOfOperation(operation).worth(operation),
  /** Whether it helps (1) or harms (-1) the Host of a card that it acts on, or always helps its own. */
  favour: (operation: OperationOnCards, kind: CardKind): number | 'ITS_HOST' =>
    kindOfOperation(operation).favour?.(operation, kind) ?? -1,
  trait: (trait: Trait): number => TRAIT_TABLE.kindOf(trait).worth,
  changes: worthOfChanges,
  /** What a Program has been given, to its Host. */
  given: ({ memory, damage, traits, blockLimits, processes }: Given, isVirus: boolean): number =>
    worthOfChanges(
      [
        { type: 'MEMORY', amount: memory },
        { type: 'DAMAGE', amount: damage },
        ...traits.map((trait) => ({ type: 'TRAIT' as const, trait })),
        ...blockLimits.map(({ limit }) => limit),
        ...processes.map(({ sentence }) => ({ type: 'PROCESS' as const, sentence })),
      ],
      isVirus,
    ),
  /** How often it runs once its card is on the Desktop. */
  runs: (trigger: Trigger): number => TRIGGER_TABLE.kindOf(trigger).runs,
  /** How often it holds. */
  chance: ({ type }: Condition): number => CONDITION_TABLE.kindOf(type).chance,
};

/** At a `CHOOSE` prompt: the steps of each mode, or the step that asks for a card or says "you may" and all after it. */
export function stepsInQuestion({ progress: { underWay } }: View): (readonly Operation[])[] {
  const [step, ...later] = underWay?.ability.steps.slice(underWay.at) ?? [];
  if (step === undefined) return [];
  if ('modes' in step) return step.modes.map(({ operations }) => operations);
  return [[step, ...later].flatMap((each) => ('operation' in each ? [each.operation] : []))];
}
