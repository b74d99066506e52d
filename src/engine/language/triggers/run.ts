import { z } from 'zod';
import { PROGRAM_KINDS } from '../../cards/card.js';
import { either, map, optional } from '../../syntax/parser.js';
import { pattern, wording } from '../../syntax/pattern.js';
import type { Slot } from '../../syntax/table.js';
import { AMOUNT, NUMBER } from '../numbers.js';
import type { TriggerKind, CommandCost } from './kind.js';

const COUNTERS = map(pattern('remove {counters} counters', { counters: NUMBER }), (cost): CommandCost => cost);

/** The cost of a Command, without the comma before it. */
export const COMMAND_COST = either<CommandCost>(
  pattern('pay {pay}', { pay: NUMBER }),
  COUNTERS,
  wording('pay {pay} Memory', { pay: NUMBER }, (cost) => cost),
  wording('remove {counters} counter [from (this|it)]', { counters: AMOUNT.parser }, (cost) => cost),
);

const COST: Slot<CommandCost | undefined> = {
  parser: optional(map(pattern(', {cost}', { cost: COMMAND_COST }), ({ cost }) => cost)),
  placeholder: '',
  schema: z.union([z.strictObject({ pay: AMOUNT.schema }), z.strictObject({ counters: AMOUNT.schema })]).optional(),
  print: (cost) => {
    if (cost?.pay) return `, pay ${cost.pay}`;
    return cost?.counters ? `, remove ${cost.counters} counter${cost.counters === 1 ? '' : 's'}` : '';
  },
};

export const onRun: TriggerKind<'RUN', { cost?: CommandCost }> = {
  type: 'RUN',
  phrase: 'Run{cost}',
  slots: { cost: COST },
  meaning: 'A Command, which its Host may run once a turn. It may cost ", pay N" or ", remove N counters".',
  kinds: PROGRAM_KINDS,
  on: [],
  told: 'as a Command',
  inVisit: () => true,
  runs: 1.5,
};
