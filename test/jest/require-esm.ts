import { jest } from '@jest/globals';
import { createRequire } from 'node:module';

// For a test file that loads Nest in its own sandbox. Node lets CommonJS require an ES module and Jest does not, so
// what Nest's Fastify adapter requires that way is imported here first.
if (!('worker' in globalThis)) {
  const path = createRequire(createRequire(import.meta.url).resolve('@fastify/middie')).resolve('path-to-regexp');
  const imported = await import(path);
  jest.doMock(path, () => imported);
}
