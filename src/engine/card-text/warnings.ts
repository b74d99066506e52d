import { groupProcesses } from '../cards/abilities.js';
import { isTargeted, KIND_NAMES, operationsOf, ruleSentences } from '../cards/card.js';
import type { CardKind, ProcessSentence, Sentence } from '../cards/card.js';
import { tagKey, type Filter, type Group } from '../cards/selector.js';
import { BLOCK_LIMIT_TABLE, isBlockLimit, type Change } from '../language/changes.js';
import { onlyActsIn } from '../language/groups.js';
import { printLasting } from '../language/lasting-sentences.js';
import { kindOfOperation, type Operation } from '../language/operations/index.js';
import { printProcess } from '../language/processes.js';
import { referencesAfter, referencesAfterHead } from '../language/references.js';
import { printOperation } from '../language/steps.js';
import { TRAIT_TABLE } from '../language/traits.js';
import { TRIGGER_TABLE } from '../language/triggers/index.js';

export const TEXT_WARNING_CODES = ['NEVER_ACTS', 'CHOICE_OUTSIDE_VISIT', 'IT_IS_NOT_THAT_CARD', 'UNKNOWN_TAG'] as const;

/** Something in a valid text that its designer may not want. */
export interface TextWarning {
  readonly code: (typeof TEXT_WARNING_CODES)[number];
  readonly message: string;
}

/** With `tags`, which are those of the catalogue and of the card itself, it also names the tags that no card has. */
export function warningsAbout(kind: CardKind, sentences: readonly Sentence[], tags?: readonly string[]): TextWarning[] {
  const processes = groupProcesses(ruleSentences(sentences), kind === 'INPUT');
  return [
    ...neverActing(kind, sentences),
    ...processes.flatMap(choiceOutsideVisit),
    ...processes.flatMap(misleadingIt),
    ...(tags ? unknownTags(sentences, tags) : []),
  ];
}

export function neverActing(kind: CardKind, sentences: readonly Sentence[]): TextWarning[] {
  return ruleSentences(sentences).flatMap((sentence) => {
    const found: [text: string, why: string | null][] = [];
    if (sentence.type === 'PROCESS') {
      for (const step of operationsOf(sentence)) found.push([printOperation(step), whyNeverActs(step, kind)]);
    } else if (sentence.type === 'LASTING' && sentence.effect.type === 'CHANGES') {
      const { selector, changes } = sentence.effect;
      const why = selector.zone === 'DESKTOP' ? whyNoneFits(selector) : 'a lasting sentence changes only Programs';
      found.push([
        printLasting(sentence),
        why ?? whyUnusable(changes, selector.pick === 'THIS' ? kind : selector.kind),
      ]);
    }
    return found.flatMap(([text, why]) =>
      why ? [{ code: 'NEVER_ACTS' as const, message: `“${text}” can never act: ${why}.` }] : [],
    );
  });
}

function whyNeverActs(step: Operation, own: CardKind): string | null {
  if (!('selector' in step)) return null;
  const { selector } = step;
  const unusable = 'changes' in step ? whyUnusable(step.changes, selector.pick === 'THIS' ? own : selector.kind) : null;
  if (selector.pick === 'IT' || selector.pick === 'REST') return null;

  const { zones } = kindOfOperation(step);
  if (zones && !zones.includes(selector.zone)) return `it ${onlyActsIn(zones)}`;
  if (step.type === 'UPLOAD' && selector.kind === 'INPUT') return 'an Input is never uploaded';
  if (step.type === 'TAKE_CONTROL' && selector.side === 'FRIENDLY') return 'you control those already';
  return whyNoneFits(selector) ?? unusable;
}

function whyNoneFits({ combat, zone, kind }: Group): string | null {
  const able = combat === 'BLOCKING' ? 'ANTI_VIRUS' : 'VIRUS';
  if (combat === undefined || (zone === 'DESKTOP' && (kind ?? able) === able)) return null;
  return `only ${able === 'VIRUS' ? 'a' : 'an'} ${KIND_NAMES[able]} on the Desktop is ever ${combat.toLowerCase()}`;
}

function whyUnusable(changes: readonly Change[], kind: CardKind | null): string | null {
  const isUnusable = (change: Change): boolean => {
    const syntax =
      change.type === 'TRAIT'
        ? TRAIT_TABLE.kindOf(change.trait)
        : isBlockLimit(change) && BLOCK_LIMIT_TABLE.kindOf(change.type);
    return kind !== null && syntax && syntax.kinds?.includes(kind) === false;
  };
  return kind && changes.length > 0 && changes.every(isUnusable)
    ? `that means nothing on any ${KIND_NAMES[kind]}`
    : null;
}

function choiceOutsideVisit(sentences: readonly ProcessSentence[]): TextWarning[] {
  const [head] = sentences;
  if (!head?.trigger || TRIGGER_TABLE.kindOf(head.trigger).inVisit(head)) {
    return sentences
      .flatMap(operationsOf)
      .flatMap(givenProcesses)
      .flatMap((given) => choiceOutsideVisit([given]));
  }
  const asks = sentences.some(
    (each) => each.modes ?? each.operations.some((step) => step.optional ?? isTargeted(step)),
  );
  const message = `“${printProcess(head)}” can ask its Host to choose while they are away, which can cost a day. "A random" and "the largest" never ask.`;
  return asks ? [{ code: 'CHOICE_OUTSIDE_VISIT', message }] : [];
}

function givenProcesses(step: Operation): ProcessSentence[] {
  return 'changes' in step
    ? step.changes.flatMap((change) => (change.type === 'PROCESS' ? [change.sentence] : []))
    : [];
}

function misleadingIt(sentences: readonly ProcessSentence[]): TextWarning[] {
  const steps = sentences.flatMap(operationsOf);
  const start = referencesAfterHead(sentences[0] ?? { trigger: null });
  const step = steps.find((each, place) => {
    const saysIt =
      ('selector' in each && each.selector.pick === 'IT') ||
      each.condition?.type === 'IT_IS' ||
      each.forEach?.type === 'ITS_MEMORY';
    const { it, itIsOther } = referencesAfter(start, steps.slice(0, place));
    return saysIt && it === 'UNPICKED' && !itIsOther;
  });
  const message =
    step &&
    `In “${printOperation(step)}”, "it" is the card whose text this is: never one that was drawn, Deleted at random or activated.`;
  return message ? [{ code: 'IT_IS_NOT_THAT_CARD', message }] : [];
}

/** A tag that a step of the same card creates counts as known. */
function unknownTags(sentences: readonly Sentence[], tags: readonly string[]): TextWarning[] {
  const known = new Set([...tags, ...createdTags(sentences)].map(tagKey));
  return tagsNamedIn(sentences)
    .filter((tag) => !known.has(tagKey(tag)))
    .map((tag) => ({ code: 'UNKNOWN_TAG', message: `No card has the tag ${tag} yet.` }));
}

function createdTags(sentences: readonly Sentence[]): string[] {
  const steps = ruleSentences(sentences).flatMap((sentence) =>
    sentence.type === 'PROCESS' ? operationsOf(sentence) : [],
  );
  return steps.flatMap((step) => (step.type === 'CREATE' ? (step.program.tag ?? []) : []));
}

function tagsNamedIn(compiled: unknown): string[] {
  if (typeof compiled !== 'object' || compiled === null) return [];
  const { tag, notTag } = compiled as Partial<Filter>;
  const own = [tag, notTag].filter((each) => each !== undefined);
  return [...new Set([...own, ...Object.values(compiled).flatMap(tagsNamedIn)])];
}
