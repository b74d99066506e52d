// npm run migration -- NAME     writes the migration that takes prisma/migrations to prisma/*.prisma
// npm run migration -- --check  fails if one is needed
//
// Prisma's own command downloads a native engine; this uses its WebAssembly build, on a database in memory.
// The engine does not see triggers, checks or partial indexes: add those to a migration by hand.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { PrismaPg } from '@prisma/adapter-pg';
import {
  bindMigrationAwareSqlAdapterFactory,
  ColumnTypeEnum,
  type SqlDriverAdapter,
  type SqlResultSet,
} from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import pg from 'pg';

// TypeScript declares this global only along with the browser's.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: { __wbindgen_start: () => void } };
};

const SCHEMA = fileURLToPath(new URL('../prisma', import.meta.url));
const MIGRATIONS = join(SCHEMA, 'migrations');

const [name = ''] = process.argv.slice(2);
if (!/^(--check|\w[\w-]*)$/.test(name)) {
  console.error('Usage: npm run migration -- NAME (letters, digits, - and _), or npm run migration -- --check');
  process.exit(2);
}

const sql = await withMigratedDatabase(differenceFromSchema);
if (sql === undefined) {
  console.log('The migrations match the schema.');
} else if (name === '--check') {
  console.error(`The schema has changes that no migration makes. Run: npm run migration -- NAME\n\n${sql}`);
  process.exitCode = 1;
} else {
  const folder = join(MIGRATIONS, `${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}_${name}`);
  mkdirSync(folder);
  writeFileSync(join(folder, 'migration.sql'), `${sql.trim()}\n`);
  console.log(`Wrote ${join(folder, 'migration.sql')}`);
}

async function withMigratedDatabase<T>(use: (pool: pg.Pool) => Promise<T>): Promise<T> {
  const db = await PGlite.create();
  const folders = readdirSync(MIGRATIONS, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  for (const folder of folders.map((entry) => entry.name).sort()) {
    await db.exec(readFileSync(join(MIGRATIONS, folder, 'migration.sql'), 'utf8'));
  }

  const server = new PGLiteSocketServer({ db, host: '127.0.0.1', port: 0 });
  await server.start();
  const pool = new pg.Pool({ connectionString: `postgres://postgres@${server.getServerConn()}`, max: 1 });
  try {
    return await use(pool);
  } finally {
    await pool.end();
    await server.stop();
    await db.close();
  }
}

async function differenceFromSchema(pool: pg.Pool): Promise<string | undefined> {
  const files = readdirSync(SCHEMA)
    .filter((path) => path.endsWith('.prisma'))
    .map((path) => ({ path, content: readFileSync(join(SCHEMA, path), 'utf8') }));

  loadEngine();
  const datamodels = files.map(({ path, content }): [string, string] => [path, content]);
  const adapter = bindMigrationAwareSqlAdapterFactory(catalogReader(pool));
  const engine = await bindings.SchemaEngine.new({ datamodels }, () => {}, adapter);
  const { stdout, exitCode } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: SCHEMA },
    to: { tag: 'schemaDatamodel', files },
    filters: { externalTables: [], externalEnums: [] },
    script: true,
    exitCode: true,
  });
  return exitCode === 0 ? undefined : (stdout ?? '');
}

function loadEngine(): void {
  const glue = createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm/schema_engine_bg');
  const module = new WebAssembly.Module(readFileSync(glue.replace(/\.js$/, '.wasm')));
  const { exports } = new WebAssembly.Instance(module, { './schema_engine_bg.js': bindings });
  Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } });
  bindings.__wbg_set_wasm(exports);
  exports.__wbindgen_start();
}

/** Prisma's pg adapter, taught the one-byte "char" columns of PostgreSQL's catalog. */
function catalogReader(pool: pg.Pool): PrismaPg {
  const { CHAR, TEXT }: Record<'CHAR' | 'TEXT', number> = pg.types.builtins;
  afterEachCall(pool, 'query', ({ fields = [] }: Partial<pg.QueryResult>) => {
    for (const field of fields) if (field.dataTypeID === CHAR) field.dataTypeID = TEXT;
  });

  const factory = new PrismaPg(pool);
  afterEachCall(factory, 'connect', (adapter: SqlDriverAdapter) => {
    afterEachCall(adapter, 'queryRaw', ({ columnNames, columnTypes }: SqlResultSet) => {
      const column = columnNames.indexOf('constraint_type');
      if (column !== -1) columnTypes[column] = ColumnTypeEnum.Character;
    });
  });
  return factory;
}

/** Patches an async method, so that `amend` may change each result before the caller gets it. */
function afterEachCall<T extends object>(object: T, method: keyof T, amend: (result: never) => void): void {
  const original = object[method] as (...args: unknown[]) => Promise<never>;
  const patched = (...args: unknown[]): Promise<unknown> =>
    original.apply(object, args).then((result) => {
      amend(result);
      return result;
    });
  Object.assign(object, { [method]: patched });
}
