import { ruleAgainstFirstStep, type ConditionKind } from './kind.js';

export interface YouDidNot {
  readonly type: 'YOU_DID_NOT';
}

export const youDidNot: ConditionKind<YouDidNot> = {
  type: 'YOU_DID_NOT',
  phrase: 'you did not',
  slots: {},
  wordings: ['(you|they) (do not|did not|cannot|could not)'],
  meaning: 'The step before was skipped, or did not act.',
  forbidden: ruleAgainstFirstStep,
  holds: (_, { process }) => process?.did === false,
  chance: 0.3,
};
