import { isMainDeck, meansOutside } from './boards.js';

/** A line of a deck list that is not a card: a heading, a note or the deck's name. */
export type NonCardLine =
  { readonly type: 'MAIN_DECK' | 'OUTSIDE' | 'HEADING' | 'NOTE' } | { readonly type: 'NAME'; readonly name: string };

/** Each is matched against the line's letters alone, so counts, brackets and rules of dashes do not matter. */
const HEADINGS = [
  ['HEADING', /^(?:(?:anti)?virus(?:es)?|inputs?|programs?|files?|others?)(?:cards?)?$/],
  ['NOTE', /^(?:(?:grand|sub)?total)?(?:cards?)?(?:(?:in)?total)?$/],
  ['NOTE', /^(?:about|metadata|general|decksize|cardcount|sep)$/],
  ['NOTE', /^(?:count|qty|quantity)?(?:card|name|cardname)(?:count|qty|quantity)?$/],
] as const;

const NAME_LABEL = /^(?:(?:deck ?name|name|title)\s*[:=]|deck\s*:(?!\s*\d+(?: cards)?$))\s*(\S.*)$/is;

/** What tools write above and below a list. */
const NOTES = [
  /^(?:deck ?)?(?:format|author|creator|owner|player|event|date|notes?|comments?|description|tags|type|source|link|url|version|exported|created|(?:last )?(?:updated|modified)|layout (?:main|sideboard))\s*[:=]/i,
  /^(?:by |```|[\p{L} :]*https?:\/\/|deck file for |cards up to )/iu,
  /^(?:(?:this )?(?:deck ?)?(?:list )?(?:was )?)(?:built|made|created|generated|exported|published|shared|powered) (?:on|with|by|from|via|using|at) /i,
  /^\d+ (?:cards?|influence|(?:\w+ )?points)(?: spent| used)?(?:$| ?[(,/]| in )/i,
  /^(?:total|average|avg\.?) [\p{L} ]+[:=]/iu,
];

export function isNote(line: string): boolean {
  return NOTES.some((note) => note.test(line));
}

export function readNonCardLine(line: string): NonCardLine | undefined {
  const name = NAME_LABEL.exec(line)?.[1];
  if (name) return { type: 'NAME', name };
  // "15 cards in sideboard" is a heading, and "Notes: no sideboard" is not.
  if (isNote(line) && !(/^\d/.test(line) && meansOutside(line))) return { type: 'NOTE' };

  const letters = line.toLowerCase().replace(/\P{L}/gu, '');
  // "3 Virus" asks for a card, and a number alone has lost its name: neither may vanish as a heading.
  if (/^\d+ ?[x×]?\s(?:(?:anti.?)?virus|input)$/i.test(line) || (!letters && /\d/.test(line))) return undefined;
  if (isMainDeck(line)) return { type: 'MAIN_DECK' };
  if (meansOutside(line)) return /^\d+ ?[x×]?\s(?!side|maybe|cards)/i.test(line) ? undefined : { type: 'OUTSIDE' };
  const type = HEADINGS.find(([, pattern]) => pattern.test(letters))?.[0];
  return type && { type };
}

/** A title without the marks that set it off: "== Night Shift ==", "Night Shift (30 cards)", "Night Shift,,". */
export function bareTitle(line: string): string {
  return line
    .replace(/^[\s=*_~[",;|-]+|[\s=*_~\]",;:|-]+$|\s*#{2,}$/g, '')
    .replace(/ ?\(\d+ cards\)$/i, '')
    .trim();
}
