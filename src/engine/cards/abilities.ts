import type { Operation } from '../language/operations/index.js';
import type { Trait } from '../language/traits.js';
import { TRIGGER_TABLE, type Trigger } from '../language/triggers/index.js';
import type { Occasion } from '../language/triggers/kind.js';
import { isTargeted, ruleSentences } from './card.js';
import type { Card, Head, LastingSentence, OperationOnCards, ProcessSentence, RuleSentence } from './card.js';
import { isHidden } from './selector.js';

/** `next` and `skipTo` are places in the same list of steps: after this step, and after its sentence. */
export interface OperationStep {
  readonly operation: Operation;
  /** Which of its Input's targets it takes, if it takes one. */
  readonly target: number | null;
  readonly next: number;
  readonly skipTo: number;
}

export interface ModalStep {
  readonly modes: readonly { readonly operations: readonly Operation[]; readonly start: number }[];
}

export type ProcessStep = OperationStep | ModalStep;

/** The text of one Process, which may be several sentences, laid out to be run. */
export interface Ability {
  /** Unique among those of one Program. */
  readonly id: string;
  readonly sentences: readonly ProcessSentence[];
  readonly head: Head;
  readonly occasions: readonly Occasion[];
  readonly steps: readonly ProcessStep[];
}

/** Bits for the kinds of text that most cards lack, and that the rules would otherwise look for at every step. */
export const Feature = { LASTING: 1, WATCHER: 2, COMMAND: 4, PHASE_TRIGGER: 8 } as const;

/** A card's text, sorted by when the rules need each part. */
export interface Abilities {
  readonly features: number;
  readonly traits: readonly Trait[];
  readonly lasting: readonly LastingSentence[];
  /** All its Processes, in text order. */
  readonly processes: readonly Ability[];
  /** Started by what happens to the card itself. */
  readonly triggered: readonly Ability[];
  /** Started by what happens to other cards and to the Hosts. */
  readonly watching: readonly Ability[];
  readonly commands: readonly Ability[];
  /** What an Input does when it resolves. */
  readonly input: Ability;
  /** What an Input does at once, when it is activated. */
  readonly costs: readonly Ability[];
  /** The operations whose targets are named when the Input is activated, in text order. */
  readonly targeted: readonly OperationOnCards[];
  /** Whether the Input Cancels, outside any mode, and so can only be an answer. */
  readonly onlyAnswers: boolean;
}

export const NO_ABILITIES = sortSentences([], false);

const known = new WeakMap<Card, Abilities>();

export function abilitiesOf(card: Card): Abilities {
  let abilities = known.get(card);
  if (abilities === undefined) {
    abilities = sortSentences(ruleSentences(card.sentences), card.kind === 'INPUT');
    known.set(card, abilities);
  }
  return abilities;
}

export interface GivenProcess {
  readonly sentence: ProcessSentence;
  /** Tells it from the others that the Program has had, for "once a turn". */
  readonly id: number;
}

const laidOut = new WeakMap<ProcessSentence, Abilities>();

/** A Program's abilities with the triggered Processes that it has been given. */
export function withProcesses(own: Abilities, given: readonly GivenProcess[]): Abilities {
  let { features, triggered, watching } = own;
  for (const { sentence, id } of given) {
    const more = laidOut.get(sentence) ?? sortSentences([sentence], false);
    laidOut.set(sentence, more);
    const named = (ability: Ability): Ability => ({ ...ability, id: `given ${id}` });
    features |= more.features;
    triggered = [...triggered, ...more.triggered.map(named)];
    watching = [...watching, ...more.watching.map(named)];
  }
  return { ...own, features, triggered, watching };
}

/** Whether the card's printed text has the trait. */
export function hasTrait(card: Card, trait: Trait): boolean {
  return abilitiesOf(card).traits.includes(trait);
}

/** The operations of each sentence that `trigger` starts, in text order, but for those in modes. */
export function processesOn(card: Card, trigger: Trigger | null): (readonly Operation[])[] {
  const operations: (readonly Operation[])[] = [];
  for (const { head, sentences } of processesOf(card)) {
    if (head.trigger === trigger) for (const sentence of sentences) operations.push(sentence.operations);
  }
  return operations;
}

/** Each Process of the card's printed text, with its sentences. */
export function processesOf(card: Card): readonly Pick<Ability, 'head' | 'sentences'>[] {
  return abilitiesOf(card).processes;
}

