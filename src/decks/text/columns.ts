import { hasOutsideTag, isMainDeck, meansOutside } from './boards.js';
import type { CardIndex } from './card-index.js';
import { type CardLine, readCardLine, readCount } from './card-line.js';
import { DECK_LIST_LIMITS } from './limits.js';

/* Each is matched against a heading's letters and digits, in lower case. */
const NAME = /^(?:card|cards|name|cardname|title|cardtitle)$/;
const CODE = /^(?:code|cardcode|id)$/;
const COUNT = /^(?:count|qty|quantity|copies|amount)$/;
const MAIN_COUNT = /^(?:main(?:deck|board)?|md|(?:in)?deck)(?:count|qty|quantity|copies)$/;
const OTHER_COUNT = /^(?:(?:card|total|reg|numberof|noof)(?:count|qty|quantity|copies)|quantityx|cnt|qnt|qte)$/;
/** Tables also use these to number their rows or a set's cards, so they are the count only when nothing else is. */
const PERHAPS_COUNT = /^(?:#|n|no|num|number)$/;
const SET = /^(?:set|edition|expansion|pack|printing)(?:name|code)?$/;
const BOARD = /^(?:board|zone|pile)$/;
const IN_DECK = /^(?:is|in)?(?:main(?:deck|board)?|md|deck|included?)$/;
const DESCRIPTIVE = /^(?:kind|type|section|categor(?:y|ies)|tags?|notes?|rarity|text)$/;
/** Columns whose numbers are known to be no count. */
const NUMERIC = /memory|cost|cmc|mana|price|value|power|collector|cardn[ou]|year|version|id$|code$/;

const YES = /^(?:true|yes|y|x|✓|✔|wahr|vrai)$/i;
const NO = /^(?:false|no|n|falsch|faux)$/i;

/** What the headings of a table, or the fields of an XML element, say of their cells. */
export class Columns {
  private readonly keys: readonly string[];
  /** An index of -1 is a column that the table lacks. */
  private readonly name: number;
  private readonly count: number;
  /** Such as "Maybeboard" or "is_sideboard", whose cells hold a yes, a no or a count. */
  private readonly outside: readonly number[];

  constructor(private readonly headings: readonly string[]) {
    const keys = (this.keys = headings.map((heading) => heading.toLowerCase().replace(/[^\p{L}\d#]/gu, '')));
    const perhapsCount = keys.findIndex((key, i) => PERHAPS_COUNT.test(key) && !SET.test(keys[i - 1] ?? ''));
    this.name = this.first(NAME, CODE);
    this.count = [this.first(MAIN_COUNT, COUNT, OTHER_COUNT), perhapsCount].find((i) => i >= 0) ?? -1;
    this.outside = keys.flatMap((key, i) =>
      meansOutside(key.replace(/^i[sn]|(?:count|qty|quantity)$/g, '')) ? i : [],
    );
  }

  /** Whether these are headings at all, and not the cells of a card's row. */
  get isHeader(): boolean {
    if (this.name < 0 || this.keys.some((key) => /^\d+$/.test(key))) return false;
    return this.count >= 0 || this.outside.length > 0 || this.first(SET, BOARD, IN_DECK, DESCRIPTIVE, NUMERIC) >= 0;
  }

  read(cells: readonly string[], cards: CardIndex): CardLine | undefined {
    const name = cells[this.name]?.slice(0, DECK_LIST_LIMITS.lineLength);
    if (!name) return undefined;
    const inCell = readCardLine(name, cards);
    const outside = inCell.outside === true || this.isOutside(cells);
    const doubt = this.secondCard(cells);
    const column = this.countColumn(cells);
    if (column < 0) {
      const unsure = inCell.count === null ? this.possibleCount(cells) : inCell.doubt;
      return { ...inCell, outside: outside || this.isAside(cells), doubt: doubt ?? unsure };
    }

    // The count has its own column, so a number in the name's cell is part of the name.
    const card = inCell.count === null ? inCell.card : undefined;
    const count = readCount(cells[column] ?? '');
    // Beside a count of the main deck, "Side" counts further copies. Beside any other, it marks the whole row.
    const countsMain = column !== this.count || MAIN_COUNT.test(this.keys[column] ?? '');
    const aside = this.copiesAside(cells);
    if (countsMain && count > 0 && aside > 0) return { card, name, count, doubt, outside, copiesAside: aside };
    if (countsMain && aside > 0) return { card, name, count: aside, outside: true };
    return { card, name, count, doubt, outside: outside || this.isAside(cells) };
  }

  private first(...patterns: RegExp[]): number {
    return patterns.map((pattern) => this.keys.findIndex((key) => pattern.test(key))).find((i) => i >= 0) ?? -1;
  }

  /** A column called "Main" is the count where there is no other, unless it holds a yes or a no. */
  private countColumn(cells: readonly string[]): number {
    const main = this.first(IN_DECK);
    return this.count < 0 && main >= 0 && /^\d*$/.test(cells[main] ?? '') ? main : this.count;
  }

  private copiesAside(cells: readonly string[]): number {
    return this.outside.reduce((sum, i) => sum + (readCount(cells[i] ?? '') || 0), 0);
  }

  private isAside(cells: readonly string[]): boolean {
    return this.copiesAside(cells) > 0 || this.outside.some((i) => YES.test(cells[i] ?? ''));
  }

  private isOutside(cells: readonly string[]): boolean {
    return cells.some((cell, i) => {
      const key = this.keys[i] ?? '';
      if (i === this.name || !cell || key === 'text' || SET.test(key)) return false;
      if (BOARD.test(key)) return !isMainDeck(cell);
      if (IN_DECK.test(key)) return NO.test(cell) || cell === '0' || meansOutside(cell);
      return hasOutsideTag(cell);
    });
  }

  private secondCard(cells: readonly string[]): string | undefined {
    const isSecond = (key: string, i: number): boolean => i > this.name && key === this.keys[this.name] && !!cells[i];
    return this.keys.some(isSecond) ? 'This row has two cards. Put the tables one below the other.' : undefined;
  }

  private possibleCount(cells: readonly string[]): string | undefined {
    const isUnexplained = (key: string, i: number): boolean =>
      i !== this.name && !this.outside.includes(i) && !NUMERIC.test(key) && !SET.test(key);
    const column = this.keys.findIndex((key, i) => isUnexplained(key, i) && /^[1-9][\d,]*$/.test(cells[i] ?? ''));
    if (column < 0) return undefined;
    return `"${this.headings[column]}" may or may not be the count. Call the column of counts "Count".`;
  }
}
