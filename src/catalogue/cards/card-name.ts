const APOSTROPHES = /['`´‘’‚‛ʹʻʼ′"“”„‟″]/gu;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu;
const GAPS = /[\s\p{Pd}\u2212]+/gu;

/**
 * The key by which deck lists match names, and by which names are unique. It sets aside letter case, spaces,
 * dashes, apostrophes, quotation marks, invisible characters and Unicode forms. Accents count, and so does a
 * gap between digits: "1 2 Factor" is not "12 Factor".
 */
export function nameKey(name: string): string {
  return (
    name
      // Once before normalising, which would turn ´ into an accent, and once after, for full-width marks.
      .replace(APOSTROPHES, '')
      .normalize('NFKD')
      .replace(APOSTROPHES, '')
      .replace(INVISIBLE, '')
      .replace(GAPS, ' ')
      .replace(/(?<!\d) | (?!\d)/g, '')
      // Case folding by way of upper case, so that ß matches SS and σ matches ς.
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      .normalize('NFC')
  );
}

/** Letters that Unicode does not divide into a plain letter and a mark. */
const PLAIN_LETTERS: Record<string, string> = { æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ð: 'd', þ: 'th', ħ: 'h' };

/** Lower-case text as it is typed on a keyboard without accents. The marks of Asian scripts are no accents, and stay. */
export function withoutAccents(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[æœøłđðþħ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize('NFC');
}

/** What opens a comment in a deck list, and so cannot open a card's name. */
export const COMMENT_MARK = /^(?:#+|\/\/+)/;
