import type { Scope } from '../../state/process.js';
import type { Context } from '../../syntax/context.js';
import type { Rule } from '../../syntax/parser.js';
import type { Syntax, Wordings } from '../../syntax/table.js';
import { ruleInLasting } from '../selectors.js';
import type { Condition } from './index.js';

/** Everything about one condition: its syntax, when it holds, and a hint for the bot. */
export interface ConditionKind<T extends { type: string }> extends Syntax<T, unknown> {
  readonly wordings?: Wordings<Condition>;
  /** Whether a designer's "it" means this card after it. */
  readonly isAboutThis?: true;
  /** A rough guess, for the bot, of how often it holds. */
  readonly chance: number;
  /** For a designer's "unless". Null if the language cannot say it. */
  opposite?(condition: T): Condition | null;
  holds(condition: T, scope: Scope): boolean;
}

const NO_STEP_BEFORE: Rule = {
  code: 'NOTHING_TO_REFER_TO',
  message: 'This speaks of the step before, and there is none.',
};

export function ruleAgainstFirstStep(context: Context): Rule | null {
  return ruleInLasting(context) ?? (context.earlier.length > 0 ? null : NO_STEP_BEFORE);
}
