import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { PGlite } from '@electric-sql/pglite';

/** Making one takes seconds and most of a gigabyte, so the build does it, and a first start only unpacks it. */
const BUILT = new URL('../../../../dist/empty-database.tar.gz', import.meta.url);

/** @returns {Promise<Blob>} The files of a database with no tables, as PGlite's `loadDataDir` takes them. */
export async function emptyDatabase() {
  return existsSync(BUILT) ? new Blob([await readFile(BUILT)], { type: 'application/gzip' }) : make();
}

export async function buildEmptyDatabase() {
  await writeFile(BUILT, (await make()).stream());
}

/** @returns {Promise<Blob>} */
async function make() {
  // A commit that needs a new WAL segment waits while it is filled with zeros, so they are 1 MB and not 16.
  const db = await PGlite.create({ initDbStartParams: ['--wal-segsize=1', '--set=wal_recycle=off'] });
  // It is off until now, so that no spare segment is among the files.
  await db.exec('ALTER SYSTEM SET wal_recycle = on');
  // The templates are two thirds of the files, and serve only to make more databases.
  for (const template of ['template0', 'template1']) {
    await db.exec(`ALTER DATABASE ${template} IS_TEMPLATE false`);
    await db.exec(`DROP DATABASE ${template}`);
  }
  const files = await db.dumpDataDir('gzip');
  await db.close();
  return files;
}
