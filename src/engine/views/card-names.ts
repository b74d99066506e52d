import type { File } from '../state/game.js';
import { listed } from '../words.js';

/** "Botnet and 2 copies of Zombie". Single cards come first, since "2 copies of Zombie and Botnet" reads as two of each. */
export function namesOf(files: readonly File[]): string {
  const copies = new Map<string, number>();
  for (const { card } of files) copies.set(card.name, (copies.get(card.name) ?? 0) + 1);
  const singlesFirst = [...copies].sort(([, a], [, b]) => Number(a > 1) - Number(b > 1));
  return listed(singlesFirst.map(([name, count]) => (count === 1 ? name : `${count} copies of ${name}`)));
}
