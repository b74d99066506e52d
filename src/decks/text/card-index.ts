import { distance } from 'fastest-levenshtein';
import { nameKey, withoutAccents } from '../../catalogue/cards/card-name.js';

export interface NamedCard {
  readonly code: string;
  readonly name: string;
}

/** The cards that a deck list may name. Build it once for a release, with its retired cards, which decks still hold. */
export class CardIndex {
  private readonly byName: ReadonlyMap<string, NamedCard>;
  private readonly byCode: ReadonlyMap<string, NamedCard>;
  /** Undefined where several names differ only in their accents. */
  private readonly byBareName = new Map<string, NamedCard | undefined>();

  constructor(cards: readonly NamedCard[]) {
    this.byName = new Map(cards.map((card) => [nameKey(card.name), card]));
    this.byCode = new Map(cards.map((card) => [card.code, card]));
    for (const [key, card] of this.byName) {
      const bare = withoutAccents(key);
      this.byBareName.set(bare, this.byBareName.has(bare) ? undefined : card);
    }
  }

  /** The card with this name, or this code, or else the only one that has this name but for its accents. */
  find(written: string): NamedCard | undefined {
    const key = nameKey(written);
    return (
      this.byName.get(key) ?? this.withCode(written.trim().toLowerCase()) ?? this.byBareName.get(withoutAccents(key))
    );
  }

  withCode(code: string): NamedCard | undefined {
    return this.byCode.get(code);
  }

  /** The card whose name is within a few edits or, failing that, the only one whose name begins like this. */
  suggest(written: string): NamedCard | undefined {
    const typed = nameKey(written);
    if (typed.length < 3) return undefined;
    const completions: NamedCard[] = [];
    let nearest: NamedCard | undefined;
    let allowed = typed.length < 4 ? 1 : typed.length < 10 ? 2 : 3;
    for (const [key, card] of this.byName) {
      if (key.startsWith(typed)) completions.push(card);
      if (Math.abs(key.length - typed.length) > allowed) continue;
      const edits = distance(typed, key);
      if (edits <= allowed) [nearest, allowed] = [card, edits - 1];
    }
    return nearest ?? (completions.length === 1 ? completions[0] : undefined);
  }
}

/** Whether `written` is more likely a slip of the fingers than a word of its own. A plural is no slip. */
export function isMisspelling(written: string, { name }: NamedCard): boolean {
  const [typed, meant] = [withoutAccents(nameKey(written)), withoutAccents(nameKey(name))];
  if (typed === `${meant}s`) return false;
  const sorted = (key: string): string => Array.from(key).sort().join('');
  return distance(typed, meant) <= (meant.length >= 8 || sorted(typed) === sorted(meant) ? 2 : 1);
}
