import {
  opponentOf,
  stepsInQuestion,
  type FileView,
  type Operation,
  type Options,
  type PromptKind,
  type Ref,
  type SideView,
  type View,
} from '../../engine/index.js';

/** A view, from the side of the Host who is asked. */
export interface Situation {
  readonly kind: PromptKind;
  readonly ownTurn: boolean;
  readonly options: Options;
  readonly own: SideView;
  readonly enemy: SideView;
  readonly attack: View['attack'];
  /** At a `CHOOSE` prompt, the steps that each answer leads to. */
  readonly inQuestion: readonly (readonly Operation[])[];
}

export function situationIn(view: View): Situation {
  const { prompt, sides, attack, turnSeat } = view;
  if (!prompt?.options) throw new Error('The bot needs the view of the Host who is asked.');
  const { seat, kind, options } = prompt;
  const [own, enemy] = [sides[seat], sides[opponentOf(seat)]];
  const inQuestion = kind === 'CHOOSE' ? stepsInQuestion(view) : [];
  return { kind, ownTurn: seat === turnSeat, options, own, enemy, attack, inQuestion };
}

export function among<T extends FileView>(zone: readonly T[] | null, refs: readonly Ref[]): T[] {
  return zone?.filter(({ ref }) => refs.includes(ref)) ?? [];
}

export function refsOf(files: readonly { ref: Ref }[]): Ref[] {
  return files.map(({ ref }) => ref);
}
