import { Piscina } from 'piscina';
import { SECOND } from '../../../platform/time/durations.js';
import { refuseSheet, type SheetCard, type SheetReading } from './sheet.js';
import { writeTable } from './table.js';

const MAX_TIME = 20 * SECOND;

const TOO_WIDE =
  'The workbook is too large to read. A cell far below or to the right of the cards can cause this: copy the cards to a new workbook.';

let thread: Piscina | undefined;

/** One thread with a bounded heap, which ends soon after its last workbook. */
function onThread<Result>(name: 'readXlsx' | 'writeXlsx', input: unknown, signal?: AbortSignal): Promise<Result> {
  thread ??= new Piscina({
    filename: new URL('xlsx.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: SECOND,
    resourceLimits: { maxOldGenerationSizeMb: 256 },
  });
  return thread.run(input, { name, signal }) as Promise<Result>;
}

export async function readWorkbook(bytes: Uint8Array): Promise<SheetReading> {
  const signal = AbortSignal.timeout(MAX_TIME);
  try {
    return await onThread<SheetReading>('readXlsx', bytes, signal);
  } catch (error) {
    if (!signal.aborted && (error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    return refuseSheet('SHEET_TOO_LARGE', TOO_WIDE);
  }
}

export async function writeWorkbook(cards: readonly SheetCard[]): Promise<Buffer> {
  return Buffer.from(await onThread<Uint8Array>('writeXlsx', await writeTable(cards)));
}
