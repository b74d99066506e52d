import { ruleAgainstFirstStep, type ConditionKind } from './kind.js';

export interface Otherwise {
  readonly type: 'OTHERWISE';
}

export const otherwise: ConditionKind<Otherwise> = {
  type: 'OTHERWISE',
  phrase: 'otherwise',
  slots: {},
  meaning: 'Written without "if". A false condition or a "no" ended the sentence before.',
  forbidden: ruleAgainstFirstStep,
  holds: (_, { process }) => process?.cutShort === true,
  chance: 0.5,
};
