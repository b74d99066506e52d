import { distance } from 'fastest-levenshtein';
import { nameKey } from '../../catalogue/cards/card-name.js';

export interface NamedCard {
  readonly code: string;
  readonly name: string;
}

/** The cards that a deck list may name. Build it once for a release, with its retired cards, which decks still hold. */
export class CardIndex {
  private readonly byName: ReadonlyMap<string, NamedCard>;
  private readonly byCode: ReadonlyMap<string, NamedCard>;

  constructor(cards: readonly NamedCard[]) {
    this.byName = new Map(cards.map((card) => [nameKey(card.name), card]));
    this.byCode = new Map(cards.map((card) => [card.code, card]));
  }

  /** The card with this name or, failing that, this code. */
  find(written: string): NamedCard | undefined {
    return this.byName.get(nameKey(written)) ?? this.withCode(written.trim().toLowerCase());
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
