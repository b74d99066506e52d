import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { keepOnlyFlushed } from './flushed.js';

/** A disk at `root`, made in `directory`, that notes what is flushed by the Node.js processes started with its `env`. */
export function diskWithPowerCuts(directory: string) {
  const [root, store] = [join(directory, 'disk'), join(directory, 'flushed')];
  for (const path of [root, store]) mkdirSync(path);
  return {
    root,
    env: { NODE_OPTIONS: `--import=${new URL('record-flushes.js', import.meta.url)}`, FLUSHED: store },
    /** Throws away all that was not flushed. Kill the processes first. */
    cutPower: () => keepOnlyFlushed(store, root),
  };
}
