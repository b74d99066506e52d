import { nameKey } from '../../catalogue/cards/card-name.js';
import { hasOutsideTag } from './boards.js';
import type { CardIndex, NamedCard } from './card-index.js';

/** One way to read a line as a card. */
export interface CardLine {
  readonly card: NamedCard | undefined;
  /** The name as it was written. */
  readonly name: string;
  /** Null if the line gives none; NaN if it gives one that is no number. */
  readonly count: number | null;
  /** Why the count is in doubt, and what to write instead. */
  readonly doubt?: string;
  /** Whether a tag or a cell puts it in a sideboard or the like. */
  readonly outside?: boolean;
  /** Copies that the same row puts there, besides those in the deck. */
  readonly copiesAside?: number;
}

interface Split extends Omit<CardLine, 'card'> {
  /** Whether the count is a bare number after a bracket, which may be a set or part of the name. */
  readonly followsBracket?: boolean;
  readonly countIsFirst?: boolean;
}

const COLLECTORS_NUMBER = 'The number after the set could be a count or the number of the card. Put the count first.';

const NUMBER = String.raw`([-−]?\d+(?:[.,]\d+)?)`;
const TIMES = '[x×✕✖*]';
const COPIES = '(?:copies|copy)';
const NAME = '(.*[^ ])';

const COUNT_FIRST = [
  `${NUMBER} ?${TIMES} ${NAME}`,
  `${NUMBER} ${COPIES}(?: of)? ${NAME}`,
  `${NUMBER} ?[:,;] ?${NAME}`,
  `${NUMBER} ${NAME}`,
  `${NUMBER} ?${TIMES}${NAME}`,
  `${TIMES} ?${NUMBER} ${NAME}`,
  String.raw`[(\[]${TIMES}?${NUMBER}${TIMES}?[)\]] ?${NAME}`,
].map((pattern) => new RegExp(`^${pattern}$`, 'iu'));

const COUNT_LAST = [
  `${NAME} ${TIMES} ?${NUMBER}`,
  String.raw`${NAME} ?[(\[]${TIMES}? ?${NUMBER} ?(?:${TIMES}|${COPIES})?[)\]]`,
  `${NAME} ?[:,;=] ?${TIMES}?${NUMBER}`,
  `${NAME} ${NUMBER} ?(?:${TIMES}|${COPIES})?`,
  `${NAME}[×*]${NUMBER}`,
].map((pattern) => new RegExp(`^${pattern}$`, 'iu'));

const BULLET = /^(?:[•◦▪▫‣⁃●○■□·>]+ ?|[\p{Pd}*+] (?:\[[ x]\] )?)/u;
const NUMBERING = /^(\d{1,3})[.)] /;

/** What other sites and people put round a name. The first that applies is peeled off, again and again. */
const TRIMMINGS = [
  / (?=#|\/\/)(?<![([][^)\]]*).*$/, // a comment or hashtags, unless in brackets
  / (?:\p{Pd} )?<?https?:\/\/\S+$/u,
  / ?[.,;:]$| [•●○★☆][•●○★☆ ]*$/u, // punctuation, dots of influence
  / (?:\*[a-z]+\*|\^[^^]*\^|<[^<>]*>)$/i, // a mark such as *F* for a foil, a label, a finish
  / (?:\p{Pd} )?(?:\p{Sc} ?\d[\d.,]*|\d[\d.,]* ?\p{Sc})$/u, // a price
  / ?[([{](?:[^()[\]{}]|\{\w*\}|\([^()]*\))*[)\]}](?: (?!x\d)(?:\w{1,5}-|[a-z]{1,3})?\d+(?:\/\d+)?[a-z]?[★†*]?)?$/iu, // a set or tags, perhaps with a collector's number
  /^\[[^\]]*\] ?/, // a set before the name
  /^\*+|\*{1,3}$/g, // Markdown's emphasis
];

