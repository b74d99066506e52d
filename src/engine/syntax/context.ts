import type { CardKind, Sentence } from '../cards/card.js';
import type { Whose } from '../cards/selector.js';
import type { Operation } from '../language/operations/index.js';

/** What decides, besides its own words, how a piece of text may be read. */
export interface Context {
  /** The kind of card whose text it is. Given text may end up on either kind of Program. */
  readonly kinds: readonly CardKind[];
  /** The catalogue's tags, which settle how a plural is spelt. */
  readonly tags: readonly string[];
  /** The card's sentences so far. */
  readonly before: readonly Sentence[];
  /** Whether designers' wordings are read too, and not only the printed one. */
  readonly loose: boolean;
  /** How many more phrases may be tried in designers' wordings, for the whole text. */
  readonly budget: { left: number };
  /** Whether an earlier sentence of the same Process was in a designer's wording. */
  readonly afterLoose: boolean;
  /** Whether the card's text ever says "it" or "did", and so may need to know what a step picked. */
  readonly refersBack: boolean;
  readonly part: 'STEP' | 'LASTING';
  readonly inCondition: boolean;
  readonly inQuotes: boolean;
  /** The words of the trigger, if it runs after its card has left the Desktop. */
  readonly leftBy: string | null;
  /** The earlier steps of the same Process. */
  readonly earlier: readonly Operation[];
  /**
   * What a designer who writes "it" here means: this card, what the rules take "it" to be, either of those, or a card
   * that was drawn, Deleted at random or activated, which the rules never take it to be.
   */
  readonly it: 'THIS' | 'OTHER' | 'EITHER' | 'UNPICKED';
  /** Whether the rules take "it" to be other cards than this. */
  readonly itIsOther: boolean;
  /** Whose those cards are, if the text says. */
  readonly itsSide: Whose | null;
}
