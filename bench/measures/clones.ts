import type { Database } from '../support/database.js';

interface CloneOptions {
  readonly originals: readonly { id: string }[];
  readonly hosts: readonly { id: string }[];
  readonly count: number;
}

/** Each pair of Hosts plays twice this many matches, however many are stored. */
const MATCHES_A_SEAT = 10;

const CLONE_HOSTS = `
  INSERT INTO accounts (id, username, username_key, roles, created_at)
  SELECT gen_random_uuid(), 'clone' || n, 'clone' || n, '{}', now() FROM generate_series(1, $1) n`;

/** Ids rise as version 7 UUIDs do. A Host's matches lie far apart, and are of the same originals at any size. */
const PLAN = `
  CREATE TEMPORARY TABLE plan AS
  WITH hosts AS (
    SELECT id, row_number() OVER (ORDER BY array_position($1::uuid[], id)) - 1 AS place
    FROM accounts WHERE id = ANY($1) OR username LIKE 'clone%'
  )
  SELECT (lpad(to_hex(turn * $3::int + host.place), 12, '0') || left(md5(turn || ' ' || host.place), 20))::uuid AS id,
    ($2::uuid[])[(host.place * ${MATCHES_A_SEAT} + turn) % cardinality($2) + 1] AS original,
    host.id AS first_id, partner.id AS second_id
  FROM generate_series(0, ${MATCHES_A_SEAT - 1}) turn, hosts host JOIN hosts partner ON partner.place = host.place # 1
  ORDER BY 1`;

/** Stores `count` copies of played matches, with their set-ups and logs, among `hosts` and as many more as it takes. */
export async function cloneMatches(database: Database, { originals, hosts, count }: CloneOptions): Promise<void> {
  const hostCount = 2 * Math.round(count / MATCHES_A_SEAT / 2);
  await database.rows(CLONE_HOSTS, [hostCount - hosts.length]);
  await database.rows(PLAN, [hosts.map(({ id }) => id), originals.map(({ id }) => id), hostCount]);

  // Foreign keys go unchecked, for speed.
  await database.rows('SET session_replication_role = replica');
  await copyRows(database, 'matches', 'id', ['first_id', 'second_id']);
  await copyRows(database, 'set_ups', 'match_id');
  await copyRows(database, 'actions', 'match_id');
  await database.rows('RESET session_replication_role');
  await database.rows('VACUUM ANALYZE');
  // Or the disk would still be busy with all this while a server starts and is timed.
  await database.rows('CHECKPOINT');
}

/** Copies each original's rows whole, but for the match id in `key` and the columns that the plan `replaces`. */
async function copyRows(database: Database, table: string, key: string, replaces: string[] = []): Promise<void> {
  const columns = await database.rows<{ name: string }>(
    'SELECT attname AS name FROM pg_attribute WHERE attrelid = $1::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum',
    [table],
  );
  const source = ({ name }: { name: string }): string =>
    name === key ? 'plan.id' : `${replaces.includes(name) ? 'plan' : 'old'}."${name}"`;
  // Reading from a copy keeps the scan from wading through the new rows, and OFFSET 0 keeps the plan's order.
  await database.rows(`
    CREATE TEMPORARY TABLE old_${table} AS SELECT * FROM ${table};
    CREATE INDEX ON old_${table} (${key});
    INSERT INTO ${table} SELECT ${columns.map(source).join()}
    FROM plan, LATERAL (SELECT * FROM old_${table} WHERE ${key} = plan.original OFFSET 0) old`);
}
