import { parseArgs } from 'node:util';

/** Reads `FILE [--overwrite]`. Throws `usage` unless exactly one file is named. */
export function parseFileArguments(args: string[], usage: string): { file: string; overwrite: boolean } {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { overwrite: { type: 'boolean' } },
  });
  const [file, ...extra] = positionals;
  if (!file || extra.length > 0) throw new Error(usage);
  return { file, overwrite: values.overwrite ?? false };
}
