import type { Action } from '../../src/engine/index.js';
import type { Options } from '../../src/matches/api/table.shapes.js';

/** Legal actions that need neither a payment nor a block, the most aggressive first. */
export function simpleActions({
  upload,
  run,
  choose,
  attack,
  free,
  pass,
}: Pick<Options, 'upload' | 'run' | 'choose' | 'attack' | 'free' | 'pass'>): Action[] {
  return [
    ...upload.filter(({ memoryAfter }) => memoryAfter >= 0).map(({ ref }) => ({ upload: { file: ref } })),
    ...run.filter(({ cost }) => cost === 0).map(({ ref, command }) => ({ run: { program: ref, command, pay: [] } })),
    ...(choose?.files ?? []).map(({ ref }) => ({ choose: { file: ref } })),
    ...(choose?.modes ?? []).map((_, mode) => ({ choose: { mode } })),
    ...(attack.length > 0 ? [{ attack: { viruses: attack } }] : []),
    ...free.map((virus) => ({ free: { virus } })),
    ...(pass ? [{ pass }] : []),
  ];
}
