import { Table } from '../../syntax/table.js';
import type { Condition } from '../conditions/index.js';
import type { Count } from '../counts.js';
import { archive } from './archive.js';
import { archiveUntil } from './archive-until.js';
import { attach } from './attach.js';
import { buffer } from './buffer.js';
import { cancel } from './cancel.js';
import { changeMemory } from './change-memory.js';
import { createPrograms } from './create.js';
import { createCopy } from './create-copy.js';
import { dealDamage } from './deal-damage.js';
import { deleteOwnAtRandom } from './delete-at-random.js';
import { deleteCards } from './delete-cards.js';
import { draw } from './draw.js';
import { give } from './give.js';
import { look } from './look.js';
import { opponentDeletes } from './opponent-deletes.js';
import { opponentDraws } from './opponent-draws.js';
import { opponentRestores } from './opponent-restores.js';
import { pick } from './pick.js';
import { prevent } from './prevent.js';
import { preventAll } from './prevent-all.js';
import { putCounters } from './put-counters.js';
import { putOnBottom } from './put-on-bottom.js';
import { removeCounters } from './remove-counters.js';
import { restore } from './restore.js';
import { reveal } from './reveal.js';
import { shuffle } from './shuffle.js';
import { takeControl } from './take-control.js';
import { takeDamage } from './take-damage.js';
import { terminate } from './terminate.js';
import { upload } from './upload.js';
import type { OperationKind } from './kind.js';

/** To add an operation, write its file and name it here. The order is that of the vocabulary and of completions. */
const KINDS = [
  dealDamage,
  takeDamage,
  restore,
  draw,
  deleteOwnAtRandom,
  opponentDeletes,
  cancel,
  terminate,
  buffer,
  archive,
  changeMemory,
  give,
  deleteCards,
  upload,
  reveal,
  look,
  pick,
  putOnBottom,
  shuffle,
  takeControl,
  createCopy,
  createPrograms,
  putCounters,
  removeCounters,
  prevent,
  preventAll,
  opponentDraws,
  opponentRestores,
  archiveUntil,
  attach,
] as const;

/** What any step may say around its operation. */
export interface StepOptions {
  readonly condition?: Condition;
  /** "you may". */
  readonly optional?: true;
  readonly forEach?: Count;
}

export type Operation = Parameters<(typeof KINDS)[number]['run']>[0] & StepOptions;

export const OPERATION_TABLE = new Table<Operation, OperationKind<Operation>>(
  KINDS as unknown as OperationKind<Operation>[],
);

export function kindOfOperation({ type }: Operation): OperationKind<Operation> {
  return OPERATION_TABLE.kindOf(type);
}

/** The operation with its first number multiplied, or null if it has none. */
export function multiply(operation: Operation, times: number): Operation | null {
  const kind = kindOfOperation(operation);
  if (kind.multiply) return kind.multiply(operation, times);
  return 'amount' in operation ? { ...operation, amount: operation.amount * times } : null;
}

/** Whether "you did" may follow it. */
export function namesCards(operation: Operation): boolean {
  return 'selector' in operation || kindOfOperation(operation).creates === true;
}
