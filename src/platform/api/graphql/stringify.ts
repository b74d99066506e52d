import type { FormattedExecutionResult } from 'graphql';
import { Readable } from 'node:stream';
import { isRecord } from '../../collections.js';
import { giveWay } from '../../pacing/give-way.js';

/** In characters. */
const PIECE = 128 * 1024;

/**
 * The body of an answer. One whose root field is a long text, such as an exported sheet, is streamed between other
 * requests. Apollo's types ask for a string, but it only hands the body to Fastify, which takes a stream too.
 */
export function stringifyResult(result: FormattedExecutionResult): string {
  if (!Object.values(result.data ?? {}).some(isLongText)) return `${JSON.stringify(result)}\n`;
  return Readable.from(piecesOf(result), { objectMode: false }) as unknown as string;
}

function isLongText(value: unknown): value is string {
  return typeof value === 'string' && value.length > PIECE;
}

/** `levels` is how deep long texts are looked for: in the result, and in its `data`. */
async function* piecesOf(value: unknown, levels = 2): AsyncGenerator<string> {
  if (isLongText(value)) {
    yield '"';
    for (let start = 0; start < value.length; start += PIECE) {
      await giveWay();
      // The halves of a surrogate pair that is cut here are escaped, and a parser joins them again.
      yield JSON.stringify(value.slice(start, start + PIECE)).slice(1, -1);
    }
    yield '"';
  } else if (levels > 0 && isRecord(value)) {
    const members = Object.entries(value).filter(([, member]) => member !== undefined);
    yield '{';
    for (const [index, [key, member]] of members.entries()) {
      yield `${index > 0 ? ',' : ''}${JSON.stringify(key)}:`;
      yield* piecesOf(member, levels - 1);
    }
    yield '}';
  } else {
    yield JSON.stringify(value);
  }
}
