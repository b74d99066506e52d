import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import { wordingOf } from '../../platform/api/issue-wording.js';
import { Discrepancy, ensure } from './checks.js';
import { MatchRecord, RECORD_TYPE, RECORD_VERSION, RecordedAction } from './record.shapes.js';

const MAX_MEGABYTES = 16;
const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;

const Labelled = z.object({ type: z.literal(RECORD_TYPE) });
const Versioned = z.object({ recordVersion: z.int() });

/** Actions are read one by one, so that a long log of nonsense is refused at its first. */
const Outline = MatchRecord.extend({ actions: z.array(z.unknown()) });

/** Reads and validates an untrusted file. */
export async function readRecord(path: string): Promise<MatchRecord> {
  const bytes = await buffer(createReadStream(path, { end: MAX_BYTES }));
  ensure(bytes.length <= MAX_BYTES, `It is larger than ${MAX_MEGABYTES} MB, which is the most that a record may be.`);
  ensure(!bytes.includes(0), 'It is not text in UTF-8, so it is neither a match record nor a backup.');
  const json = parseJson(new TextDecoder().decode(bytes));

  ensure(
    Labelled.safeParse(json).success,
    `It is not a match record, which is an object whose "type" is "${RECORD_TYPE}".`,
  );
  const { recordVersion } = parsed(Versioned, json, []);
  ensure(
    recordVersion === RECORD_VERSION,
    `It is a record of version ${recordVersion}, and this release reads version ${RECORD_VERSION}. Upgrade system-ccg.`,
  );

  const outline = parsed(Outline, json, []);
  const actions = outline.actions.map((action, place) => parsed(RecordedAction, action, ['actions', place]));
  return { ...outline, actions };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Discrepancy(`It is not JSON in UTF-8: ${(error as Error).message}`);
  }
}

function parsed<T>(schema: z.ZodType<T>, value: unknown, within: PropertyKey[]): T {
  const result = schema.safeParse(value, { error: wordingOf });
  if (result.success) return result.data;
  const [first] = result.error.issues.map(
    ({ path, message }) => `${z.core.toDotPath([...within, ...path])}: ${message}`,
  );
  throw new Discrepancy(`It is malformed at ${first ?? 'its top'}.`);
}
