/** A line of a deck list that is not a card: a heading, a note or the deck's name. */
export type NonCardLine =
  { readonly type: 'MAIN_DECK' | 'SIDEBOARD' | 'HEADING' | 'NOTE' } | { readonly type: 'NAME'; readonly name: string };

/** Each is matched against the line's letters alone, so counts, brackets and rules of dashes do not matter. */
const HEADINGS = [
  ['MAIN_DECK', /^(?:main|maindeck|mainboard|deck|decklist|directory)(?:cards?)?$/],
  ['SIDEBOARD', /^(?:side|sideboard|sidedeck|maybe|maybeboard|considering|extradeck)(?:cards?)?$/],
  ['HEADING', /^(?:(?:anti)?virus(?:es)?|inputs?|programs?|files?|others?)(?:cards?)?$/],
  ['NOTE', /^(?:(?:grand|sub)?total)?(?:cards?)?(?:(?:in)?total)?$/],
  ['NOTE', /^(?:about|decksize|cardcount|sep|(?:count|qty|quantity)?(?:card|name|cardname)(?:count|qty|quantity)?)$/],
] as const;

const NAME_LABEL = /^(?:deck ?name|deck|name|title)\s*:\s*(\S.*)$/is;
const NOTE =
  /^(?:(?:format|author|player|date|notes?|description|tags|source|exported|created)\s*:|by |```|[\p{L} :]*https?:\/\/)/iu;

export function readNonCardLine(line: string): NonCardLine | undefined {
  const name = NAME_LABEL.exec(line)?.[1];
  if (name) return { type: 'NAME', name };
  if (NOTE.test(line)) return { type: 'NOTE' };

  const letters = line.toLowerCase().replace(/\P{L}/gu, '');
  // "3 Virus" asks for a card, and a number alone has lost its name: neither may vanish as a heading.
  if (/^\d+ ?[x×]?\s(?:(?:anti.?)?virus|input)$/i.test(line) || (!letters && /\d/.test(line))) return undefined;
  const type = HEADINGS.find(([, pattern]) => pattern.test(letters))?.[0];
  return type && { type };
}

/** A title without the marks that set it off: "== Night Shift ==", "Night Shift (30 cards)", "Night Shift,,". */
export function bareTitle(line: string): string {
  return line
    .replace(/^[\s=*_~[",;|-]+|[\s=*_~\]",;:|-]+$/g, '')
    .replace(/ ?\(\d+ cards\)$/i, '')
    .trim();
}
