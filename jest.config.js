import { availableParallelism } from 'node:os';

const swc = {
  jsc: {
    target: 'es2023',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true },
  },
};

export default {
  roots: ['<rootDir>/test'],
  testRegex: '\\.test\\.ts$',
  setupFilesAfterEnv: ['<rootDir>/test/support/require-esm.ts', '<rootDir>/test/support/typescript-threads.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['@swc/jest', swc] },
  testTimeout: 120_000,
  // Node never frees a test file's ES modules, so a worker is replaced once it has grown.
  workerIdleMemoryLimit: '700MB',
  maxWorkers: Math.min(4, availableParallelism()),
};
