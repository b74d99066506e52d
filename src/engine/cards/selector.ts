import type { CardKind } from './card.js';

export const ZONES = ['DESKTOP', 'RECYCLE_BIN', 'ARCHIVE', 'HAND', 'DIRECTORY'] as const;
export type Zone = (typeof ZONES)[number];

export const PICKS = ['THIS', 'CHOSEN', 'RANDOM', 'EVERY', 'LARGEST', 'SMALLEST', 'IT', 'REST'] as const;
export type Picking = (typeof PICKS)[number];

/** Seen from the Host whose text it is. */
export type Whose = 'FRIENDLY' | 'ENEMY';

/** What a card must be. A null or absent field rules nothing out. */
export interface Filter {
  readonly kind: CardKind | null;
  /** "Virus or Anti-Virus", where an Input could be too. */
  readonly noInput?: true;
  readonly tag?: string;
  /** A tag that it must not have. */
  readonly notTag?: string;
  readonly maxMemory: number | null;
  readonly minMemory?: number;
}

/** What a card must be, and whose. */
export interface Description extends Filter {
  readonly side: Whose | null;
  /** Not the card whose text it is. */
  readonly other?: true;
  /** Only created Programs. */
  readonly created?: true;
}

/** The cards in one place that fit a description. */
export interface Group extends Description {
  readonly zone: Zone;
  /** Only this many cards from the top of the Directory. */
  readonly top?: number;
  readonly combat?: 'ATTACKING' | 'BLOCKING' | 'BLOCKED';
}

/** Which cards an operation acts on. The group means nothing for `THIS`, `IT` and `REST`. */
export interface Selector extends Group {
  readonly pick: Picking;
  /** How many different cards are chosen or taken at random, if more than one. */
  readonly many?: number;
}

export const ANY_PROGRAM: Group = { zone: 'DESKTOP', side: null, kind: null, maxMemory: null };
export const THIS: Selector = { pick: 'THIS', ...ANY_PROGRAM };
export const IT: Selector = { pick: 'IT', ...ANY_PROGRAM };
export const REST: Selector = { pick: 'REST', ...ANY_PROGRAM };

export function isHidden(zone: Zone | null): boolean {
  return zone === 'HAND' || zone === 'DIRECTORY';
}

/** Whether the selector picks from a group, and so sets what "it" is. */
export function isPick({ pick }: Selector): boolean {
  return pick !== 'THIS' && pick !== 'IT' && pick !== 'REST';
}

/** Whether the group is the bare noun "File": all the cards of its place. */
export function isWholePlace(group: Group): boolean {
  const { kind, noInput, tag, notTag, maxMemory, minMemory, other, created, combat } = group;
  return (kind ?? noInput ?? tag ?? notTag ?? maxMemory ?? minMemory ?? other ?? created ?? combat) === undefined;
}

const keys = new Map<string, string>();
const MAX_KEYS = 10_000;

/** Tags are the same in any letter case. The rules compare them at every step, so the answers are remembered. */
export function tagKey(tag: string): string {
  let key = keys.get(tag);
  if (key === undefined) {
    if (keys.size >= MAX_KEYS) keys.clear();
    keys.set(tag, (key = tag.toLowerCase()));
  }
  return key;
}
