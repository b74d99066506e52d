export const CARD_KINDS = ['VIRUS', 'ANTI_VIRUS', 'INPUT'] as const;
export type CardKind = (typeof CARD_KINDS)[number];

export const TRAITS = ['CANNOT_BE_BLOCKED', 'CANNOT_ATTACK_WHEN_NEW', 'CANNOT_BLOCK', 'CANNOT_BE_CANCELLED'] as const;
export type Trait = (typeof TRAITS)[number];

export const TRIGGERS = [
  'UPLOADED',
  'TERMINATED',
  'END_PHASE',
  'ATTACKS',
  'BLOCKED',
  'DEALS_DAMAGE',
  'BLOCKS',
] as const;
export type Trigger = (typeof TRIGGERS)[number];

export const PICKS = ['THIS', 'CHOSEN', 'RANDOM', 'EVERY', 'LARGEST', 'SMALLEST'] as const;
export type Picking = (typeof PICKS)[number];

/** Which cards an operation acts on. A null `side`, `kind` or `maxMemory` rules nothing out. */
export interface Selector {
  readonly pick: Picking;
  readonly zone: 'DESKTOP' | 'RECYCLE_BIN';
  readonly side: 'FRIENDLY' | 'ENEMY' | null;
  readonly kind: CardKind | null;
  readonly maxMemory: number | null;
}

export type Operation =
  | {
      readonly type: 'DEAL_DAMAGE' | 'TAKE_DAMAGE' | 'RESTORE' | 'DRAW' | 'DELETE' | 'OPPONENT_DELETES';
      readonly amount: number;
    }
  | { readonly type: 'CANCEL' }
  | { readonly type: 'TERMINATE' | 'BUFFER' | 'ARCHIVE'; readonly selector: Selector }
  | { readonly type: 'CHANGE_MEMORY'; readonly selector: Selector; readonly amount: number };

/** One sentence of card text. An Input's Processes have no trigger. */
export type Sentence =
  | { readonly type: 'TRAIT'; readonly trait: Trait }
  | { readonly type: 'PROCESS'; readonly trigger: Trigger | null; readonly operations: readonly Operation[] };

/** A card as the rules see it. Releases store `sentences` as JSON, so its shape is a stored format. */
export interface Card {
  readonly code: string;
  readonly name: string;
  readonly kind: CardKind;
  readonly memory: number;
  readonly sentences: readonly Sentence[];
}

export function hasTrait(card: Card, trait: Trait): boolean {
  return card.sentences.some((sentence) => sentence.type === 'TRAIT' && sentence.trait === trait);
}

/** The operations of each Process that `trigger` starts, in text order. */
export function processesOn(card: Card, trigger: Trigger | null): (readonly Operation[])[] {
  const processes: (readonly Operation[])[] = [];
  for (const sentence of card.sentences) {
    if (sentence.type === 'PROCESS' && sentence.trigger === trigger) processes.push(sentence.operations);
  }
  return processes;
}

/** An Input's sentences run as one Process. */
export function inputOperations(card: Card): readonly Operation[] {
  let operations: readonly Operation[] = [];
  for (const sentence of card.sentences) {
    if (sentence.type !== 'PROCESS' || sentence.trigger !== null) continue;
    operations = operations.length === 0 ? sentence.operations : [...operations, ...sentence.operations];
  }
  return operations;
}

/** Whether the operation says "a chosen", and so takes one of its Input's targets. */
export function isTargeted(operation: Operation): operation is Extract<Operation, { selector: Selector }> {
  return 'selector' in operation && operation.selector.pick === 'CHOSEN';
}
