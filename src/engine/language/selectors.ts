import { z } from 'zod';
import { PROGRAM_KINDS } from '../cards/card.js';
import { isWholePlace, IT, PICKS, REST, THIS, type Picking, type Selector, type Zone } from '../cards/selector.js';
import type { Context } from '../syntax/context.js';
import { breaks, chain, either, fail, inContext, map, memoised, succeed, unless, unoffered } from '../syntax/parser.js';
import type { Parser, Rule } from '../syntax/parser.js';
import { alsoMeans, means, pattern, wording } from '../syntax/pattern.js';
import { onlyFor, type Slot } from '../syntax/table.js';
import type { Parts } from './descriptions.js';
import { GROUP_SCHEMA, groupParser, lawful, LOOSE_GROUP_PARTS, LOOSE_PLACE, looseGroup } from './groups.js';
import { PLACE_BEFORE, printGroup, type GroupUse } from './groups.js';
import { NUMBER } from './numbers.js';
import { BARE_TAG, isMassNoun } from './tags.js';

/* Which cards a step acts on: "this", "it", or a pick and a group. */

export const PICK_WORDS: Readonly<Record<Picking, string>> = {
  THIS: 'this',
  CHOSEN: 'a chosen',
  RANDOM: 'a random',
  EVERY: 'every',
  LARGEST: 'the largest',
  SMALLEST: 'the smallest',
  IT: 'it',
  REST: 'the rest',
};

export function ruleAgainstThis(context: Context): Rule | null {
  return onlyFor({ kinds: PROGRAM_KINDS, phrase: 'this' }, context) ?? ruleAfterLeaving(context);
}

export function ruleAfterLeaving({ leftBy }: Context): Rule | null {
  if (leftBy === null) return null;
  const message = `"this" cannot follow "${leftBy}", because the card has left the Desktop by then. "It" finds the card wherever it is.`;
  return { code: 'THIS_AFTER_TERMINATED', message, suggestion: 'it' };
}

const NOT_IN_LASTING: Rule = {
  code: 'NOT_IN_LASTING',
  message: `A lasting sentence cannot speak of "it", "you did" or a Host's Memory, so that none depends on another.`,
};
const IT_IS_UNPICKED: Rule = {
  code: 'UNCLEAR_IT',
  message:
    '"It" is what the Process last picked or created: never a card that was drawn, Deleted at random or activated. Pick the card first, as in "reveal every File in the top 1 of your Directory".',
};

const NO_OTHER_CARD: Rule = {
  code: 'NOTHING_TO_REFER_TO',
  message:
    'No card has been picked or named yet for this to refer to. Write "this", or pick one, as in "a chosen Virus".',
};

export function ruleInLasting({ part }: Context): Rule | null {
  return part === 'LASTING' ? NOT_IN_LASTING : null;
}

/** The printed wording always accepts "it". In a designer's, it must be able to mean what they do. */
export function ruleAgainstIt(context: Context): Rule | null {
  const { it, loose, afterLoose } = context;
  return ruleInLasting(context) ?? (it === 'UNPICKED' && (loose || afterLoose) ? IT_IS_UNPICKED : null);
}

/** "this", or an "it" that can only mean this card. */
export const THIS_WORD: Parser<object> = inContext(({ it }) =>
  it === 'THIS' || it === 'EITHER' ? THIS_OR_IT : ONLY_THIS,
);
const [ONLY_THIS, THIS_OR_IT] = [pattern('this'), pattern('(this|it)')];

const SELF = unless(ruleAgainstThis, means('this', THIS));
const [IT_AS_PICKED, IT_AS_THIS] = [means('it', IT), alsoMeans('it', THIS)];

