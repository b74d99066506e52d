import { z } from 'zod';
import { isHidden, isWholePlace, ZONES, type Group, type Whose, type Zone } from '../cards/selector.js';
import type { Context } from '../syntax/context.js';
import { breaks, chain, checked, either, fail, inContext, map, optional, succeed } from '../syntax/parser.js';
import { unoffered, type Parser, type Rule } from '../syntax/parser.js';
import { means, pattern } from '../syntax/pattern.js';
import type { Slot } from '../syntax/table.js';
import {
  adjectivesOf,
  COMBAT,
  CREATED,
  DESCRIPTION_SCHEMA,
  descriptionOf,
  FILE_NOUN,
  inOrder,
} from './descriptions.js';
import { looseParts, OTHER, printFilter, PROGRAM_NOUN, SIDE, TAG_AND_LIMIT, type Parts } from './descriptions.js';
import { NUMBER } from './numbers.js';
import type { Operation } from './operations/index.js';

/* A description with its place: "friendly Virus in the Recycle Bin". */

/** Where a group is used. */
export interface GroupUse {
  /** Where its cards can be acted on. Other places are accepted in the printed wording, but never offered. */
  readonly zones: readonly Zone[];
  /** Whether it is only counted, and so may look into a hidden place only with the bare noun "File". */
  readonly counted?: true;
  /** Whether it begins a designer's sentence, which may yet turn out to be about something else. */
  readonly isSubject?: true;
  /** The place that a designer means by naming none. */
  readonly implied?: Parts;
}

const FILES_ONLY: Rule = {
  code: 'WRONG_ZONE',
  message: 'A Program is a card on the Desktop. Anywhere else, write "File", or "Virus or Anti-Virus".',
};
const PROGRAMS_ONLY: Rule = {
  code: 'WRONG_ZONE',
  message: 'This acts only on cards on the Desktop. Write "Program", "Virus" or "Anti-Virus".',
};
const NO_SIDE: Rule = {
  code: 'WRONG_ZONE',
  message: 'A Hand or a Directory says whose it is, so leave out "friendly" or "enemy".',
};
const BARE_FILE_ONLY: Rule = {
  code: 'HIDDEN_CARDS',
  message:
    'Counting these would give hidden cards away. A count or a condition may look into a Hand or a Directory only with the bare noun "File".',
};

const ZONE_NAMES: Record<Zone, string> = {
  DESKTOP: 'on the Desktop',
  RECYCLE_BIN: 'in the Recycle Bin',
  ARCHIVE: 'in the Archive',
  HAND: 'in a Hand',
  DIRECTORY: 'in a Directory',
};

export function onlyActsIn(zones: readonly Zone[]): string {
  const elsewhere = ZONES.filter((zone) => !zones.includes(zone));
  return zones.length <= elsewhere.length
    ? `acts only on cards ${zones.map((zone) => ZONE_NAMES[zone]).join(' or ')}`
    : `does not act on cards ${elsewhere.map((zone) => ZONE_NAMES[zone]).join(' or ')}`;
}

function wrongZone(zones: readonly Zone[]): Rule {
  return { code: 'WRONG_ZONE', message: `This ${onlyActsIn(zones)}. Name such cards, or use another operation.` };
}

export const WHOSE = either<Whose>(means('your', 'FRIENDLY'), means("your opponent's", 'ENEMY'));

const PLACES: readonly (readonly [Zone, Parser<Parts>])[] = [
  ['RECYCLE_BIN', pattern('in the Recycle Bin')],
  ['ARCHIVE', pattern('in the Archive')],
  ['HAND', pattern('in {whose} Hand', { whose: WHOSE })],
  ['DIRECTORY', pattern('in {whose} Directory', { whose: WHOSE })],
  ['DIRECTORY', pattern('in the top {top} of {whose} Directory', { top: NUMBER, whose: WHOSE })],
];

