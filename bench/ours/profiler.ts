// Preloaded into the server, so that a profile covers a window of load and leaves out start-up and the making of matches.
import { mkdirSync, writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { dirname } from 'node:path';

/** Stops and saves the profile or, without `saveAs`, starts one. */
export interface ProfilerCommand {
  readonly saveAs?: string;
}

const session = new Session();
session.connect();

process.on('message', (command: ProfilerCommand) => void run(command));

async function run({ saveAs }: ProfilerCommand): Promise<void> {
  if (saveAs) {
    const { profile } = await session.post('Profiler.stop');
    mkdirSync(dirname(saveAs), { recursive: true });
    writeFileSync(saveAs, JSON.stringify(profile));
  } else {
    await session.post('Profiler.enable');
    await session.post('Profiler.start');
  }
  process.send?.('done');
}
