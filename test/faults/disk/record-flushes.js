// Preloaded into each thread of a server, this records every flush in the store named by FLUSHED.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { recordFlush } from './flushed.js';

const record = (fd) => recordFlush(process.env.FLUSHED, fs.readlinkSync(`/proc/self/fd/${fd}`));

fs.fsyncSync = record;
fs.fdatasyncSync = record;
syncBuiltinESMExports();

const handle = await fs.promises.open(process.execPath);
Object.getPrototypeOf(handle).sync = async function () {
  record(this.fd);
};
await handle.close();
