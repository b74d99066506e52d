import type { CardKind } from '../cards/card.js';
import { tagKey, type Group, type Whose } from '../cards/selector.js';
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

export interface CardIndex {
  /** Those of FIRST, and then those of SECOND. */
  readonly files: readonly File[];
  readonly firstCount: number;
  readonly attack: Attack | null;
  /** The cards of which each fact holds, worked out when first needed, since most tables need few. */
  readonly facts: Map<Fact, Bits>;
  /** Most steps move no card, so an index is asked the same again and again. Copies of a card share its groups. */
  readonly answers: Map<Group, Answer[]>;
}

/** A word in capitals, a `tagKey`, or the number N for "Memory N or less". */
type Fact = string | number;

/** `previous` is given back if it indexes the same cards in the same places. */
export function indexOf(
  first: readonly File[],
  second: readonly File[],
  attack: Attack | null,
  previous?: CardIndex,
): CardIndex {
  const files = first.concat(second);
  const isSame =
    previous?.attack === attack && previous.firstCount === first.length && previous.files.length === files.length;
  if (isSame && files.every(({ ref }, place) => ref === previous.files[place]?.ref)) return previous;
  return { files, firstCount: first.length, attack, facts: new Map(), answers: new Map() };
}

function where(index: CardIndex, fact: Fact, holds: (file: File, place: number) => boolean): Bits {
  const known = index.facts.get(fact);
  if (known) return known;
  const bits = noneOf(index);
  index.files.forEach((file, place) => {
    if (holds(file, place)) set(bits, place);
  });
  index.facts.set(fact, bits);
  return bits;
}

function noneOf({ files }: CardIndex): number[] {
  const bits = [0];
  while (bits.length * WORD < files.length) bits.push(0);
  return bits;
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
  const bits = (side === null ? where(index, 'ALL', () => true) : onSide(index, side, host)).slice();
  if (kind !== null) keep(bits, ofKind(index, kind));
  if (group.noInput) drop(bits, ofKind(index, 'INPUT'));
  if (group.created)
    keep(
      bits,
      where(index, 'CREATED', ({ created }) => created),
    );
  if (maxMemory !== null) keep(bits, withAtMost(index, maxMemory));
  if (minMemory !== undefined && minMemory > 0) drop(bits, withAtMost(index, minMemory - 1));
  if (tag !== undefined) keep(bits, tagged(index, tagKey(tag)));
  if (notTag !== undefined) drop(bits, tagged(index, tagKey(notTag)));
  if (combat !== undefined) keep(bits, inCombat(index, combat));
  const own = group.other ? index.files.findIndex(({ ref }) => ref === source.ref) : -1;
  if (own >= 0) drop(bits, only(index, own));
  return bits;
}

function onSide(index: CardIndex, side: Whose, host: Seat): Bits {
  const isFirst = (side === 'FRIENDLY') === (host === 'FIRST');
  return where(index, isFirst ? 'FIRST' : 'SECOND', (_, place) => place < index.firstCount === isFirst);
}

function ofKind(index: CardIndex, kind: CardKind): Bits {
  return where(index, kind, ({ card }) => card.kind === kind);
}

function withAtMost(index: CardIndex, memory: number): Bits {
  return where(index, memory, ({ card }) => card.memory <= memory);
}

function tagged(index: CardIndex, key: string): Bits {
  return where(index, key, ({ card }) => card.tags?.some((tag) => tagKey(tag) === key) === true);
}

function inCombat(index: CardIndex, role: NonNullable<Group['combat']>): Bits {
  const { attack } = index;
  return where(index, role, ({ ref }) => {
    if (attack === null) return false;
    return role === 'BLOCKING'
      ? attack.blocker === ref
      : attack[role === 'BLOCKED' ? 'blocked' : 'viruses'].includes(ref);
  });
}

export function only(index: CardIndex, place: number): Bits {
  const bits = noneOf(index);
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

function set(bits: number[], place: number): void {
  bits[wordOf(place)] = (bits[wordOf(place)] ?? 0) | (1 << (place % WORD));
}

function keep(bits: number[], mask: Bits): void {
  for (let word = 0; word < bits.length; word++) bits[word] = (bits[word] ?? 0) & (mask[word] ?? 0);
}

function drop(bits: number[], mask: Bits): void {
  for (let word = 0; word < bits.length; word++) bits[word] = (bits[word] ?? 0) & ~(mask[word] ?? 0);
}
