import { totalmem } from 'node:os';

/** A container's limit, if there is one, or else the machine's memory. */
const MEMORY = Math.min(process.constrainedMemory() || Infinity, totalmem());

/** Whether to save memory at the cost of speed. */
export const IS_MEMORY_SHORT = MEMORY < 900 * 2 ** 20;
