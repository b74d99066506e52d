import { keywordKey, type Lexicon } from '../../engine/index.js';
import { ApiError } from '../../platform/errors.js';
import { nameKey } from '../cards/card-name.js';
import type { CardLabels } from '../cards/card.shapes.js';
import { labelsOf } from '../cards/labels.js';
import type { ReleasedCard } from '../cards/released-card.js';
import type { Entry } from '../formats/entry.shapes.js';
import type { Format } from '../formats/format.shapes.js';
import type { Keyword } from '../keywords/keyword.shapes.js';

export type { ReleasedCard };

/** Releases and the draft store these as JSON, so this is a stored format. */
export type StarterDeck = Readonly<{
  /** The same in every release that has the deck. */
  id: string;
  name: string;
  format: string;
  entries: Entry[];
}>;

/** What a release holds besides cards. */
export interface ReleaseParts {
  readonly formats: readonly Format[];
  readonly starterDecks: readonly StarterDeck[];
  readonly keywords: readonly Keyword[];
}

export interface ReleaseContents extends ReleaseParts {
  readonly cards: readonly ReleasedCard[];
}

const keys = new WeakMap<ReleasedCard, string>();

/** The key of a card's name: unique in a release, and the order of its cards. */
export function keyOf(card: ReleasedCard): string {
  const key = keys.get(card) ?? nameKey(card.name);
  keys.set(card, key);
  return key;
}

/** The whole catalogue at one number, retired cards and formats included. It never changes. */
export class Release implements ReleaseContents {
  /** By name. */
  readonly cards: readonly ReleasedCard[];
  readonly formats: readonly Format[];
  readonly starterDecks: readonly StarterDeck[];
  readonly keywords: readonly Keyword[];
  private readonly byCode: ReadonlyMap<string, ReleasedCard>;
  private cachedLabels: CardLabels | undefined;

  /** If two cards have the same code, the later one wins. */
  constructor(
    readonly number: number,
    { cards, formats, starterDecks, keywords }: ReleaseContents,
  ) {
    this.byCode = new Map(cards.map((card) => [card.code, card]));
    this.cards = [...this.byCode.values()].sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
    this.formats = formats;
    this.starterDecks = starterDecks;
    this.keywords = keywords;
  }

  get labels(): CardLabels {
    return (this.cachedLabels ??= labelsOf(this.cards));
  }

  /** What its cards' texts are compiled with. */
  get lexicon(): Lexicon {
    return { keywords: this.keywords, tags: this.labels.tags };
  }

  card(code: string): ReleasedCard | undefined {
    return this.byCode.get(code);
  }

  format(code: string): Format | undefined {
    return this.formats.find((format) => format.code === code);
  }

  starterDeck(id: string): StarterDeck | undefined {
    return this.starterDecks.find((deck) => deck.id === id);
  }

  /** By the `keywordKey` of its name. */
  keyword(key: string): Keyword | undefined {
    return this.keywords.find(({ name }) => keywordKey(name) === key);
  }

  /** The entries with their cards, as the rules and the API take them. A code that names no card is left out. */
  deckOf(entries: readonly Entry[]): { card: ReleasedCard; count: number }[] {
    return entries.flatMap(({ code, count }) => {
      const card = this.card(code);
      return card ? [{ card, count }] : [];
    });
  }

  /** Refuses input that names a card which does not exist. */
  requireCards(named: readonly { code: string }[]): void {
    const unknown = named.find(({ code }) => !this.card(code));
    if (unknown) throw new ApiError('BAD_USER_INPUT', `There is no card with the code "${unknown.code}".`);
  }

  /** Refuses input that names a format which does not exist. */
  requireFormat(code: string): Format {
    const format = this.format(code);
    if (!format) throw new ApiError('BAD_USER_INPUT', `There is no format with the code "${code}".`);
    return format;
  }
}
