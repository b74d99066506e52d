/** Control characters but the line break, direction overrides, half characters, and the mark left by a bad decoding. */
const FORBIDDEN = /[^\P{Cc}\n]|[\p{Cs}\u202a-\u202e\u2066-\u2069\ufffd]/u;

export interface ProseFault {
  readonly code: 'TOO_LONG' | 'INVALID_CHARACTER';
  /** What follows the field's name in a sentence. */
  readonly predicate: string;
}

export function lengthFault({ length }: string, limit: number): ProseFault | null {
  return length > limit ? { code: 'TOO_LONG', predicate: `has ${length} characters. Shorten it to ${limit}` } : null;
}

/** Why words that an admin has chosen freely cannot be shown to players, if they cannot. */
export function proseFault(value: string, limit: number): ProseFault | null {
  return lengthFault(value, limit) ?? characterFault(value);
}

function characterFault(value: string): ProseFault | null {
  const point = FORBIDDEN.exec(value)?.[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  if (point === undefined) return null;
  return { code: 'INVALID_CHARACTER', predicate: `holds a control or damaged character (U+${point}). Type it again` };
}
