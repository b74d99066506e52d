import {
  opponentOf,
  type FileView,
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
}

export function situationIn({ prompt, sides, attack, turnSeat }: View): Situation {
  if (!prompt?.options) throw new Error('The bot needs the view of the Host who is asked.');
  const { seat, kind, options } = prompt;
  return { kind, ownTurn: seat === turnSeat, options, own: sides[seat], enemy: sides[opponentOf(seat)], attack };
}

export function among<T extends FileView>(zone: readonly T[] | null, refs: readonly Ref[]): T[] {
  return zone?.filter(({ ref }) => refs.includes(ref)) ?? [];
}

export function refsOf(files: readonly { ref: Ref }[]): Ref[] {
  return files.map(({ ref }) => ref);
}
