import type { Selector } from '../../cards/selector.js';
import { create } from '../../rules/creating.js';
import { PROGRAMS } from '../selectors.js';
import { AVERAGE_CARD, type OperationKind } from './kind.js';

export interface CreateCopy {
  readonly type: 'CREATE_COPY';
  readonly selector: Selector;
}

export const createCopy: OperationKind<CreateCopy> = {
  type: 'CREATE_COPY',
  phrase: 'create a copy of {selector}',
  slots: { selector: PROGRAMS },
  wordings: ['[you] ((create|make) a [token [that is a]] copy of|copy|clone) {selector}'],
  meaning: 'A copy of each Program, as printed, is created on your Desktop.',
  zones: ['DESKTOP'],
  creates: true,
  run: (_, step) =>
    create(
      step,
      step.cards.map(({ card }) => card),
    ),
  worth: () => AVERAGE_CARD,
  favour: () => 'ITS_HOST',
};
