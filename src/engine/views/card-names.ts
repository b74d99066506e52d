import type { File } from '../state/game.js';
import { listed } from '../words.js';

/** "Botnet and 2 copies of Zombie". */
export function namesOf(files: readonly File[]): string {
  const copies = new Map<string, number>();
  for (const { card } of files) copies.set(card.name, (copies.get(card.name) ?? 0) + 1);
  return listed([...copies].map(([name, count]) => (count === 1 ? name : `${count} copies of ${name}`)));
}
