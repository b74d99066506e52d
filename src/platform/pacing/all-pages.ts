/** Reads a long list in statements of `size` rows, so that none holds the embedded database's one connection for long. */
export async function allPages<Row>(size: number, readAfter: (last?: Row) => Promise<Row[]>): Promise<Row[]> {
  const all: Row[] = [];
  for (;;) {
    const page = await readAfter(all.at(-1));
    all.push(...page);
    if (page.length < size) return all;
  }
}
