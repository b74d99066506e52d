import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliDecompressSync } from 'node:zlib';
import { FILES, type Manifest, type Transcript } from '../../scripts/recording/layout.js';

/* Each folder here was written by a release, through scripts/record-backup.ts. Never change one to make a test pass. */

class Release {
  constructor(private readonly folder: string) {}

  path(...names: string[]) {
    return join(this.folder, ...names);
  }

  json(...names: string[]) {
    return JSON.parse(readFileSync(this.path(...names), 'utf8'));
  }

  manifest(): Manifest {
    return this.json(FILES.manifest);
  }

  transcript(): Transcript {
    return JSON.parse(brotliDecompressSync(readFileSync(this.path(FILES.transcript))).toString());
  }
}

const here = fileURLToPath(new URL('.', import.meta.url));

/** Rows for `describe.each`: a version, and its files. */
export const releases = readdirSync(here, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => [name, new Release(join(here, name))] as const);
