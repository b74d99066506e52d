import type { Action, Options } from '../../src/engine/index.js';

/** Legal actions that need neither an Input nor a block, the most aggressive first. */
export function simpleActions({
  upload,
  attack,
  free,
  pass,
}: Pick<Options, 'upload' | 'attack' | 'free' | 'pass'>): Action[] {
  return [
    ...upload.filter(({ memoryAfter }) => memoryAfter >= 0).map(({ ref }) => ({ upload: { file: ref } })),
    ...(attack.length > 0 ? [{ attack: { viruses: attack } }] : []),
    ...free.map((virus) => ({ free: { virus } })),
    ...(pass ? [{ pass }] : []),
  ];
}