/** A set and number with no brackets, "|COR|1" or "COR 16", could hide a count unless one came before the name. */
const TRIMMINGS_AFTER_COUNT = [
  ...TRIMMINGS,
  /\+?\|\d*[A-Z][A-Z\d_]*(?:\|[^|]*)*$/,
  / (?:[A-Z][A-Z\d]{2,4} |[A-Z][A-Z\d]{1,4}[-_][A-Z]{0,2})\d+[a-z]?$/,
];
const MOST_TRIMMINGS = 6;

/**
 * Tries every way to divide a line into a count and a name, and takes the one that matches the longest name.
 * So "Worm 2" is the card of that name if there is one, and otherwise two Worms.
 */
export function readCardLine(line: string, cards: CardIndex): CardLine {
  const text = line.replace(/\s+/g, ' ').replace(/[０-９]/g, (digit) => digit.normalize('NFKC'));
  const splits = splitsOf(text);
  let best: CardLine | undefined;
  let bestScore = 0;
  for (const split of splits) {
    for (const name of trimmed(split.name, split.countIsFirst)) {
      const card = cards.find(name);
      const doubt = split.doubt ?? (split.followsBracket && name !== split.name ? COLLECTORS_NUMBER : undefined);
      // The longest name wins. For equal names, a sure count beats a doubtful one, which beats none.
      const score = card ? 3 * nameKey(name).length + (split.count === null ? 0 : doubt ? 1 : 2) : 0;
      if (score > bestScore) [best, bestScore] = [{ card, name, count: split.count, doubt }, score];
    }
  }
  if (best) return { ...best, outside: hasOutsideTag(text.replace(best.name, ',')) };
  const { name, count } = splits.find((split) => hasCount(split, line)) ?? {
    name: line.replace(BULLET, ''),
    count: null,
  };
  return { card: undefined, name: trimmed(name).at(-1) ?? name, count };
}

/** Reads "3", "3x", "×3" or a spreadsheet's "3.0". */
export function readCount(written: string): number {
  const figures = /^[x×]? ?(\d+)(?:[.,]0{1,2}|(?:[.,]0+)?e\+?0+)? ?[x×]?$/i.exec(written.normalize('NFKC').trim())?.[1];
  return figures === undefined ? NaN : Number(figures);
}

/** A year at the end of a title is not a count. */
function hasCount({ name, count }: Split, line: string): boolean {
  return count !== null && !(count >= 1900 && count < 2200 && line.startsWith(name));
}

function splitsOf(line: string): Split[] {
  const unbulleted = line.replace(BULLET, '');
  const splits = [...new Set([unbulleted, line])].flatMap(countSplits);
  const [numbering, ordinal] = NUMBERING.exec(unbulleted) ?? [];
  if (!numbering) return splits;

  const doubt = `"${numbering.trim()}" could be a count or the number of the line. Write the count as "2x".`;
  const numbered = countSplits(unbulleted.slice(numbering.length)).map((split) =>
    split.count === null && ordinal !== '1' ? { ...split, count: Number(ordinal), doubt } : split,
  );
  return [...numbered, ...splits];
}

function countSplits(line: string): Split[] {
  const splits: Split[] = [{ name: line, count: null }];
  for (const pattern of COUNT_FIRST) {
    const [, count, name] = pattern.exec(line) ?? [];
    if (count && name) splits.push({ name, count: readCount(count), countIsFirst: true });
  }
  for (const text of trimmed(line)) {
    for (const pattern of COUNT_LAST) {
      const [, name, count] = pattern.exec(text) ?? [];
      if (count && name) splits.push({ name, count: readCount(count), followsBracket: /[)\]}] \d+$/.test(text) });
    }
  }
  return splits;
}

/** The text itself, then what is left after each trimming. */
function trimmed(text: string, followsCount = false): string[] {
  const trimmings = followsCount ? TRIMMINGS_AFTER_COUNT : TRIMMINGS;
  const forms = [text];
  for (let rest = text; forms.length <= MOST_TRIMMINGS; forms.push(rest)) {
    const trimming = trimmings.find((pattern) => rest.search(pattern) >= 0 && rest.replace(pattern, '') !== '');
    if (!trimming) break;
    rest = rest.replace(trimming, '');
  }
  return forms;
}
