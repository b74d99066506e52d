import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { verifyRecord } from '../../src/commands/verify.js';
import type { Client } from './client.js';

/** What `system-ccg verify` says of a match's record. It throws if the record does not hold. */
export async function verifyMatch(host: Client, matchId: string) {
  const folder = await mkdtemp(join(tmpdir(), 'system-ccg-record-'));
  const file = join(folder, 'record.json');
  await writeFile(file, (await host.get(`/matches/${matchId}/record`).expect(200)).text);
  return verifyRecord(file).finally(() => rm(folder, { recursive: true }));
}
