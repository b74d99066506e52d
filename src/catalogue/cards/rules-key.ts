import { createHash } from 'node:crypto';
import { printText, ruleSentences, tagKey, type Card } from '../../engine/index.js';

/** The same for two revisions of a card that play alike, whatever their names, flavour or pictures. */
export function rulesKeyOf({ kind, memory, tags = [], sentences }: Card): string {
  const rules = [kind, memory, tags.map(tagKey).sort(), printText(ruleSentences(sentences))];
  return createHash('sha256').update(JSON.stringify(rules)).digest('hex').slice(0, 32);
}
