import { z } from 'zod';
import { invalidField } from '../errors.js';
import { shape } from './shapes.js';

export const DEFAULT_PAGE_SIZE = 50;
export const MAX_PAGE_SIZE = 100;
/** Where a list that is ordered by id begins. */
export const BEFORE_EVERY_ID = '00000000-0000-0000-0000-000000000000';

export const PageArgs = z.object({
  first: z
    .int()
    .min(1)
    .max(MAX_PAGE_SIZE)
    .nullish()
    .describe(`How many to give: ${DEFAULT_PAGE_SIZE} unless stated, and at most ${MAX_PAGE_SIZE}.`),
  after: z.string().max(500).nullish().describe('The `endCursor` of the page before.'),
});
export type PageArgs = z.infer<typeof PageArgs>;

export const PageInfo = shape('PageInfo', 'Where a page ends.', {
  hasNextPage: z.boolean().describe('Whether more follow.'),
  endCursor: z.string().nullable().describe('Send it as `after` for what follows. Null on an empty page.'),
});

export interface Page<Node> {
  readonly nodes: Node[];
  readonly pageInfo: z.infer<typeof PageInfo>;
}

export function connection<Node extends z.ZodType>(
  name: string,
  node: Node,
  description = 'One page of a list.',
): z.ZodObject<{ nodes: z.ZodArray<Node>; pageInfo: typeof PageInfo }> {
  return shape(`${name}Connection`, description, { nodes: z.array(node).describe('This page.'), pageInfo: PageInfo });
}

/**
 * One page of a list that is ordered by a unique key. `load` is asked for `take` rows past the key `after`, which is
 * undefined on the first page. A cursor holds that key, so no row is missed or repeated as the list changes.
 */
export async function paged<Row, Key extends z.ZodType>(
  args: PageArgs,
  key: { schema: Key; of: (row: Row) => z.input<Key> },
  load: (after: z.output<Key> | undefined, take: number) => Row[] | Promise<Row[]>,
): Promise<Page<Row>> {
  const size = args.first ?? DEFAULT_PAGE_SIZE;
  const rows = await load(args.after ? readCursor(args.after, key.schema) : undefined, size + 1);
  const nodes = rows.slice(0, size);
  const last = nodes.at(-1);
  const endCursor = last === undefined ? null : Buffer.from(JSON.stringify(key.of(last))).toString('base64url');
  return { nodes, pageInfo: { hasNextPage: rows.length > size, endCursor } };
}

interface NewestFirst {
  readonly where: { id?: { lt: string } };
  readonly orderBy: { id: 'desc' };
  readonly take: number;
}

/** `paged` for the usual order: by id, which sorts by age. `load` is given the Prisma arguments for the page. */
export function newestFirst<Row extends { id: string }>(
  args: PageArgs,
  load: (page: NewestFirst) => Promise<Row[]>,
): Promise<Page<Row>> {
  return paged(args, { schema: z.guid(), of: (row: Row) => row.id }, (after, take) =>
    load({ where: after ? { id: { lt: after } } : {}, orderBy: { id: 'desc' }, take }),
  );
}

export function mapPage<Row, Node>({ nodes, pageInfo }: Page<Row>, toNode: (row: Row) => Node): Page<Node> {
  return { nodes: nodes.map((row) => toNode(row)), pageInfo };
}

function readCursor<Key extends z.ZodType>(cursor: string, key: Key): z.output<Key> {
  try {
    return key.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw invalidField('after', 'Not a cursor of this list. Send an `endCursor` as it was given.');
  }
}
