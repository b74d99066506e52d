import type { TriggerKind } from './kind.js';

export const onCost: TriggerKind<'COST'> = {
  type: 'COST',
  phrase: 'As a cost',
  slots: {},
  wordings: ['as an (additional|extra) cost [to (activate|play) this]', 'to (activate|play) this'],
  meaning:
    'Runs as the Input is activated, before any answer. If its last step does not act, the Input goes to the Recycle Bin.',
  kinds: ['INPUT'],
  on: [],
  told: 'as a cost',
  inVisit: () => true,
  runs: 1,
};
