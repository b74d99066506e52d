/** `suggestions` is how many unknown names get a guess, since each guess searches the whole catalogue. */
export const DECK_LIST_LIMITS = {
  characters: 30_000,
  lines: 500,
  lineLength: 300,
  count: 99,
  suggestions: 20,
} as const;
