import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

const WORD_BYTES = 4;
const BLOCK_BYTES = 32;
const WORD_RANGE = 2 ** 32;

/** `SHA-256(key ‖ i)` for i = 0, 1, …, read as big-endian 32-bit words. */
export interface Stream {
  readonly key: Uint8Array;
  /** How many bytes have been taken. */
  position: number;
  /** The hash that `position` is in or has just left. */
  block: Uint8Array;
}

/** What the server publishes before it knows the nonce: SHA-256 of the seed, both in hex. */
export function commitmentTo(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

export function openStream(seed: string, nonce: string): Stream {
  const key = sha256(concatBytes(hexToBytes(seed), utf8ToBytes(nonce)));
  return { key, position: 0, block: blockOf(key, 0) };
}

/** A whole number from 0 to `n` − 1, without bias. It takes a word even when `n` is 1. */
export function below(stream: Stream, n: number): number {
  for (;;) {
    const word = nextWord(stream);
    // Nearly every word passes the first test, which spares a slow division.
    if (word < WORD_RANGE - n || word < WORD_RANGE - (WORD_RANGE % n)) return word % n;
  }
}

export function shuffled<T>(stream: Stream, items: readonly T[]): T[] {
  const result = [...items];
  for (let place = result.length - 1; place >= 1; place--) {
    const other = below(stream, place + 1);
    const moved = result[place] as T;
    result[place] = result[other] as T;
    result[other] = moved;
  }
  return result;
}

function nextWord(stream: Stream): number {
  const offset = stream.position % BLOCK_BYTES;
  if (offset === 0 && stream.position > 0) stream.block = blockOf(stream.key, stream.position / BLOCK_BYTES);
  stream.position += WORD_BYTES;
  // By hand, since making a DataView for each block costs more.
  let word = 0;
  for (let byte = offset; byte < offset + WORD_BYTES; byte++) word = word * 256 + (stream.block[byte] ?? 0);
  return word;
}

function blockOf(key: Uint8Array, index: number): Uint8Array {
  const message = new Uint8Array(key.length + WORD_BYTES);
  message.set(key);
  message.set([index >>> 24, index >>> 16, index >>> 8, index], key.length);
  return sha256(message);
}
