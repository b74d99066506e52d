import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { createLog } from '../platform/log.js';
import { readSettings } from '../platform/settings.js';
import { createServer } from '../server.js';

export async function run(args: string[]): Promise<void> {
  parseArgs({ args });
  tuneGarbageCollector();
  const settings = readSettings(process.env);
  const log = createLog(settings);
  const stopAsked = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);

  const app = await createServer(settings, { log });
  try {
    await app.listen(settings.port, settings.host);
    log.info(`System is up at ${settings.publicUrl}`);
    await stopAsked;
    log.info('Stopping, once the requests in flight are answered');
  } finally {
    await app.close();
  }
}

function tuneGarbageCollector(): void {
  // Left alone on a large machine, V8 lets the heap grow to four times what is live before it collects.
  setFlagsFromString('--heap-growing-percent=15');
  // Seeing some states last, V8 would put all in the old generation, though most are dropped with their request.
  setFlagsFromString('--no-allocation-site-pretenuring');
}
