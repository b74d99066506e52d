import { tokenise, type Token } from '../syntax/tokens.js';

/** A sentence as it was typed, with its full stop, and the reminder text in or after it. */
export interface WrittenSentence {
  readonly tokens: Token[];
  readonly reminders: string[];
}

const REMINDER = /[([]([^()[\]]*)[)\]]/g;

/** The first has no tokens, and holds the reminders before the text. The last has none if the text ends in a full stop. */
export function splitText(text: string): WrittenSentence[] {
  const tokens = tokenise(text.replace(REMINDER, (found) => ' '.repeat(found.length)));
  const sentences = [[], ...splitSentences(tokens)].map((each): WrittenSentence => ({ tokens: each, reminders: [] }));
  for (const { 1: inside = '', index } of text.matchAll(REMINDER)) {
    const reminder = inside.replace(/\s+/g, ' ').trim();
    const sentence = sentences.findLast((each) => (each.tokens[0]?.start ?? Infinity) < index) ?? sentences[0];
    // The "(s)" of "card(s)" is no reminder.
    if (!/^(e?s)?$/.test(reminder)) sentence?.reminders.push(reminder);
  }
  return sentences;
}

function splitSentences(tokens: readonly Token[]): Token[][] {
  let current: Token[] = [];
  const sentences = [current];
  let inQuotes = false;
  tokens.forEach((token, at) => {
    const next = tokens[at + 1];
    // Modes in a list of bullets may each have a full stop.
    if (token.key === '.' && (current.length === 0 || next?.key === '•')) return;
    current.push(token);
    if (token.key === '"') inQuotes = !inQuotes;
    const closesQuote =
      token.key === '"' && !inQuotes && tokens[at - 1]?.key === '.' && /^\p{Lu}/u.test(next?.text ?? 'A');
    if (closesQuote || (token.key === '.' && !inQuotes && next?.key !== "'")) sentences.push((current = []));
  });
  return sentences;
}

/** A sentence's tokens, line by line. Designers often end a line and leave out its full stop. */
export function splitLines(tokens: readonly Token[], text: string): Token[][] {
  const lines: Token[][] = [];
  tokens.forEach((token, at) => {
    if (at === 0 || text.slice(tokens[at - 1]?.end, token.start).includes('\n')) lines.push([]);
    lines.at(-1)?.push(token);
  });
  return lines;
}
