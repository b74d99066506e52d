import { COMMENT_MARK } from '../../catalogue/cards/card-name.js';
import { hasOutsideTag, isOtherBoard, meansOutside } from './boards.js';
import { type CardIndex, isMisspelling } from './card-index.js';
import { type CardLine, readCardLine } from './card-line.js';
import { DECK_LIST_LIMITS } from './limits.js';
import { bareTitle, isNote, type NonCardLine, readNonCardLine } from './non-card-line.js';
import type { SourceLine } from './source-lines.js';
import { readHeader, readLooseRow, readTableRow, type Table } from './table-row.js';
import type { Tally } from './tally.js';

const { lineLength } = DECK_LIST_LIMITS;

/** "#REF!" where a count should be is a mistake to report, not a comment. */
const SPREADSHEET_ERROR = /^#(?:N\/A|[A-Z/0]+[!?])[\t,;]/;
/** "Removal (5)", "Removal:" or "[Removal]". */
const CATEGORY = /^(?:(\p{L}[^()]*) \(\d+\):?|(\p{L}[^:]*):|\[(\p{L}.*)\])$/u;

interface Mention {
  readonly line: number;
  readonly reading: CardLine;
  readonly followsGap: boolean;
}

/** Reads a list line by line: its title, its headings and tables, and the cards under them. */
export class ListReader {
  private readonly mentions: Mention[] = [];
  private lines: readonly SourceLine[] = [];
  private index = 0;
  private label: string | undefined;
  private title: string | undefined;
  private table: Table | undefined;
  /** The line of the heading, while under one such as "Sideboard". */
  private outsideSince: number | undefined;
  private hasHeadings = false;
  /** Whether the first card came under a heading of its owner's choosing, so that others are to be expected. */
  private hasCategories = false;

  constructor(
    private readonly cards: CardIndex,
    private readonly tally: Tally,
    private readonly deckSizes: readonly number[],
  ) {}

  read(lines: readonly SourceLine[]): void {
    this.lines = lines;
    for (const [index, { text }] of lines.entries()) {
      this.index = index;
      if (text.trim()) this.readLine(text);
    }
    const deckEnd = this.unmarkedSideboard() ?? Infinity;
    for (const [index, { line, reading }] of this.mentions.entries()) {
      this.tally.add(line, index < deckEnd ? reading : { ...reading, outside: true });
    }
    this.tally.name = this.label ?? this.title;
  }

  /** Whether a heading or a card has been read, after which no line can be the title. */
  private get begun(): boolean {
    return this.hasHeadings || this.mentions.length > 0;
  }

  private get awaitsTitle(): boolean {
    return !this.begun && (this.title ?? this.label) === undefined;
  }

  private get lineNumber(): number {
    return this.lines[this.index]?.number ?? 0;
  }

  private lineAt(distance: number): string | undefined {
    return this.lines[this.index + distance]?.text.trim().slice(0, lineLength);
  }

  private readLine(untrimmed: string): void {
    const line = untrimmed.replace(/^[\s\p{Cf}]+/u, '').trimEnd();
    const header = readHeader(untrimmed);
    if (header) {
      this.table = header;
      this.hasHeadings = true;
    } else if (line.length > lineLength) this.readLongLine(untrimmed);
    else if (COMMENT_MARK.test(line) && !SPREADSHEET_ERROR.test(line)) {
      this.readComment(line.replace(COMMENT_MARK, '').trim());
    } else {
      const reading = this.asCard(untrimmed, line);
      // Even if a card is called Virus, "Virus (3)" is a heading.
      const nonCard = reading.card && reading.count !== null && /^\D+\(\d+\)$/.test(line) && readNonCardLine(line);
      if (nonCard) this.apply(nonCard);
      else if (reading.card) this.add(reading);
      else this.readOther(line, reading);
    }
  }

  /** Only a table's row or a note has reason to be long. */
  private readLongLine(line: string): void {
    const row = this.table && readTableRow(line, this.table, this.cards);
    if (row) this.add(row);
    else if (!isNote(line.trim().slice(0, lineLength))) {
      const message = `A line may have at most ${lineLength} characters. Put each card on its own line.`;
      this.tally.report(this.lineNumber, 'LINE_TOO_LONG', message);
    }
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
    const nonCard = this.asNonCard(comment);
    if (nonCard?.type === 'OUTSIDE' && this.isCountedCard(comment)) return;
    if (nonCard) this.apply(nonCard);
    else if (!this.begun && !this.isCountedCard(comment)) this.title ??= bareTitle(comment);
  }

