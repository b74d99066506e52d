// With `node --import`, lets the process and its worker threads run src/ as it stands.
// @swc-node/register, which runs the scripts, cannot find a thread's script and loads all of TypeScript into each.
import { register } from 'node:module';

register('./typescript-hooks.js', import.meta.url);
