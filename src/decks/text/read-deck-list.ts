import { COMMENT_MARK } from '../../catalogue/cards/card-name.js';
import { CardIndex, type NamedCard } from './card-index.js';
import { type CardLine, readCardLine } from './card-line.js';
import { bareTitle, type NonCardLine, readNonCardLine } from './non-card-line.js';
import { readHeader, readLooseRow, readTableRow, type Table } from './table-row.js';

/** `suggestions` is how many unknown names get a guess, since each guess searches the whole catalogue. */
export const DECK_LIST_LIMITS = {
  characters: 30_000,
  lines: 500,
  lineLength: 300,
  count: 99,
  suggestions: 20,
} as const;

export interface DeckListEntry {
  readonly code: string;
  readonly count: number;
}

export interface DeckListProblem {
  readonly code: 'UNKNOWN_CARD' | 'INVALID_COUNT' | 'AMBIGUOUS_COUNT' | 'SIDEBOARD' | 'LINE_TOO_LONG' | 'LIST_TOO_LONG';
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

export const LINE_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;

/** "#REF!" where a count should be is a mistake to report, not a comment. */
const SPREADSHEET_ERROR = /^#(?:N\/A|[A-Z/0]+[!?])[\t,;]/;

export function readDeckList(text: string, cards: CardIndex | readonly NamedCard[]): DeckListReading {
  const { characters, lines: maxLines } = DECK_LIST_LIMITS;
  const lines = text.length > characters ? null : text.trimEnd().split(LINE_BREAK);
  if (!lines || lines.length > maxLines) {
    const message = `A deck list may have at most ${String(maxLines)} lines and ${characters.toLocaleString('en')} characters. Paste one deck at a time.`;
    return { name: null, entries: [], problems: [{ code: 'LIST_TOO_LONG', message, line: null }] };
  }
  return new ListReader(cards instanceof CardIndex ? cards : new CardIndex(cards)).read(lines);
}

class ListReader {
  private readonly counts = new Map<string, number>();
  private readonly problems: DeckListProblem[] = [];
  private lineNumber = 0;
  private label: string | undefined;
  private title: string | undefined;
  private table: Table | undefined;
  private sideboard: { line: number; reported: boolean } | undefined;
  /** Whether a heading or a card has been read, after which no line can be the title. */
  private begun = false;
  private suggestionsLeft: number = DECK_LIST_LIMITS.suggestions;

  constructor(private readonly cards: CardIndex) {}

  read(lines: readonly string[]): DeckListReading {
    for (const [index, line] of lines.entries()) {
      this.lineNumber = index + 1;
      if (line.trim().length > DECK_LIST_LIMITS.lineLength) {
        this.report(
          'LINE_TOO_LONG',
          `A line may have at most ${String(DECK_LIST_LIMITS.lineLength)} characters. Put each card on its own line.`,
        );
      } else if (line.trim()) this.readLine(line, lines[index + 1]);
    }
    const entries = Array.from(this.counts, ([code, count]) => ({ code, count }));
    return { name: this.label ?? this.title ?? null, entries, problems: this.problems };
  }

  private readLine(untrimmed: string, next: string | undefined): void {
    const line = untrimmed.replace(/^[\s\p{Cf}]+/u, '').trimEnd();
    const header = readHeader(untrimmed);
    if (header) {
      this.table = header;
      this.begun = true;
      return;
    }
    if (COMMENT_MARK.test(line) && !SPREADSHEET_ERROR.test(line)) {
      this.readComment(line.replace(COMMENT_MARK, '').trim());
      return;
    }

    const reading = this.asCard(untrimmed, line);
    const nonCard = readNonCardLine(line);
    // Even if a card is called Virus, "Virus (3)" is a heading.
    const isHeading = nonCard && (!reading.card || (reading.count !== null && /^\D+\(\d+\)$/.test(line)));
    if (isHeading) this.applyNonCard(nonCard);
    else if (!reading.card && /^SB:/i.test(line)) this.reportSideboard(this.lineNumber);
    else if (!line.includes('\t') && this.isTitle(reading, next)) this.title = bareTitle(line);
    else this.add(reading);
  }

  private asCard(untrimmed: string, line: string): CardLine {
    const row = this.table && readTableRow(untrimmed, this.table, this.cards);
    if (row) return row;
    // No name holds a tab, so a tab always divides cells. A comma or a semicolon may be part of a name.
    const cells = readLooseRow(line, this.cards);
    if (cells?.card && line.includes('\t')) return cells;
    const plain = readCardLine(line, this.cards);
    return plain.card ? plain : (cells ?? plain);
  }

  private readComment(comment: string): void {
    const nonCard = readNonCardLine(comment);
    if (nonCard) this.applyNonCard(nonCard);
    else if (!this.begun && !this.isCountedCard(comment)) this.title ??= bareTitle(comment);
  }

  private isCountedCard(comment: string): boolean {
    const { card, count } = readCardLine(comment, this.cards);
    return card !== undefined && count !== null;
  }

  private applyNonCard(nonCard: NonCardLine): void {
    if (nonCard.type === 'NAME') this.label ??= nonCard.name;
    else if (nonCard.type !== 'NOTE') this.begun = true;
    if (nonCard.type === 'MAIN_DECK') this.sideboard = undefined;
    if (nonCard.type === 'SIDEBOARD') this.sideboard = { line: this.lineNumber, reported: false };
  }

  /** Where cards need no count, a first line that is nearly a card's name is more likely a typo than a title. */
  private isTitle({ card, name, count }: CardLine, next: string | undefined): boolean {
    if (card || count !== null || this.begun || (this.title ?? this.label) !== undefined) return false;
    if (!/\p{L}/u.test(name)) return false;
    if (next === undefined) return !this.cards.suggest(name);
    const standsApart =
      /^\s*\d/.test(next) || readNonCardLine(next.slice(0, DECK_LIST_LIMITS.lineLength)) !== undefined;
    return standsApart || !this.cards.suggest(name);
  }

  private add({ card, name, count, doubt }: CardLine): void {
    this.begun = true;
    if (this.sideboard) {
      if (!this.sideboard.reported) this.reportSideboard(this.sideboard.line);
      this.sideboard.reported = true;
    } else if (!card) this.reportUnknown(name);
    else if (doubt) this.report('AMBIGUOUS_COUNT', doubt);
    else this.count(card, count ?? 1);
  }

  private count(card: NamedCard, count: number): void {
    const total = (this.counts.get(card.code) ?? 0) + count;
    if (count >= 1 && total <= DECK_LIST_LIMITS.count) this.counts.set(card.code, total);
    else
      this.report(
        'INVALID_COUNT',
        `The count of ${card.name} must be a whole number from 1 to ${String(DECK_LIST_LIMITS.count)}.`,
      );
  }

  private reportUnknown(name: string): void {
    const guess = this.suggestionsLeft-- > 0 ? this.cards.suggest(name) : undefined;
    const advice = guess
      ? `Did you mean ${guess.name}?`
      : 'Check its spelling, or begin the line with # if it is a comment.';
    this.report('UNKNOWN_CARD', `There is no card called "${name}". ${advice}`);
  }

  private reportSideboard(line: number): void {
    const message = 'System has no sideboard, so its cards were left out. Move them into the deck or remove them.';
    this.problems.push({ code: 'SIDEBOARD', message, line });
  }

  private report(code: DeckListProblem['code'], message: string): void {
    this.problems.push({ code, message, line: this.lineNumber });
  }
}
