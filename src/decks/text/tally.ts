import type { CardIndex, NamedCard } from './card-index.js';
import type { CardLine } from './card-line.js';
import { DECK_LIST_LIMITS } from './limits.js';

export interface DeckListEntry {
  readonly code: string;
  readonly count: number;
}

export interface DeckListProblem {
  readonly code:
    | 'UNKNOWN_CARD'
    | 'INVALID_COUNT'
    | 'AMBIGUOUS_COUNT'
    | 'SIDEBOARD'
    | 'LINE_TOO_LONG'
    | 'LIST_TOO_LONG'
    | 'UNSUPPORTED_FORMAT';
  readonly message: string;
  /** From 1. Null where the problem concerns the whole list. */
  readonly line: number | null;
}

export interface DeckListReading {
  readonly name: string | null;
  /** One for each card, in order of first mention. */
  readonly entries: DeckListEntry[];
  readonly problems: DeckListProblem[];
}

const MOST_NAMED_AS_LEFT_OUT = 15;

/** Adds up the cards that a reader finds, and words the problems with them. */
export class Tally {
  name: string | undefined;
  /** Whether any line named a card, or came near to one. */
  recognisedAny = false;
  private readonly counts = new Map<string, number>();
  private readonly problems: DeckListProblem[] = [];
  private readonly leftOut: { line: number; words: string }[] = [];
  private suggestionsLeft: number = DECK_LIST_LIMITS.suggestions;

  constructor(private readonly cards: CardIndex) {}

  add(line: number, { card, name, count, doubt, outside, copiesAside }: CardLine): void {
    if (card) this.recognisedAny = true;
    const leaveOut = (copies: number | null): void =>
      void this.leftOut.push({ line, words: `${copies ? `${copies} ` : ''}${card?.name ?? name}` });

    if (outside) {
      leaveOut(count);
      return;
    }
    if (copiesAside) leaveOut(copiesAside);
    if (!card) this.reportUnknown(line, name);
    else if (doubt) this.report(line, 'AMBIGUOUS_COUNT', doubt);
    else this.count(line, card, count ?? 1);
  }

  report(line: number, code: DeckListProblem['code'], message: string): void {
    this.problems.push({ code, message, line });
  }

  get reading(): DeckListReading {
    return {
      name: this.name ?? null,
      entries: Array.from(this.counts, ([code, count]) => ({ code, count })),
      problems: [...this.problems, ...this.sideboardProblem()].sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
    };
  }

  private count(line: number, card: NamedCard, count: number): void {
    const total = (this.counts.get(card.code) ?? 0) + count;
    const most = DECK_LIST_LIMITS.count;
    if (count >= 1 && total <= most) this.counts.set(card.code, total);
    else this.report(line, 'INVALID_COUNT', `The count of ${card.name} must be a whole number from 1 to ${most}.`);
  }

  private reportUnknown(line: number, name: string): void {
    const guess = this.suggestionsLeft-- > 0 ? this.cards.suggest(name) : undefined;
    if (guess) this.recognisedAny = true;
    const advice = guess
      ? `Did you mean ${guess.name}?`
      : 'Check its spelling, or begin the line with # if it is a comment.';
    this.report(line, 'UNKNOWN_CARD', `There is no card called "${name}". ${advice}`);
  }

  private sideboardProblem(): DeckListProblem[] {
    const [first] = this.leftOut;
    if (!first) return [];
    const named = this.leftOut.slice(0, MOST_NAMED_AS_LEFT_OUT).map(({ words }) => words);
    if (this.leftOut.length > named.length) named.push('and more');
    const message = `System has no sideboard or maybeboard, so these were left out: ${named.join(', ')}. Move them into the deck or remove them.`;
    return [{ code: 'SIDEBOARD', message, line: first.line }];
  }
}
