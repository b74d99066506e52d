const BBCODE = 'b|i|u|url|colou?r|size|font|center|left|right|list|li|ul|ol|code|quote|spoiler|cards?|c|mtg|h[1-6]|hr';

/** Every repeat is bounded, since these see a line before its length is checked. */
const REWRITES: readonly (readonly [RegExp, string])[] = [
  // What is struck through is no longer in the deck.
  [/~~([^~]{1,300})~~/g, '$1 [removed]'],
  [/\[(s|strike)\](.{1,300}?)\[\/\1\]/gi, '$2 [removed]'],
  [/\[deck="?([^\]"]{1,300})"?\]/gi, 'Name: $1'],
  [/\[spoiler="?([^\]"]{1,300})"?\]/gi, '# $1'],
  [/\[([^[\]]{1,300})\]\((?:https?:\/)?\/[^\s)]{0,500}\)/g, '$1'],
  [/\[\[([^[\]|]{1,300})(?:\|[^[\]]{0,300})?\]\]/g, '$1'],
  [new RegExp(String.raw`\[(?:/?(?:${BBCODE})(?:=[^\]]{0,500})?|\*|/deck)\]`, 'gi'), ''],
  [/(?<!\S)(__?|\*\*|`|\*(?=\())([^\s_*`][^_*`]{0,300})\1(?![^\s:])/g, '$2'],
];

/** A line as a forum would show it, without the links and emphasis of BBCode and Markdown. */
export function withoutMarkup(line: string): string {
  return REWRITES.reduce((text, [markup, shown]) => text.replace(markup, shown), line);
}