const PRONOUN = either(
  unless(ruleInLasting, unoffered(means('the rest', REST))),
  inContext((context) => {
    if (context.part === 'LASTING' && context.it === 'THIS' && context.loose) return IT_AS_THIS;
    const rule = ruleAgainstIt(context);
    if (rule) return breaks(rule, IT_AS_PICKED);
    return context.it === 'EITHER' && !ruleAgainstThis(context) ? either(IT_AS_PICKED, IT_AS_THIS) : IT_AS_PICKED;
  }),
  unless(
    (context) => ruleAgainstIt(context) ?? (context.itIsOther ? null : NO_OTHER_CARD),
    either(
      alsoMeans('(them|they|each of them|all of them)', IT),
      alsoMeans(
        '(that|those|the (chosen|blocked|revealed|attacking)) (Virus|Anti-Virus|Program|Input|card|File|token|copy)',
        IT,
      ),
      wording('(that|those) {tag}', { tag: BARE_TAG }, () => IT),
      alsoMeans('[each|all|every|the] Virus blocked by this', IT),
      alsoMeans('(the (token|copy)|(each|all|every) Virus [that] (it|this) (block|blocked))', IT),
      alsoMeans('(the|that) (blocker|Anti-Virus (blocking|that (block|blocked)) (it|this))', IT),
      alsoMeans('(the (other|remaining) [card]|the rest of (them|the card))', REST),
    ),
  ),
);

/** How many of a group are taken, and how. `named` is whether the words point at something on the table. */
interface Determiner {
  readonly pick?: Picking;
  readonly many?: number;
  readonly other?: true;
  readonly named?: true;
  readonly isThe?: true;
}

function several(text: string, pick: Picking): Parser<Determiner> {
  return map(pattern(text, { many: NUMBER }), ({ many }) => (many > 1 ? { pick, many } : { pick }));
}

const PLAIN_PICK = either<Determiner>(
  ...(['CHOSEN', 'RANDOM', 'EVERY', 'LARGEST', 'SMALLEST'] as const).map((pick) => means(PICK_WORDS[pick], { pick })),
  unoffered(either(several('{many} chosen', 'CHOSEN'), several('{many} random', 'RANDOM'))),
);

const LOOSE_PICK = either<Determiner>(
  PLAIN_PICK,
  means('[a|one] target', { pick: 'CHOSEN', named: true }),
  means('another (target|chosen)', { pick: 'CHOSEN', other: true, named: true }),
  means('another random', { pick: 'RANDOM', other: true }),
  means('(a|an|any|any one [of]|one of)', { pick: 'CHOSEN' }),
  means('another [one of|of]', { pick: 'CHOSEN', other: true }),
  several('{many} [target|of]', 'CHOSEN'),
  means('(all [of] [the]|each [of])', { pick: 'EVERY' }),
  means('the (biggest|highest [-] Memory)', { pick: 'LARGEST' }),
  means('the lowest [-] Memory', { pick: 'SMALLEST' }),
  means('the', { isThe: true }),
  succeed({}),
);

/** "your largest Virus". */
const OWNED_PICK = pattern('{side} {pick} {parts}', {
  side: either<Parts>(means('your', { side: 'FRIENDLY' }), means("(your opponent's|their)", { side: 'ENEMY' })),
  pick: either<Determiner>(means('(largest|biggest)', { pick: 'LARGEST' }), means('smallest', { pick: 'SMALLEST' })),
  parts: LOOSE_GROUP_PARTS,
});

function looseSelector(
  { pick: said, many, other, named, isThe }: Determiner,
  parts: Parts,
  use: GroupUse,
): Selector | Rule | null {
  if (parts.pick && said !== undefined && (said !== 'CHOSEN' || (many && parts.pick !== 'RANDOM'))) return null;
  // "The blocked Virus" and "the token" are "it".
  if (said === undefined && isThe && (parts.created || parts.combat === 'BLOCKED')) return null;
  if (parts.fromTop) {
    const group = said === 'CHOSEN' && !parts.pick ? looseGroup({ ...parts, top: many ?? 1 }, use) : null;
    return group && 'zone' in group ? (isWholePlace(group) ? { pick: 'EVERY', ...group } : null) : group;
  }
  const isAll = parts.plural === true || parts.combat === 'BLOCKING' || (!parts.noun && isMassNoun(parts.tag ?? ''));
  const pick = parts.pick ?? said ?? (isAll ? 'EVERY' : null);
  if (pick === null) return null;
  const group = looseGroup({ ...parts, ...(other && { other }) }, named ? { ...use, implied: undefined } : use);
  return group === null || 'message' in group ? group : { pick, ...group, ...(many && { many }) };
}

