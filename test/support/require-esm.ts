import { jest } from '@jest/globals';
import { createRequire } from 'node:module';

// Node lets CommonJS require an ES module and Jest does not, so what is required that way is imported here first.
const require = createRequire(import.meta.url);
for (const [requirer, required] of [
  ['@fastify/middie', 'path-to-regexp'],
  ['@fastify/static', 'content-disposition'],
] as const) {
  const path = createRequire(require.resolve(requirer)).resolve(required);
  const imported = await import(path);
  jest.doMock(path, () => imported);
}
