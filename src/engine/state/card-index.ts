import type { CardKind } from '../cards/card.js';
import { tagKey, type Group } from '../cards/selector.js';
import type { Ref } from './action.js';
import type { Attack, File } from './game.js';
import { withRef } from './refs.js';
import type { Seat } from './seat.js';

/*
 * A bitmap index of the printed facts of one zone's cards. Up to 240 lasting sentences each test the whole table before
 * every step, and this lets each do so in a few operations on bits.
 */

/** A bit for each card, in words small enough that V8 keeps them as plain integers. */
export type Bits = readonly number[];

const WORD = 30;
const MAX_PRINTED_MEMORY = 9;

export interface CardIndex {
  /** Those of FIRST, and then those of SECOND. */
  readonly files: readonly File[];
  readonly firstCount: number;
  readonly all: Bits;
  readonly none: Bits;
  readonly sides: Readonly<Record<Seat, Bits>>;
  readonly kinds: Readonly<Record<CardKind, Bits>>;
  readonly created: Bits;
  /** At place N, the cards with Memory N or less. */
  readonly atMost: readonly Bits[];
  /** By `tagKey`. */
  readonly tags: ReadonlyMap<string, Bits>;
  readonly places: ReadonlyMap<Ref, number>;
  /** Most steps move no card, so an index is asked the same again and again. Copies of a card share its groups. */
  readonly answers: Map<Group, Answer[]>;
  readonly attack: Attack | null;
  readonly combat: Readonly<Record<NonNullable<Group['combat']>, Bits>>;
}

/** `previous` is given back if it indexes the same cards in the same places. */
export function indexOf(
  first: readonly File[],
  second: readonly File[],
  attack: Attack | null,
  previous?: CardIndex,
): CardIndex {
  const files = [...first, ...second];
  const isSame =
    previous?.attack === attack && previous.firstCount === first.length && previous.files.length === files.length;
  if (isSame && files.every(({ ref }, place) => ref === previous.files[place]?.ref)) return previous;

  const empty = (): number[] => new Array<number>(Math.ceil(files.length / WORD)).fill(0);
  const [all, created] = [empty(), empty()];
  const sides = { FIRST: empty(), SECOND: empty() };
  const kinds = { VIRUS: empty(), ANTI_VIRUS: empty(), INPUT: empty() };
  const atMost = Array.from({ length: MAX_PRINTED_MEMORY + 1 }, empty);
  const tags = new Map<string, number[]>();
  const places = new Map<Ref, number>();
  files.forEach((file, place) => {
    const { kind, memory } = file.card;
    places.set(file.ref, place);
    set(all, place);
    set(place < first.length ? sides.FIRST : sides.SECOND, place);
    set(kinds[kind], place);
    if (file.created) set(created, place);
    for (let limit = memory; limit <= MAX_PRINTED_MEMORY; limit++) set(atMost[limit], place);
    for (const tag of file.card.tags ?? []) {
      const key = tagKey(tag);
      if (!tags.has(key)) tags.set(key, empty());
      set(tags.get(key), place);
    }
  });

  const bitsOf = (refs: readonly (Ref | null)[] = []): Bits => {
    const bits = empty();
    for (const ref of refs) set(bits, ref === null ? undefined : places.get(ref));
    return bits;
  };
  const combat = {
    ATTACKING: bitsOf(attack?.viruses),
    BLOCKING: bitsOf([attack?.blocker ?? null]),
    BLOCKED: bitsOf(attack?.blocked),
  };
  return {
    files,
    firstCount: first.length,
    all,
    none: empty(),
    sides,
    kinds,
    created,
    atMost,
    tags,
    places,
    answers: new Map(),
    attack,
    combat,
  };
}

/** The cards that fit a group, by their printed Memory, for text on `source` that belongs to `host`. */
export function fitting(index: CardIndex, group: Group, source: File, host: Seat): Bits {
  return answerTo(index, group, source, host).bits;
}

export function countFitting(index: CardIndex, group: Group, source: File, host: Seat): number {
  return answerTo(index, group, source, host).count;
}

interface Answer {
  readonly ref: Ref;
  readonly host: Seat;
  readonly bits: Bits;
  readonly count: number;
}

function answerTo(index: CardIndex, group: Group, source: File, host: Seat): Answer {
  const known = index.answers.get(group);
  const found = known && withRef(known, source.ref);
  if (found?.host === host) return found;

  const bits = select(index, group, source, host);
  const answer = { ref: source.ref, host, bits, count: countOfBits(bits) };
  index.answers.set(group, known ? [answer, ...known.filter((other) => other !== found)] : [answer]);
  return answer;
}

function select(index: CardIndex, group: Group, source: File, host: Seat): Bits {
  const { side, kind, maxMemory, minMemory, tag, notTag, combat } = group;
  const isFirst = (side === 'FRIENDLY') === (host === 'FIRST');
  const bits = (side === null ? index.all : isFirst ? index.sides.FIRST : index.sides.SECOND).slice();
  if (kind !== null) keep(bits, index.kinds[kind]);
  if (group.noInput) drop(bits, index.kinds.INPUT);
  if (group.created) keep(bits, index.created);
  if (maxMemory !== null) keep(bits, index.atMost[maxMemory] ?? index.all);
  if (minMemory !== undefined && minMemory > 0) drop(bits, index.atMost[minMemory - 1] ?? index.all);
  if (tag !== undefined) keep(bits, index.tags.get(tagKey(tag)) ?? index.none);
  if (notTag !== undefined) drop(bits, index.tags.get(tagKey(notTag)) ?? index.none);
  if (combat !== undefined) keep(bits, index.combat[combat]);
  const own = group.other ? index.places.get(source.ref) : undefined;
  if (own !== undefined) bits[wordOf(own)] = (bits[wordOf(own)] ?? 0) & ~(1 << (own % WORD));
  return bits;
}

export function only({ none }: CardIndex, place: number): Bits {
  const bits = none.slice();
  set(bits, place);
  return bits;
}

export function has(bits: Bits, place: number): boolean {
  return ((bits[wordOf(place)] ?? 0) & (1 << (place % WORD))) !== 0;
}

function countOfBits(bits: Bits): number {
  let count = 0;
  for (const word of bits) {
    // Adds up neighbouring bits, then pairs, then nibbles, then bytes.
    const pairs = word - ((word >>> 1) & 0x55555555);
    const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
    count += Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}

/** Adds `amount` to the total of each card in `bits`. */
export function addTo(totals: number[], bits: Bits, amount: number): void {
  for (let word = 0; word < bits.length; word++) {
    for (let left = bits[word] ?? 0; left !== 0; left &= left - 1) {
      const place = word * WORD + 31 - Math.clz32(left & -left);
      totals[place] = (totals[place] ?? 0) + amount;
    }
  }
}

export function union(some: Bits, more: Bits): Bits {
  return some.map((word, place) => word | (more[place] ?? 0));
}

function wordOf(place: number): number {
  return (place / WORD) | 0;
}

function set(bits: number[] | undefined, place: number | undefined): void {
  if (bits && place !== undefined) bits[wordOf(place)] = (bits[wordOf(place)] ?? 0) | (1 << (place % WORD));
}

function keep(bits: number[], mask: Bits): void {
  for (let word = 0; word < bits.length; word++) bits[word] = (bits[word] ?? 0) & (mask[word] ?? 0);
}

function drop(bits: number[], mask: Bits): void {
  for (let word = 0; word < bits.length; word++) bits[word] = (bits[word] ?? 0) & ~(mask[word] ?? 0);
}
