import { NUMBER_WORDS } from '../language/numbers.js';
import { endsInS, isWord, startsWith, tokenise, type Token } from '../syntax/tokens.js';

/* Turns the ordinary words of card games into ours, before a designer's wording is read. */

/** Our words, and what designers write for them. */
const GLOSSARY: Readonly<Record<string, string>> = {
  Terminate: 'destroy',
  Terminated: 'destroyed|killed',
  'is Terminated': 'dies',
  Delete: 'discard',
  Deleted: 'discarded',
  Buffer: 'return',
  Buffered: 'returned|bounced',
  Cancelled: 'countered|canceled|negated',
  Archive: 'exile|banish',
  Upload: 'summon',
  uploaded: 'played|summoned',
  'is uploaded': 'enters the Desktop|enters play|comes into play',
  'is uploaded under your control': 'enters your Desktop',
  deal: 'inflict',
  dealt: 'inflicted',
  Desktop: 'field|battlefield|board',
  Directory: 'deck|library|directories',
  'Recycle Bin': 'discard pile|graveyard|recycling bin|trash',
  Memory: 'Memory Value',
  'System Points': 'life|life points|health|SP',
  damage: 'points of damage|points of Critical Damage',
  Host: 'player',
  "Host's": "player's",
  'your opponent': 'your opponent|opponent|the opponent|an opponent|each opponent|target opponent|the enemy Host',
  "your opponent's": "your opponent's|opponent's|the opponent's|an opponent's|target opponent's",
  this: 'this Virus|this Anti-Virus|this Program|this card|this Input|itself',
  When: 'whenever|each time|every time',
  While: 'as long as|for as long as|so long as',
  less: 'fewer',
  'once a turn': 'once per turn|once each turn|once every turn',
  cannot: "can't|cant|can not|may not",
  'did not': "didn't",
  'do not': "don't",
  'does not': "doesn't",
  'has not': "hasn't",
  'have not': "haven't",
  'you have': "you've",
  'is not': "isn't",
  'it is': "it's",
  'you are': "you're",
  'they are': "they're",
  'there is': "there's",
  'that is': "that's",
  ';': '•',
};

const ENTRIES = new Map<string, { theirs: Token[]; ours: Token[] }[]>();
for (const [ours, list] of Object.entries(GLOSSARY)) {
  for (const theirs of list.split('|').map(tokenise)) {
    const key = theirs[0]?.key ?? '';
    const entries = [...(ENTRIES.get(key) ?? []), { theirs, ours: tokenise(ours) }];
    ENTRIES.set(
      key,
      entries.sort((a, b) => b.theirs.length - a.theirs.length),
    );
  }
}

/** Each new token keeps the place in the text of those that it stands for. `tags` are left as they are. */
export function inOurWords(tokens: readonly Token[], tags: readonly string[]): Token[] {
  // Twice, since "enters the field" becomes "enters the Desktop" first.
  return withSubjects(withoutCounterNames(translated(translated(withQuotes(tokens), tags), tags)));
}

export function inPlaceOf(replaced: readonly Token[], tokens: readonly Token[]): Token[] {
  const [start = 0, end = 0] = [replaced[0]?.start, replaced.at(-1)?.end];
  return tokens.map(({ text, key }) => ({ text, key, start, end }));
}

function translated(tokens: readonly Token[], tags: readonly string[]): Token[] {
  const result: Token[] = [];
  for (let at = 0, token = tokens[0]; token !== undefined; token = tokens[at]) {
    const isTag = tokens[at - 1]?.key === 'tagged' || (at > 0 && tags.includes(token.text.replace(/s$/, '')));
    const entry = isTag ? undefined : ENTRIES.get(token.key)?.find(({ theirs }) => startsWith(tokens, at, theirs));
    const replaced = tokens.slice(at, (at += entry?.theirs.length ?? 1));
    // A verb keeps its "s", which shows who its subject is.
    const ending = replaced.length === 1 && entry?.ours.length === 1 && endsInS(token) ? 's' : '';
    result.push(
      ...(entry
        ? inPlaceOf(
            replaced,
            entry.ours.map((ours) => ({ ...ours, text: ours.text + ending })),
          )
        : replaced),
    );
  }
  return result;
}

/** A lone apostrophe ends a plural possessive, or else is a quotation mark. */
function withQuotes(tokens: readonly Token[]): Token[] {
  let isOpen = false;
  return tokens.flatMap((token, at) => {
    if (token.key !== "'") return [token];
    if (!isOpen && tokens[at - 1]?.end === token.start && isWord(tokens[at - 1])) return [];
    isOpen = !isOpen;
    return [{ ...token, key: '"' }];
  });
}

const BEFORE_A_NAME = ['a', 'an', 'another', 'any', 'each', 'no', 'more', 'less', 'all', 'of', ...NUMBER_WORDS];

function isCounterName(tokens: readonly Token[], at: number): boolean {
  const [before = '', name = ''] = [tokens[at - 1]?.key, tokens[at]?.key];
  return (
    tokens[at + 1]?.key === 'counter' &&
    isWord(tokens[at]) &&
    !['memory', 'more', 'less', 'additional', 'extra'].includes(name) &&
    !BEFORE_A_NAME.includes(name) &&
    (BEFORE_A_NAME.includes(before) || /^\d/.test(before))
  );
}

/** The "timer" of "a timer counter". */
export function counterNames(tokens: readonly Token[]): Token[] {
  return tokens.filter((_, at) => isCounterName(tokens, at));
}

function withoutCounterNames(tokens: readonly Token[]): Token[] {
  return tokens.filter((_, at) => !isCounterName(tokens, at));
}

const SUBJECTS = ['your opponent', 'they', 'each Host', 'both Hosts', 'target Host'].map(tokenise);
const HOSTS_VERBS = [
  'draw',
  'delete',
  'take',
  'lose',
  'gain',
  'reveal',
  'restore',
  'mill',
  'shuffle',
  'choose',
  'put',
  'upload',
  'terminate',
  'archive',
  'buffer',
];
const LINKS = ['and', 'then', ','];

/** In "your opponent discards a card and draws a card", the second verb is the opponent's too. */
function withSubjects(tokens: readonly Token[]): Token[] {
  let subject: readonly Token[] | undefined;
  return tokens.flatMap((token, at) => {
    if (!HOSTS_VERBS.includes(token.key)) return [token];
    const stated = SUBJECTS.find((words) => at >= words.length && startsWith(tokens, at - words.length, words));
    if (stated) {
      // The subject of a trigger is not that of its steps.
      subject = tokens[at - stated.length - 1]?.key === 'when' ? undefined : stated;
      return [token];
    }
    const agrees = subject && endsInS(token) !== (subject[0]?.key === 'they' || subject[0]?.key === 'both');
    if (subject && agrees && LINKS.includes(tokens[at - 1]?.key ?? '')) return [...inPlaceOf([token], subject), token];
    subject = undefined;
    return [token];
  });
}
