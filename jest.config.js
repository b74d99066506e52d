import { availableParallelism } from 'node:os';
import { swcOptions } from './test/jest/swc.js';

const TIERS = {
  quick: '(?<!\\.heavy)\\.test\\.ts$',
  heavy: '\\.heavy\\.test\\.ts$',
  all: '\\.test\\.ts$',
};

export default {
  roots: ['<rootDir>/test'],
  testRegex: TIERS[process.env.TEST_TIER ?? 'quick'],
  testEnvironment: '<rootDir>/test/jest/environment.js',
  setupFilesAfterEnv: ['<rootDir>/test/jest/share-modules.ts', '<rootDir>/test/jest/require-esm.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['@swc/jest', swcOptions] },
  testTimeout: 120_000,
  // A limit also keeps tests out of Jest's own process, where `--watch` would go on with the modules that it first loaded.
  workerIdleMemoryLimit: '1500MB',
  workerGracefulExitTimeout: 10_000,
  maxWorkers: Math.min(4, availableParallelism()),
};
