/* The words by which other games' tools tell the deck from the cards that are kept beside it. */

const MAIN = /^(?:main ?(?:deck|board)?|md|deck ?(?:list)?|directory)$/;

/** These mean nothing else, so they count even among other words: "My sideboard". */
const BOARD = String.raw`(?:side|maybe|wish|acquire) ?(?:board|deck|list)s?|(?:extra|no|not in|not in the) ?deck|considering|scratch ?pad|companion`;
const NAMES_BOARD = new RegExp(String.raw`\b(?:${BOARD})\b`);
const IS_BOARD = new RegExp(`^(?:${BOARD}|side|maybe|sb)$`);

/** These count only as a whole label. */
const SET_ASIDE =
  /^(?:maybes|tokens?|extras?|r[eé]serves?|bench|spares?|cuts?|removed|excluded|unused|out|outside(?: the game)?|acquire|consider(?:ed|ations?)?|under consideration|ideas|candidates|possibles?|alternat(?:iv)?es|swaps)$/;

const MOST_WORDS_IN_A_LABEL = 4;

/** A label's words without its count or marks: "// Side-board (15 cards):" gives "side board". */
function wordsOf(label: string): string {
  return (label.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).filter((word) => !/^(?:\d+|cards?)$/.test(word)).join(' ');
}

export function isMainDeck(label: string): boolean {
  return MAIN.test(wordsOf(label));
}

/** "Sideboard" and its like, which no deck is called. */
export function isOtherBoard(label: string): boolean {
  return IS_BOARD.test(wordsOf(label));
}

/** Whether a heading, tag or cell says that its cards are not in the deck. */
export function meansOutside(label: string): boolean {
  const words = wordsOf(label);
  const isShort = words.split(' ').length <= MOST_WORDS_IN_A_LABEL;
  return IS_BOARD.test(words) || SET_ASIDE.test(words) || (isShort && NAMES_BOARD.test(words));
}

/** Whether any of the tags in a text does: "(COR) 16 [Removal,Maybeboard{noDeck}] #cheap". */
export function hasOutsideTag(text: string): boolean {
  return text.split(/[()[\]{}<>,;:|/#*^]/).some(meansOutside);
}
