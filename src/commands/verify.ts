import { createReadStream, statSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { counted } from '../engine/index.js';
import { Discrepancy, resultInWords } from '../matches/records/checks.js';
import { checkRecord } from '../matches/records/check-record.js';
import { readRecord } from '../matches/records/read-record.js';

const LONGEST_LINE = 500;
const GZIP_START = Buffer.of(0x1f, 0x8b);

export async function run(args: string[]): Promise<void> {
  const [file, ...extra] = parseArgs({ args, allowPositionals: true }).positionals;
  if (extra.length > 0)
    throw new Error('Name one record or backup, or none to check the database: system-ccg verify [FILE]');
  // The other two are loaded on demand, so that checking a record needs nothing of the database.
  if (file === undefined) await (await import('./verify-stored.js')).run();
  else if (await isGzipped(file)) await (await import('./verify-backup.js')).verifyBackup(file, console);
  else console.log(await verifyRecord(file));
}

/** Only a plain file is looked into, since a pipe cannot be read twice. */
async function isGzipped(file: string): Promise<boolean> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
  return GZIP_START.equals(await buffer(createReadStream(file, { end: 1 })));
}

/** Says what a sound record holds, and throws the reason why any other is not. */
export async function verifyRecord(file: string): Promise<string> {
  try {
    const record = await readRecord(file);
    checkRecord(record);
    const { id, sides, actions, result, seedCommitment, nonce } = record;
    return [
      `The record of match ${id} agrees with itself.`,
      `FIRST:      ${sides.FIRST.host.username}`,
      `SECOND:     ${sides.SECOND.host.username}`,
      `Result:     ${resultInWords(result)}, after ${counted(actions.length, 'action')}`,
      `Commitment: ${seedCommitment}`,
      `Nonce:      ${JSON.stringify(nonce)}`,
    ]
      .map(printable)
      .join('\n');
  } catch (cause) {
    const failure = cause instanceof Discrepancy ? 'does not verify' : 'cannot be read';
    throw new Error(`${file} ${failure}. ${printable((cause as Error).message)}`, { cause });
  }
}

/** Strips control characters, so that text from the file can neither send escape codes nor fake a line of output. */
function printable(line: string): string {
  return line.slice(0, LONGEST_LINE).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '\uFFFD');
}