function plainGroup(use: GroupUse): Parser<Group> {
  const offDesktop = use.zones.some((zone) => zone !== 'DESKTOP');
  const noun = either(
    PROGRAM_NOUN,
    offDesktop ? FILE_NOUN : either(unoffered(FILE_NOUN), breaks(PROGRAMS_ONLY, FILE_NOUN)),
  );
  const side = use.zones.every(isHidden) ? unoffered(SIDE) : SIDE;
  const combat = use.zones.includes('DESKTOP') ? COMBAT : unoffered(COMBAT);
  return chain(
    inOrder(optional(OTHER), optional(side), optional(combat), optional(CREATED), noun, TAG_AND_LIMIT),
    (parts) => {
      const places = PLACES.map(([zone, parser]) => {
        const rule = ruleAgainst({ ...parts, zone }, use);
        const place = rule ? breaks(rule, parser) : use.zones.includes(zone) ? parser : unoffered(parser);
        return map(place, (where) => groupOf({ ...parts, ...where, zone }));
      });
      const needsPlace = parts.noun === 'INPUT' || parts.noun === 'FILE';
      return either(...places, needsPlace ? fail : succeed(groupOf(parts)));
    },
  );
}

export const LOOSE_WHOSE = either<Whose>(
  means('your [own]', 'FRIENDLY'),
  means("(your opponent's|your opponent|their|the enemy|the enemy's)", 'ENEMY'),
);
const ANYONES = "(the|a|any|either|all|both|each) [Host's]";

const PILE = either<Zone>(
  means('Recycle Bin', 'RECYCLE_BIN'),
  means('Archive', 'ARCHIVE'),
  means('Hand', 'HAND'),
  means('Directory', 'DIRECTORY'),
);

const TOP = either(
  map(pattern('{top} [card|File]', { top: NUMBER }), ({ top }) => top),
  means('(card|File)', 1),
);

/** "your Hand", or "the top 3 cards of your Directory". */
export const LOOSE_PLACE = either<Parts>(
  pattern('{whose} {zone}', { whose: LOOSE_WHOSE, zone: PILE }),
  map(pattern(`${ANYONES} {zone}`, { zone: PILE }), (parts) => (isHidden(parts.zone) ? null : parts)),
  map(pattern('the top {top} (of|from) {whose} Directory', { top: TOP, whose: LOOSE_WHOSE }), (parts) => ({
    ...parts,
    zone: 'DIRECTORY',
  })),
);

/** The place that an earlier step showed or named, for "from it" and "among them". */
export const PLACE_BEFORE: Parser<Parts> = inContext(({ earlier }) => {
  const place = wholePlaceOf(earlier.findLast((step) => 'selector' in step && step.selector.pick === 'EVERY'));
  return place ? succeed(place) : fail;
});

/** The place that the last step showed, which a designer need not name again: "look at their hand and choose a card". */
export function placeJustShown({ earlier }: Context): Parts | undefined {
  const last = earlier.at(-1);
  return last?.type === 'LOOK' || last?.type === 'REVEAL' ? wholePlaceOf(last) : undefined;
}

function wholePlaceOf(step: Operation | undefined): Parts | undefined {
  if (step === undefined || !('selector' in step)) return undefined;
  const { pick, zone, side, top } = step.selector;
  if (pick !== 'EVERY' || zone === 'DESKTOP' || !isWholePlace(step.selector)) return undefined;
  return { zone, from: true, ...(side && { whose: side }), ...(top && { top }) };
}

const LOOSE_WHERE = either<Parts>(
  map(pattern('(in|among) {place}', { place: LOOSE_PLACE }), ({ place }) => place),
  map(pattern('from [among] {place}', { place: LOOSE_PLACE }), ({ place }) => ({ ...place, from: true })),
  map(
    pattern('(from [among]|among|in) (it|them|there|those card) {place}', { place: PLACE_BEFORE }),
    ({ place }) => place,
  ),
  map(pattern('(from|off) the top of {whose} Directory', { whose: LOOSE_WHOSE }), (parts) => ({
    ...parts,
    zone: 'DIRECTORY',
    fromTop: true,
  })),
  means('in Hand', { zone: 'HAND' }),
  means(`((on|from) ${ANYONES} Desktop|in play)`, { zone: 'DESKTOP' }),
  map(pattern('(on|from) {whose} Desktop', { whose: LOOSE_WHOSE }), (parts) => ({ ...parts, zone: 'DESKTOP' })),
  means('[chosen] at random', { pick: 'RANDOM' }),
  means('of your choice', {}),
  means('with the (highest|most|greatest|largest) Memory', { pick: 'LARGEST' }),
  means('with the (lowest|least|smallest) Memory', { pick: 'SMALLEST' }),
);

