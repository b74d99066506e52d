import { createRequire } from 'node:module';

/** Loads from bench/node_modules when first needed, which is after the peer has been installed there. */
export const library = createRequire(import.meta.url);
