// Preloaded into the server, so that a profile covers a window of load and leaves out start-up and the making of matches.
import { mkdirSync, writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { dirname } from 'node:path';

const session = new Session();
session.connect();

process.on('message', async ({ saveAs }) => {
  if (saveAs) {
    const { profile } = await session.post('Profiler.stop');
    mkdirSync(dirname(saveAs), { recursive: true });
    writeFileSync(saveAs, JSON.stringify(profile));
  } else {
    await session.post('Profiler.enable');
    await session.post('Profiler.start');
  }
  process.send('done');
});
