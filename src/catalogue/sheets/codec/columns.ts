import { distance } from 'fastest-levenshtein';
import type { SheetMistake } from './sheet.js';

/** Each field of a card with its column, in the order of an export. Programs read by position, so new ones go last. */
export const COLUMNS = {
  code: 'code',
  name: 'name',
  kind: 'kind',
  memory: 'memory',
  text: 'text',
  flavour: 'flavour',
  imageUrl: 'image_url',
  setName: 'set_name',
  retired: 'retired',
  tags: 'tags',
  rarity: 'rarity',
  artist: 'artist',
} as const;

export type Field = keyof typeof COLUMNS;
export type Column = (typeof COLUMNS)[Field];

export const FIELDS = Object.keys(COLUMNS) as Field[];

const OTHER_SPELLINGS: Partial<Record<Field, string[]>> = {
  code: ['cardcode'],
  name: ['cardname'],
  kind: ['cardkind', 'type', 'cardtype'],
  text: ['cardtext', 'rulestext'],
  flavour: ['flavor', 'flavourtext', 'flavortext'],
  imageUrl: ['image', 'imageaddress'],
  setName: ['set'],
  tags: ['tag', 'subtype', 'subtypes', 'tribe', 'tribes'],
  artist: ['artists', 'illustrator', 'artby'],
};

/** A near miss of these is ignored like any other heading, since a sheet that has "Arts" or "Clarity" imported before. */
const ADDED_LATER: readonly Field[] = ['tags', 'rarity', 'artist'];

const SPELLINGS = new Map(
  FIELDS.flatMap((field) =>
    [field.toLowerCase(), ...(OTHER_SPELLINGS[field] ?? [])].map((key) => [key, field] as const),
  ),
);

function headingKey(heading: string): string {
  return heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

export function fieldOf(heading: string): Field | undefined {
  return SPELLINGS.get(headingKey(heading));
}

/** A column given twice, or so nearly spelt that ignoring it would lose what the admin meant to import. */
export function headingMistakes(headings: readonly string[], row: number): SheetMistake[] {
  const fields = headings.map(fieldOf);
  const mistakes: SheetMistake[] = [];
  for (const field of FIELDS) {
    const column = COLUMNS[field];
    if (fields.indexOf(field) !== fields.lastIndexOf(field)) {
      mistakes.push({ row, column, code: 'DUPLICATE_COLUMN', message: `Two columns give "${column}". Remove one.` });
    }
    const misspelt =
      fields.includes(field) || ADDED_LATER.includes(field)
        ? undefined
        : headings.find((heading, i) => !fields[i] && resembles(heading, field));
    if (misspelt) {
      const message = `There is no column "${misspelt.trim()}": did you mean "${column}"?`;
      mistakes.push({ row, column, code: 'MISSPELT_COLUMN', message });
    }
  }
  return mistakes;
}

function resembles(heading: string, field: Field): boolean {
  return heading.length < 20 && distance(headingKey(heading), field.toLowerCase()) <= (field.length > 5 ? 2 : 1);
}
