/** A deck as a challenge freezes it and a match keeps it, so this is a stored format. It lists each card once. */
export type DeckList = Readonly<{ name: string; entries: { code: string; count: number }[] }>;
