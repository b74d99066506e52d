import { readdirSync } from 'node:fs';
import { FILES } from '../../scripts/recording/layout.js';
import { verifyRecord } from '../../src/commands/verify.js';
import { releases } from './releases.js';

describe.each(releases)('the records exported by release %s', (_, release) => {
  test.each(readdirSync(release.path(FILES.records)))('%s verifies', async (name) => {
    const { id } = release.json(FILES.records, name);
    expect(await verifyRecord(release.path(FILES.records, name))).toContain(`match ${id} agrees with itself`);
  });
});
