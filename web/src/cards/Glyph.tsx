import type { ReactNode } from 'react';
import type { CardKind } from './kinds';

const HALF_WIDTH = 5;
const HEIGHT = 7;

/** The mark for one lit cell: Viruses are sprites, Anti-Viruses are lattices, and Inputs are signals. */
const MARKS: Record<CardKind, (x: number, y: number) => string> = {
  VIRUS: (x, y) => `M${x} ${y}h1v1h-1z`,
  ANTI_VIRUS: (x, y) => `M${x + 0.5} ${y - 0.1}l.6.6-.6.6-.6-.6z`,
  INPUT: (x, y) => `M${x * 1.6 - 2.9} ${y + 0.25}h1.4v.5h-1.4z`,
};

/** A stream of coin tosses that depends on the code alone: FNV-1a, then xorshift. */
function randomBits(code: string): () => boolean {
  let state = [...code].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16_777_619), 2_166_136_261);
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state < 0;
  };
}

/** The picture of a card that has none: a mirrored pattern grown from its code. */
export function Glyph({ code, kind }: { code: string; kind: CardKind }): ReactNode {
  const toss = randomBits(code);
  const mark = MARKS[kind];
  let path = '';
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < HALF_WIDTH; x++) if (toss()) path += mark(x, y) + mark(2 * HALF_WIDTH - 1 - x, y);
  }
  return (
    <svg className="glyph" viewBox={`-4 -1 ${2 * HALF_WIDTH + 8} ${HEIGHT + 2}`} aria-hidden>
      <path d={path} />
    </svg>
  );
}