  /** A line that names no card. */
  private readOther(line: string, reading: CardLine): void {
    const [, board = '', rest = ''] = /^([\p{L} ]+): ?(?!\d+(?: cards)?$)(.*\p{L}.*)$/u.exec(line) ?? [];
    const arenaName = this.lineAt(-1) === 'About' ? /^Name (.+)/.exec(line)?.[1] : undefined;
    // A row with an unknown card is no heading, whatever its other cells say.
    const nonCard = reading.outside && reading.count ? undefined : this.asNonCard(line);

    if (isOtherBoard(board)) {
      // "SB:" marks its own line. "Sideboard: 2 Worm" also heads those below.
      if (board.length > 2) this.apply({ type: 'OUTSIDE' });
      this.add({ ...readCardLine(rest.trim(), this.cards), outside: true });
    } else if (arenaName) this.apply({ type: 'NAME', name: arenaName });
    else if (nonCard) this.apply(nonCard);
    else if (!line.includes('\t') && this.isTitle(reading)) this.title = bareTitle(line);
    else if (this.isCategory(line)) this.hasHeadings = this.hasCategories = true;
    else this.add({ ...reading, outside: reading.outside ?? hasOutsideTag(line.replace(reading.name, ',')) });
  }

  /** A deck may be called "Spares" or "Sideboard Tech". */
  private asNonCard(line: string): NonCardLine | undefined {
    const isTitle = this.awaitsTitle && meansOutside(line) && !isOtherBoard(line);
    const nonCard = readNonCardLine(line);
    return isTitle && nonCard?.type === 'OUTSIDE' ? undefined : nonCard;
  }

  private isCountedCard(line: string): boolean {
    const { card, count } = readCardLine(line, this.cards);
    return card !== undefined && count !== null;
  }

  private apply(nonCard: NonCardLine): void {
    if (nonCard.type === 'NAME') this.label ??= nonCard.name;
    else if (nonCard.type !== 'NOTE') this.hasHeadings = true;
    if (nonCard.type === 'MAIN_DECK') this.outsideSince = undefined;
    if (nonCard.type === 'OUTSIDE') this.outsideSince = this.lineNumber;
  }

  /** A first line that is nearly a card's name is taken for a mistake, unless what follows sets it apart. */
  private isTitle({ name, count }: CardLine): boolean {
    if (count !== null || !this.awaitsTitle || !/\p{L}/u.test(name)) return false;
    const near = this.cards.suggest(name);
    if (!near) return true;
    const next = this.lineAt(1);
    const following = next === '' ? this.lineAt(2) : next;
    if (following && readNonCardLine(following)) return true;
    return !isMisspelling(name, near) && next !== undefined && /^(?:\d|$)/.test(next);
  }

  /** In any other list, a heading that is not known may be one for cards outside the deck, so it is reported. */
  private isCategory(line: string): boolean {
    if (this.mentions.length > 0 && !this.hasCategories) return false;
    const name = CATEGORY.exec(line)?.slice(1).join('');
    return !!name && /^\W{0,2}\d+x? /.test(this.lineAt(1) ?? '') && !this.cards.suggest(name);
  }

  private add(reading: CardLine): void {
    this.mentions.push({
      line: this.outsideSince ?? this.lineNumber,
      reading: this.outsideSince === undefined ? reading : { ...reading, outside: true },
      followsGap: this.mentions.length > 0 && this.lineAt(-1) === '',
    });
  }

  /** Some tools set a sideboard off by an empty line alone. It is taken for one only if a whole deck comes before. */
  private unmarkedSideboard(): number | undefined {
    const gaps = this.mentions.flatMap(({ followsGap }, index) => (followsGap ? index : []));
    const isWholeDeck = (mentions: Mention[]): boolean =>
      this.deckSizes.includes(mentions.reduce((sum, { reading }) => sum + (reading.count ?? 1), 0));
    const [gap] = gaps;
    return gaps.length === 1 && isWholeDeck(this.mentions.slice(0, gap)) && !isWholeDeck(this.mentions)
      ? gap
      : undefined;
  }
}
