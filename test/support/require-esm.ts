import { jest } from '@jest/globals';
import { createRequire } from 'node:module';

// Node lets CommonJS require an ES module and Jest does not, so what is required that way is imported here first.
const require = createRequire(import.meta.url);
const pathToRegexp = createRequire(require.resolve('@fastify/middie')).resolve('path-to-regexp');
const imported = await import(pathToRegexp);
jest.doMock(pathToRegexp, () => imported);
