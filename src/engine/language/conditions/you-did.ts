import type { Rule } from '../../syntax/parser.js';
import { ruleInLasting } from '../selectors.js';
import type { ConditionKind } from './kind.js';

export interface YouDid {
  readonly type: 'YOU_DID';
}

const NEEDS_CARDS: Rule = {
  code: 'NOTHING_TO_REFER_TO',
  message:
    '"You did" may follow only an operation that names cards or creates. After "you may", a "no" skips the rest of the sentence anyway.',
};

export const youDid: ConditionKind<YouDid> = {
  type: 'YOU_DID',
  phrase: 'you did',
  slots: {},
  wordings: ['(you do [so]|you did so|they (do|did))'],
  meaning: 'The step before acted on at least one card, or created one.',
  forbidden(context) {
    const last = context.earlier.at(-1);
    return ruleInLasting(context) ?? (last && ('selector' in last || last.type === 'CREATE') ? null : NEEDS_CARDS);
  },
  holds: (_, { process }) => process?.did === true,
  chance: 0.7,
};