/** The operations whose targets are named when an Input is activated, in the order in which to name them. */
export function targetedOperations(input: Card): readonly OperationOnCards[] {
  return abilitiesOf(input).targeted;
}

/** An Input's sentences run as one Process. */
export function inputOperations(card: Card): readonly Operation[] {
  return processesOn(card, null).flat();
}

type ProcessText = [ProcessSentence, ...ProcessSentence[]];

/** The sentences of each Process. */
export function groupProcesses(sentences: readonly RuleSentence[], isInput: boolean): ProcessText[] {
  const processes: ProcessText[] = [];
  for (const sentence of sentences) {
    if (sentence.type !== 'PROCESS') continue;
    const open = isInput ? processes.find(([head]) => head.trigger === null) : processes.at(-1);
    if (sentence.trigger === null && open) open.push(sentence);
    else processes.push([sentence]);
  }
  return processes;
}

function sortSentences(sentences: readonly RuleSentence[], isInput: boolean): Abilities {
  const outsideModes = sentences.flatMap((sentence) => (sentence.type === 'PROCESS' ? sentence.operations : []));
  const targeted: OperationOnCards[] = [];
  const abilities = groupProcesses(sentences, isInput).map((text, place): Ability => {
    const [head] = text;
    const occasions = head.trigger ? TRIGGER_TABLE.kindOf(head.trigger).on : [];
    return {
      id: String(place),
      sentences: text,
      head,
      occasions,
      steps: layOut(text, isInput ? targeted : null),
    };
  });
  const started = (trigger: Trigger | null): Ability[] => abilities.filter(({ head }) => head.trigger === trigger);
  const watches = ({ head }: Ability): boolean => head.trigger !== null && !!TRIGGER_TABLE.kindOf(head.trigger).watches;
  const lasting = sentences.filter((sentence) => sentence.type === 'LASTING');
  const isInPhase = ({ occasions }: Ability): boolean => occasions.some((occasion) => occasion.endsWith('_PHASE'));
  return {
    features:
      (lasting.length > 0 ? Feature.LASTING : 0) |
      (abilities.some(watches) ? Feature.WATCHER : 0) |
      (started('RUN').length > 0 ? Feature.COMMAND : 0) |
      (abilities.some(isInPhase) ? Feature.PHASE_TRIGGER : 0),
    traits: [...new Set(sentences.flatMap((sentence) => (sentence.type === 'TRAIT' ? [sentence.trait] : [])))],
    lasting,
    processes: abilities,
    triggered: abilities.filter((ability) => ability.occasions.length > 0 && !watches(ability)),
    watching: abilities.filter(watches),
    commands: started('RUN'),
    input: started(null)[0] ?? { id: '', sentences: [], head: { trigger: null }, occasions: [], steps: [] },
    costs: started('COST'),
    targeted,
    onlyAnswers: outsideModes.some(({ type }) => type === 'CANCEL'),
  };
}

/** Adds the operations that take a target to `targeted`, which is null for a Program. */
function layOut(text: ProcessText, targeted: OperationOnCards[] | null): ProcessStep[] {
  const steps: ProcessStep[] = [];
  const add = (operations: readonly Operation[], skipTo: number, targets: typeof targeted): void => {
    operations.forEach((operation, place) => {
      const target = targets && isNamedOnActivation(operation) ? targets.push(operation) - 1 : null;
      steps.push({ operation, target, next: place === operations.length - 1 ? skipTo : steps.length + 1, skipTo });
    });
  };

  for (const { operations, modes } of text) {
    if (modes === undefined) {
      add(operations, steps.length + operations.length, targeted);
      continue;
    }
    const first = steps.length + 1;
    const startOf = (mode: number): number => first + modes.slice(0, mode).flat().length;
    steps.push({ modes: modes.map((mode, place) => ({ operations: mode, start: startOf(place) })) });
    for (const mode of modes) add(mode, startOf(modes.length), null);
  }
  return steps;
}

/** Outside a mode, an Input names such a card when it is activated. Every other choice waits for its step. */
export function isNamedOnActivation(operation: Operation): operation is OperationOnCards {
  return isTargeted(operation) && !isHidden(operation.selector.zone) && operation.selector.many === undefined;
}
