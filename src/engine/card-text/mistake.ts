export const TEXT_MISTAKE_CODES = [
  'UNEXPECTED_WORD',
  'UNFINISHED_SENTENCE',
  'NUMBER_OUT_OF_RANGE',
  'WRONG_CARD_KIND',
  'TRIGGER_REQUIRED',
  'THIS_AFTER_TERMINATED',
  'WRONG_ZONE',
  'TOO_MANY_OPERATIONS',
  'TOO_MANY_SENTENCES',
  'TOO_MANY_MODES',
  'AMBIGUOUS_WORDING',
  'NO_SUCH_MECHANIC',
  'UNCLEAR_IT',
  'NOTHING_TO_REFER_TO',
  'NEEDS_NUMBER',
  'HIDDEN_CARDS',
  'NOT_IN_LASTING',
  'CANNOT_BE_GIVEN',
] as const;
export type TextMistakeCode = (typeof TEXT_MISTAKE_CODES)[number];

export interface TextMistake {
  readonly code: TextMistakeCode;
  readonly message: string;
  /** UTF-16 offsets in the original text; `end` is exclusive, and equals `start` where something is missing. */
  readonly start: number;
  readonly end: number;
  /** The words that fit at `start`. */
  readonly expected: string[];
  /** A likely replacement for the text from `start` to `end`. */
  readonly suggestion: string | null;
  /** Where the sentence could be written otherwise: texts that compile in its place. */
  readonly rewordings?: readonly Rewording[];
}

/** `text` replaces the original text from `start` to `end`. */
export interface Rewording {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}
