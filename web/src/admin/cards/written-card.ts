import { graphql, type ResultOf } from '../../api/graphql';
import { KIND_NAMES, type CardKind } from '../../cards/kinds';
import { valuesOf } from '../../ui/Choices';
import type { Description } from '../../ui/Differences';

export const Revision = graphql(`
  fragment Revision on Card {
    id
    code
    name
    kind
    memory
    text
    flavour
    imageUrl
    setName
    tags
    rarity
    artist
    retired
  }
`);
export type Revision = ResultOf<typeof Revision>;

/** A card as the editor's fields hold it. */
export interface WrittenCard {
  code: string;
  name: string;
  kind: CardKind;
  memory: number;
  text: string;
  flavour: string;
  imageUrl: string;
  setName: string;
  tags: string;
  rarity: string;
  artist: string;
  retired: boolean;
}

export const BLANK: WrittenCard = {
  code: '',
  name: '',
  kind: 'VIRUS',
  memory: 1,
  text: '',
  flavour: '',
  imageUrl: '',
  setName: '',
  tags: '',
  rarity: '',
  artist: '',
  retired: false,
};

export const FIELD_NAMES: Record<keyof WrittenCard, string> = {
  code: 'Code',
  name: 'Name',
  kind: 'Kind',
  memory: 'Memory',
  tags: 'Tags',
  text: 'Text',
  flavour: 'Flavour',
  imageUrl: 'Image address',
  setName: 'Set',
  rarity: 'Rarity',
  artist: 'Artist',
  retired: 'Retired',
};

export function written({
  code,
  name,
  kind,
  memory,
  text,
  flavour,
  imageUrl,
  setName,
  tags,
  rarity,
  artist,
  retired,
}: Omit<Revision, 'id'>): WrittenCard {
  return {
    code,
    name,
    kind,
    memory,
    text,
    flavour: flavour ?? '',
    imageUrl: imageUrl ?? '',
    setName: setName ?? '',
    tags: tags.join(', '),
    rarity: rarity ?? '',
    artist: artist ?? '',
    retired,
  };
}

/** Commas divide the tags or, where there is none, spaces. */
export function tagsOf({ tags }: WrittenCard): string[] {
  return tags
    .split(tags.includes(',') ? ',' : /\s+/)
    .map((tag) => tag.trim())
    .filter(Boolean);
}

/** What people call a field, given its name in the API or its column in a sheet. */
export function fieldName(key: string): string {
  const names: Record<string, string> = FIELD_NAMES;
  return names[key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase())] ?? key;
}

export function describeCard(card: WrittenCard): Description {
  return Object.fromEntries(valuesOf(FIELD_NAMES).map((field) => [FIELD_NAMES[field], shownField(card, field)]));
}

function shownField(card: WrittenCard, field: keyof WrittenCard): string {
  if (field === 'kind') return KIND_NAMES[card.kind];
  if (field === 'retired') return card.retired ? 'yes' : 'no';
  return String(card[field]) || '(none)';
}

export function codeFor(name: string): string {
  return (
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? []
  ).join('-');
}