const ONE_OF_THEM = pattern('{pick} [of (them|those [card])] {place}', {
  pick: several('{many}', 'CHOSEN'),
  place: PLACE_BEFORE,
});
const LOOSE_PARTS = memoised(pattern('{pick} {parts}', { pick: LOOSE_PICK, parts: LOOSE_GROUP_PARTS }));

/** The cards that a step names. `impliedBy` gives the place that a designer means by naming none, if that depends. */
export function selectorParser(use: GroupUse, impliedBy?: (context: Context) => Parts | undefined): Parser<Selector> {
  const group = groupParser(use);
  const plain = chain(PLAIN_PICK, ({ pick = 'EVERY', many }) =>
    map(group, (cards) => ({ pick, ...cards, ...(many && { many }) })),
  );
  const loose = unoffered(
    lawful(
      either(
        map(LOOSE_PARTS, ({ pick, parts }, context) =>
          looseSelector(pick, parts, impliedBy ? { ...use, implied: impliedBy(context) } : use),
        ),
        map(OWNED_PICK, ({ side, pick, parts }) => looseSelector(pick, { ...parts, ...side }, use)),
        map(LOOSE_PLACE, (place) => looseSelector({ pick: 'EVERY' }, { ...place, noun: 'FILE' }, use)),
        map(ONE_OF_THEM, ({ pick, place }) => looseSelector(pick, { ...place, noun: 'FILE' }, use)),
      ),
    ),
  );
  const picked = inContext((context) => (context.loose ? loose : plain));
  return memoised(either(SELF, picked, PRONOUN));
}

export const SELECTOR_SCHEMA = GROUP_SCHEMA.extend({ pick: z.enum(PICKS), many: z.int().min(2).max(9).optional() });

export function printSelector(selector: Selector): string {
  const { pick, many } = selector;
  if (pick === 'THIS' || pick === 'IT' || pick === 'REST') return PICK_WORDS[pick];
  return `${many ? PICK_WORDS[pick].replace(/^a/, String(many)) : PICK_WORDS[pick]} ${printGroup(selector, !!many)}`;
}

/** The slot for the cards of an operation that acts in `zones`. `implied` is where a designer means by naming no place. */
export function cardsIn(
  zones: readonly Zone[],
  implied?: Parts | ((context: Context) => Parts | undefined),
): Slot<Selector> {
  const parser =
    typeof implied === 'function' ? selectorParser({ zones }, implied) : selectorParser({ zones, implied });
  return { parser, placeholder: '…', schema: SELECTOR_SCHEMA, print: printSelector };
}

export const PROGRAMS = cardsIn(['DESKTOP']);

/** The Programs that a designer's sentence begins with: "Target Virus gets …". */
export const SUBJECT = selectorParser({ zones: ['DESKTOP'], isSubject: true });

const [EVERY, EVERY_GROUP] = [pattern('every'), groupParser({ zones: ['DESKTOP'] })];

/** What a lasting sentence can change: "this", or "every" and a group. */
export const LASTING_SUBJECT: Slot<Selector> = {
  ...PROGRAMS,
  parser: inContext(({ loose }) =>
    loose
      ? chain(SUBJECT, (selector) => (selector.pick === 'THIS' || selector.pick === 'EVERY' ? succeed(selector) : fail))
      : either(
          SELF,
          chain(EVERY, () => map(EVERY_GROUP, (cards): Selector => ({ pick: 'EVERY', ...cards }))),
        ),
  ),
};
