import { groupProcesses } from '../cards/abilities.js';
import { operationsOf, ruleSentences, type Sentence } from '../cards/card.js';
import { IT, THIS } from '../cards/selector.js';
import { LASTING } from '../language/lasting-sentences.js';
import { PROGRAM_COST } from '../language/lasting-effects.js';
import { AMOUNT } from '../language/numbers.js';
import { HEADED_PROCESS, TRIGGER_LAST } from '../language/processes.js';
import { referencesAfter, referencesAfterHead, type References } from '../language/references.js';
import { BODY, BODY_OPENING, STEPS } from '../language/steps.js';
import { TRAIT_TABLE } from '../language/traits.js';
import type { Context } from '../syntax/context.js';
import { breaks, chain, checked, either, inContext, loosely, map, repeat, withContext } from '../syntax/parser.js';
import type { Parser, Rule } from '../syntax/parser.js';
import { alsoMeans, pattern, wording } from '../syntax/pattern.js';
import { onlyFor } from '../syntax/table.js';
import { AMENDMENT } from './amendments.js';

/* One written sentence. Each parser gives all of the card's sentences so far, since a designer's may amend an earlier one. */

type Sentences = readonly Sentence[];

const TRIGGER_REQUIRED: Rule = {
  code: 'TRIGGER_REQUIRED',
  message: `A Program's Process needs a trigger. Begin the sentence with one, such as "When uploaded:", or with "Run:".`,
};

const TRAIT = map(TRAIT_TABLE.parser, (traits): Sentences =>
  traits.map(({ type }) => ({ type: 'TRAIT', trait: type })),
);
const AND_TRAIT = pattern('(and|, [and]) [this|it] {more}', { more: TRAIT });
const TRAITS_OF_THIS = loosely(
  repeat(
    map(pattern('[this] {traits}', { traits: TRAIT }), ({ traits }) => traits),
    (some) => map(AND_TRAIT, ({ more }) => [...some, ...more]),
    JSON.stringify,
  ),
);

/** A designer's "This can't block" is a trait, and not a lasting sentence that gives one. */
function withOwnTraits(sentence: Sentence, { kinds }: Context): Sentences {
  if (sentence.type !== 'LASTING' || sentence.condition) return [sentence];
  const { effect } = sentence;
  if (effect.type !== 'CHANGES' || effect.selector.pick !== 'THIS' || effect.forEach) return [sentence];

  const traits = effect.changes.flatMap((change) => (change.type === 'TRAIT' ? [change.trait] : []));
  const usable = traits.filter((trait) => TRAIT_TABLE.kindOf(trait).kinds?.some((kind) => kinds.includes(kind)));
  const changes = effect.changes.filter(({ type }) => type !== 'TRAIT');
  return [
    ...(usable.length > 0 ? usable : traits).map((trait): Sentence => ({ type: 'TRAIT', trait })),
    ...(changes.length > 0 ? [{ ...sentence, effect: { ...effect, changes } }] : []),
  ];
}

const LASTING_SENTENCES = checked(
  map(LASTING, (sentences, context) =>
    context.loose ? sentences.flatMap((each) => withOwnTraits(each, context)) : sentences,
  ),
  (sentences, context) => {
    const terms = TRAIT_TABLE.terms.filter(({ id }) =>
      sentences.some((each) => each.type === 'TRAIT' && each.trait === id),
    );
    return terms.map((term) => onlyFor(term, context)).find((rule) => rule !== null) ?? null;
  },
);

function onPrograms<T>(parser: Parser<T>): Parser<T> {
  return inContext(({ kinds }) => (kinds.includes('INPUT') ? either() : parser));
}

const ATTACHING = pattern('(attach|equip)');

