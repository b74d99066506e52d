import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';

/*
 * A backup is gzipped lines of JSON: a header; for each table its heading and then its rows; and an end. A row is an
 * array of its values in PostgreSQL's own text, which every version reads back exactly. This is a stored format.
 */

export const BACKUP_TYPE = 'system-ccg backup';
export const BACKUP_VERSION = 1;
export const END = '{"end":true}';

const Label = z.object({ type: z.literal(BACKUP_TYPE), backupVersion: z.int() });

const Header = Label.extend({
  createdAt: z.iso.datetime(),
  /** Those that the database had, which give the rows their shape. */
  migrations: z.array(z.string()).min(1),
  queues: z.array(z.object({ name: z.string(), policy: z.enum(['standard', 'short', 'singleton', 'stately']) })),
});
export type Header = z.infer<typeof Header>;

const Heading = z.object({ table: z.string(), columns: z.array(z.string()) });
export type Heading = z.infer<typeof Heading>;

/** Some rows of one table, each still a line of JSON. */
export interface Batch extends Heading {
  readonly rows: string[];
}

const BATCH_CHARACTERS = 2 ** 19;

/** `batches` throws, at the latest after its last batch, unless the file is whole. */
export async function openBackup(file: string): Promise<{ header: Header; batches: AsyncGenerator<Batch> }> {
  const lines = linesOf(file);
  const first = await lines.next();
  return { header: readHeader(file, first.done ? '' : first.value), batches: batchesOf(file, lines) };
}

function readHeader(file: string, line: string): Header {
  const json = parseJson(line);
  const { data: label } = Label.safeParse(json);
  if (label === undefined) throw notABackup(file);
  if (label.backupVersion > BACKUP_VERSION) throw fromNewerRelease(`its layout is version ${label.backupVersion}`);
  const { data: header } = Header.safeParse(json);
  if (header === undefined) throw damaged(file);
  return header;
}

async function* batchesOf(file: string, lines: AsyncIterable<string>): AsyncGenerator<Batch> {
  let heading: Heading | undefined;
  let rows: string[] = [];
  let characters = 0;
  let last = '';
  for await (const line of lines) {
    last = line;
    const isRow = line.startsWith('[');
    if (heading && rows.length > 0 && (!isRow || characters >= BATCH_CHARACTERS)) {
      yield { ...heading, rows };
      [rows, characters] = [[], 0];
    }
    if (isRow) {
      rows.push(line);
      characters += line.length;
    } else {
      heading = Heading.safeParse(parseJson(line)).data;
    }
    if (heading === undefined && line !== END) throw damaged(file);
  }
  if (last !== END) throw damaged(file);
}

/** Not `readline`, which also breaks lines at characters that JSON leaves unescaped. */
async function* linesOf(file: string): AsyncGenerator<string, void> {
  const text = pipeline(createReadStream(file), createGunzip(), () => undefined).setEncoding('utf8');
  let partial = '';
  try {
    for await (const chunk of text as AsyncIterable<string>) {
      const [rest = '', ...lines] = chunk.split('\n');
      partial += rest;
      for (const line of lines) {
        yield partial;
        partial = line;
      }
    }
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (!code?.startsWith('Z_')) throw new Error(`${file} cannot be read. ${message}`, { cause });
    throw message === 'incorrect header check' ? notABackup(file) : damaged(file);
  }
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function notABackup(file: string): Error {
  return new Error(`${file} is not a backup as "system-ccg backup" writes one, which is compressed with gzip.`);
}

function damaged(file: string): Error {
  return new Error(`${file} is cut short or damaged. Use another copy.`);
}

export function fromNewerRelease(evidence: string): Error {
  return new Error(
    `This backup comes from a newer release of system-ccg: ${evidence}. Upgrade system-ccg to restore it.`,
  );
}
