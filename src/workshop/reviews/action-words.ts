import { listed, SEATS, type Action, type PromptKind, type Ref, type View } from '../../engine/index.js';

const PASSES: Partial<Record<PromptKind, string>> = {
  UPLOAD: 'Upload nothing more',
  ATTACK: 'Do not attack',
  BLOCK: 'Do not block',
  RESPOND: 'Do not respond',
  CHOOSE: 'Take the first choice',
};

/** An answer to the prompt in `view`, as an instruction. */
export function inWords(action: Action, view: View): string {
  const choose = view.prompt?.options?.choose;
  const files = SEATS.map((seat) => view.sides[seat])
    .flatMap(({ hand, desktop, recycleBin, archive }) => [...(hand ?? []), ...desktop, ...recycleBin, ...archive])
    .concat(
      choose?.files ?? [],
      view.chain.map(({ input }) => input),
    );
  const names = (...refs: Ref[]): string =>
    listed(refs.map((ref) => files.find((file) => file.ref === ref)?.card.name ?? 'a card'));
  const paying = (pay: readonly Ref[]): string => (pay.length > 0 ? `, paying with ${names(...pay)}` : '');

  if ('upload' in action) return `Upload ${names(action.upload.file)}`;
  if ('attack' in action) return `Attack with ${names(...action.attack.viruses)}`;
  if ('block' in action) return `Block ${names(...action.block.viruses)} with ${names(action.block.antiVirus)}`;
  if ('free' in action) return `Free ${names(action.free.virus)}`;
  if ('run' in action) return `Run the Command of ${names(action.run.program)}${paying(action.run.pay)}`;
  if ('activate' in action) {
    const { input, targets, pay } = action.activate;
    return `Activate ${names(input)}${targets.length > 0 ? ` on ${names(...targets)}` : ''}${paying(pay)}`;
  }
  if ('choose' in action) {
    const { file, mode = 0 } = action.choose;
    return `Choose ${file === undefined ? `"${choose?.modes[mode]}"` : names(file)}`;
  }
  return (view.prompt && PASSES[view.prompt.kind]) ?? 'Pass';
}
