import { fileURLToPath } from 'node:url';
import { exportsOf } from '../../scripts/recording/exports.js';
import { FILES } from '../../scripts/recording/layout.js';
import * as engine from '../../src/engine/index.js';
import { releases } from './releases.js';

describe.each(releases)('what system-ccg/engine exported in release %s', (_, release) => {
  const { values, types } = release.json(FILES.engineExports);

  test('every value is still exported', () => {
    expect(values.filter((name) => !(name in engine))).toEqual([]);
  });

  test('every type is still exported', () => {
    const now = exportsOf(fileURLToPath(new URL('../../src/engine/index.ts', import.meta.url)));
    expect(types.filter((name) => !now.types.includes(name))).toEqual([]);
  });
});
