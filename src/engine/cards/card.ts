import type { Condition } from '../language/conditions/index.js';
import type { LastingEffect } from '../language/lasting-effects.js';
import type { Operation } from '../language/operations/index.js';
import type { Trait } from '../language/traits.js';
import type { Trigger } from '../language/triggers/index.js';
import type { TriggerDetails } from '../language/triggers/kind.js';
import type { Selector } from './selector.js';

/*
 * Releases and records store `sentences` as JSON, so these types are a stored format. A field that is added later is
 * optional, and is absent from every text that could be written before it.
 */

export const CARD_KINDS = ['VIRUS', 'ANTI_VIRUS', 'INPUT'] as const;
export type CardKind = (typeof CARD_KINDS)[number];

export const PROGRAM_KINDS: readonly CardKind[] = ['VIRUS', 'ANTI_VIRUS'];

export const KIND_NAMES: Readonly<Record<CardKind, string>> = {
  VIRUS: 'Virus',
  ANTI_VIRUS: 'Anti-Virus',
  INPUT: 'Input',
};

export const MAX_SENTENCES = 4;
export const MAX_OPERATIONS = 4;
export const MAX_MODES = 4;
export const MAX_TAGS = 3;

/** What starts a Process. */
export interface Head extends TriggerDetails {
  /** Null on an Input. On a Program, null means that the sentence goes on with the Process before it. */
  readonly trigger: Trigger | null;
  readonly oncePerTurn?: true;
}

/** Either `operations`, or `modes` of which the Host chooses one. */
export interface Body {
  readonly operations: readonly Operation[];
  readonly modes?: readonly (readonly Operation[])[];
}

export interface ProcessSentence extends Head, Body {
  readonly type: 'PROCESS';
}

export interface LastingSentence {
  readonly type: 'LASTING';
  readonly condition?: Condition;
  readonly effect: LastingEffect;
}

/** A sentence that the rules read. */
export type RuleSentence = { readonly type: 'TRAIT'; readonly trait: Trait } | ProcessSentence | LastingSentence;

/** A keyword holds what it meant when the card was compiled, so a later definition cannot reach a match. */
export interface KeywordSentence {
  readonly type: 'KEYWORD';
  readonly name: string;
  /** The number after the name, for a keyword whose definition has an N. */
  readonly amount?: number;
  readonly sentences: readonly RuleSentence[];
}

export type Sentence = RuleSentence | KeywordSentence | { readonly type: 'REMINDER'; readonly text: string };

/** A card as the rules see it. */
export interface Card {
  readonly code: string;
  readonly name: string;
  readonly kind: CardKind;
  readonly memory: number;
  readonly tags?: readonly string[];
  readonly sentences: readonly Sentence[];
}

export type OperationOnCards = Extract<Operation, { selector: Selector }>;

/** The sentences with keywords spelt out and reminders left out. */
export function ruleSentences(sentences: readonly Sentence[]): RuleSentence[] {
  return sentences.flatMap((sentence) => {
    if (sentence.type === 'KEYWORD') return sentence.sentences;
    return sentence.type === 'REMINDER' ? [] : [sentence];
  });
}

/** Every operation of a sentence, in text order, those of all its modes included. */
export function operationsOf({ operations, modes }: Body): readonly Operation[] {
  return modes?.flat() ?? operations;
}

/** Whether the operation says "a chosen". */
export function isTargeted(operation: Operation): operation is OperationOnCards {
  return 'selector' in operation && operation.selector.pick === 'CHOSEN';
}