/** A description and its place, in a designer's words. */
export const LOOSE_GROUP_PARTS = looseParts(LOOSE_WHERE);

/** Fills in what a designer left unsaid, and gives the group, or the rule that it breaks, or null if it says too little. */
export function looseGroup(said: Parts, use: GroupUse): Group | Rule | null {
  const saysWhere = (said.zone ?? said.side ?? said.combat ?? said.created) !== undefined;
  const parts: Parts = saysWhere ? { ...said } : { ...use.implied, ...said };
  const { zone = 'DESKTOP', noun, whose, side } = parts;
  if (isHidden(zone) && whose === undefined) return null;
  if (side && whose && side !== whose) return null;

  // "A card" is on the Desktop only if the text says so, or if nothing else could be meant.
  const isOnDesktop = saysWhere || parts.tag !== undefined || use.zones.length === 1;
  if (zone === 'DESKTOP' && (noun === 'INPUT' || (noun === 'FILE' && !isOnDesktop))) return null;
  if (use.isSubject && zone !== 'DESKTOP') return null;
  return ruleAgainst(parts, use) ?? (use.zones.includes(zone) ? groupOf(parts) : wrongZone(use.zones));
}

/** Keeps the readings that are not broken rules, and notes those that are. */
export function lawful<T extends object>(parser: Parser<T | Rule>): Parser<T> {
  return checked(parser, (value) => ('message' in value ? value : null)) as Parser<T>;
}

function ruleAgainst(parts: Parts, { counted }: GroupUse): Rule | null {
  const { zone = 'DESKTOP', noun, side, from } = parts;
  if (zone !== 'DESKTOP' && noun === 'PROGRAM' && !from) return FILES_ONLY;
  if (!isHidden(zone)) return null;
  if (side) return NO_SIDE;
  return counted && !isWholePlace(groupOf(parts)) ? BARE_FILE_ONLY : null;
}

function groupOf(parts: Parts): Group {
  const { zone = 'DESKTOP', whose, top, combat } = parts;
  return {
    zone,
    ...descriptionOf({ side: whose, ...parts }, zone !== 'DESKTOP'),
    ...(top !== undefined && { top }),
    ...(combat && { combat }),
  };
}

export function groupParser(use: GroupUse): Parser<Group> {
  const plain = plainGroup(use);
  const loose = lawful(
    map(LOOSE_GROUP_PARTS, (parts) => ((parts.pick ?? parts.fromTop) ? null : looseGroup(parts, use))),
  );
  return inContext((context) => (context.loose ? loose : plain));
}

export const GROUP_SCHEMA = DESCRIPTION_SCHEMA.extend({
  zone: z.enum(ZONES),
  top: z.int().min(0).max(99).optional(),
  combat: z.enum(['ATTACKING', 'BLOCKING', 'BLOCKED']).optional(),
});

export function printGroup(group: Group, plural = false): string {
  const { zone, side, top } = group;
  const adjectives = adjectivesOf(isHidden(zone) ? { ...group, side: null } : group);
  const words = [...adjectives, printFilter(group, zone === 'DESKTOP' ? 'Program' : 'File', plural)];
  const whose = side === 'ENEMY' ? "your opponent's" : 'your';
  if (zone === 'HAND') words.push(`in ${whose} Hand`);
  else if (zone === 'DIRECTORY') words.push(`in ${top === undefined ? '' : `the top ${top} of `}${whose} Directory`);
  else if (zone !== 'DESKTOP') words.push(ZONE_NAMES[zone]);
  return words.join(' ');
}

export const COUNTED: GroupUse = { zones: ZONES, counted: true };

/** A group that a count or a condition looks at. */
export function countedGroup(plural: boolean): Slot<Group> {
  return {
    parser: groupParser(COUNTED),
    placeholder: '…',
    schema: GROUP_SCHEMA,
    print: (group) => printGroup(group, plural),
  };
}