/** Sentences that a designer writes with no trigger, though they happen on upload. */
const ON_UPLOAD = onPrograms(
  map(
    withContext(
      referencesAfterHead({ trigger: 'UPLOADED' }),
      either(
        loosely((reader, at) => (ATTACHING(reader, at).length > 0 ? STEPS(reader, at) : [])),
        wording(
          'this (is uploaded|enter|start|begin) with {amount} counter [on it]',
          { amount: AMOUNT.parser },
          ({ amount }) => [{ type: 'PUT_COUNTERS' as const, amount, selector: THIS }],
        ),
      ),
    ),
    (operations): Sentences => [{ type: 'PROCESS', trigger: 'UPLOADED', operations }],
  ),
);

/** A Virus that "costs less" might have less Memory while this stays, or get less for good as it is uploaded. */
const CHEAPER_PROGRAMS = onPrograms(
  chain(PROGRAM_COST, ({ group: { zone: _zone, ...watched }, group, amount }) => {
    const changes = [{ type: 'MEMORY', amount }] as const;
    const readings: Sentences[] = [
      [{ type: 'LASTING', effect: { type: 'CHANGES', selector: { pick: 'EVERY', ...group }, changes } }],
      [
        {
          type: 'PROCESS',
          trigger: 'PROGRAM_UPLOADED',
          watched,
          operations: [{ type: 'GIVE', selector: IT, changes, until: 'FOR_GOOD' }],
        },
      ],
    ];
    return (_, end) => readings.map((value) => ({ value, end }));
  }),
);

function appended(parser: Parser<Sentences>): Parser<Sentences> {
  return map(parser, (sentences, { before }) => [...before, ...sentences]);
}

const STANDALONE = appended(
  either(
    TRAIT,
    map(HEADED_PROCESS, (sentence) => [sentence]),
    LASTING_SENTENCES,
    TRAITS_OF_THIS,
    ON_UPLOAD,
    CHEAPER_PROGRAMS,
  ),
);

/** What a sentence with no head would go on from. Null on a Program whose last sentence is no Process. */
export function openProcess({ before, kinds }: Pick<Context, 'before' | 'kinds'>): References | null {
  const isInput = kinds.includes('INPUT');
  if (!isInput && before.at(-1)?.type !== 'PROCESS') return null;
  const processes = groupProcesses(ruleSentences(before), isInput);
  const sentences = (isInput ? processes.find(([head]) => head.trigger === null) : processes.at(-1)) ?? [];
  return referencesAfter(referencesAfterHead(sentences[0] ?? { trigger: null }), sentences.flatMap(operationsOf));
}

const THEN = either(pattern(''), alsoMeans('(then|also|finally|afterward|after that) [,]', {}));
const HEADLESS = appended(
  chain(THEN, () => map(BODY, (body): Sentences => [{ type: 'PROCESS', trigger: null, ...body }])),
);

function inOpenProcess(parser: Parser<Sentences>, otherwise: Parser<Sentences>): Parser<Sentences> {
  return inContext((context) => {
    const references = openProcess(context);
    return references ? withContext(references, parser) : otherwise;
  });
}

const FULL_STOP = pattern('[.]');

function toTheEnd(parser: Parser<Sentences>): Parser<Sentences> {
  const stopped = chain(parser, (sentences) => map(FULL_STOP, () => sentences));
  return (reader, at) => stopped(reader, at).filter(({ end }) => end === reader.tokens.length);
}

/**
 * The first of these that reads the sentence decides. So "Other Worms get +1 Memory" after a Process is a lasting
 * sentence, and not a step of that Process.
 */
export const SENTENCE_FORMS: readonly Parser<Sentences>[] = [
  toTheEnd(either(inOpenProcess(AMENDMENT, either()), STANDALONE)),
  toTheEnd(appended(map(loosely(TRIGGER_LAST), (sentence) => [sentence]))),
  toTheEnd(inOpenProcess(HEADLESS, breaks(TRIGGER_REQUIRED, either(BODY_OPENING, loosely(toTheEnd(HEADLESS)))))),
];
