const SEPARATORS = /[\s,;/|&+#·•、，；]+/u;
/** What people put in a cell to say that it is empty. */
const NOTHING = /^(?:\p{Pd}*|n\/a|none)$/iu;

/** Reads "Worm Trojan", "Worm, Trojan", "Worm/Trojan", "#worm #trojan" and their like. */
export function readTags(cell: string): string[] {
  if (NOTHING.test(cell.trim())) return [];
  return cell.split(SEPARATORS).filter((word) => !/^(?:\p{Pd}*|and)$/u.test(word));
}

export function writeTags(tags: readonly string[]): string {
  return tags.join(' ');
}
