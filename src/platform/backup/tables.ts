import type pg from 'pg';

/* Tables are found in PostgreSQL's catalogs, so a new table is backed up with no change here. */

export interface Table {
  /** As SQL spells it. */
  readonly name: string;
  /** Each column's type, by the column's name. */
  readonly types: Record<string, string>;
}

export const HISTORY = '_prisma_migrations';
export const JOBS = 'pgboss.job';

/** The rows of `catalogue` that describe objects in our schema, less those that belong to an extension. */
export function ownObjects(catalogue: string, schemaColumn: string): string {
  return `
    ${catalogue} o WHERE o.${schemaColumn} = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
    AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = o.oid AND deptype = 'e')`;
}

const TABLES = `
  SELECT oid::regclass::text AS name, (
    SELECT json_object_agg(attname, format_type(atttypid, atttypmod) ORDER BY attnum)
    FROM pg_attribute WHERE attrelid = tables.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
  ) AS types
  FROM (
    SELECT oid FROM ${ownObjects('pg_class', 'relnamespace')} AND relkind IN ('r', 'p') AND NOT relispartition
    UNION SELECT oid FROM pg_class WHERE oid = to_regclass('${JOBS}')
  ) AS tables
  ORDER BY name`;

/** `data` is every table that holds an installation's data, the jobs among them. */
export async function listTables(client: pg.ClientBase): Promise<{ data: Table[]; isMigrated: boolean }> {
  const { rows } = await client.query<Table>(TABLES);
  return { data: rows.filter(({ name }) => name !== HISTORY), isMigrated: rows.some(({ name }) => name === HISTORY) };
}

export function namesOf(tables: readonly Table[]): string {
  return tables.map(({ name }) => name).join(', ');
}
