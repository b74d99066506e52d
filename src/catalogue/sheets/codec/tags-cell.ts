const SEPARATOR = /[,;/|&+#·•、，；\n]|\s(?:and|\p{Pd})\s/u;
/** What people put in a cell to say that it is empty. */
const NOTHING = /^(?:\p{Pd}*|n\/a|none)$/iu;
/** A cell can hold megabytes, and far fewer than this are already too many. */
const MAX_READ = 100;

/**
 * Reads "Worm Trojan", "Worm, Trojan", "Worm/Trojan", "#worm #trojan" and their like. Spaces divide tags only where
 * nothing else does, so "Trojan Horse, Worm" is not taken for three.
 */
export function readTags(written: string): string[] {
  const cell = written.trim();
  if (NOTHING.test(cell)) return [];
  const tags = cell.split(SEPARATOR.test(cell) ? SEPARATOR : /\s+/, MAX_READ);
  return tags.map((tag) => tag.trim()).filter(Boolean);
}

export function writeTags(tags: readonly string[]): string {
  return tags.join(' ');
}
