import { MAX_SENTENCES, ruleSentences, type CardKind, type Sentence } from '../cards/card.js';
import { ANY_PROGRAM } from '../cards/selector.js';
import type { Context } from '../syntax/context.js';
import { OverBudget } from '../syntax/parser.js';
import { spelling, tokenise, type Token } from '../syntax/tokens.js';
import { explain, spanOf } from './explain.js';
import { counterNames, inOurWords } from './glossary.js';
import { openProcess } from './grammar.js';
import {
  definitionOf,
  keywordsIn,
  takesNumber,
  withKeywordsQuoted,
  type Keyword,
  type KeywordUse,
} from './keywords.js';
import type { TextMistake } from './mistake.js';
import { attempt, continuations, type Attempt } from './read-sentence.js';
import { splitLines, splitText, type WrittenSentence } from './written-text.js';

export type Compilation = { ok: true; sentences: Sentence[] } | { ok: false; mistakes: TextMistake[] };

export interface Completions {
  /** Each of `words` replaces the text from this offset to the cursor. */
  start: number;
  words: string[];
}

/** What a catalogue adds to the language. */
export interface Lexicon {
  readonly keywords?: readonly Keyword[];
  /** Those that its cards have. Text may name others, but these are completed, and settle how a plural is spelt. */
  readonly tags?: readonly string[];
}

/** Compiles a card's text, or reports the first mistake of each faulty sentence. */
export function compileText(kind: CardKind, text: string, lexicon: Lexicon = {}): Compilation {
  const reader = new TextReader(kind, text, lexicon);
  reader.read(splitText(text));
  const { mistakes } = reader;
  return mistakes.length > 0 ? { ok: false, mistakes } : { ok: true, sentences: reader.withReminders() };
}

/** The words that fit at the end of `textUpToCursor`, narrowed by a word that has been begun there. */
export function completeText(kind: CardKind, textUpToCursor: string, lexicon: Lexicon = {}): Completions {
  const start = startOfBegunWord(textUpToCursor);
  const text = textUpToCursor.slice(0, start);
  const written = splitText(text);
  const reader = new TextReader(kind, text, lexicon);
  reader.read(written.slice(0, -1));

  const begun = spelling(textUpToCursor.slice(start));
  const words = reader.completions(written.at(-1)?.tokens ?? []);
  return { start, words: words.filter((each) => spelling(each).startsWith(begun)) };
}

function startOfBegunWord(text: string): number {
  const [last, previous] = tokenise(text).reverse();
  if (last?.end !== text.length) return text.length;
  if (last.key === '-' && previous?.key === 'anti') return previous.start;
  return /^\p{L}/u.test(last.text) ? last.start : text.length;
}

/** Stands for a faulty sentence, so that one which goes on from it is not blamed for having nothing to go on from. */
function placeholderFor(kind: CardKind): Sentence {
  const operations = [{ type: 'TERMINATE', selector: { pick: 'RANDOM', ...ANY_PROGRAM } }] as const;
  return { type: 'PROCESS', trigger: kind === 'INPUT' ? null : 'UPLOADED', operations };
}

/** A sentence may amend another and add none, so a text can be longer than a card. */
const MAX_WRITTEN = 3 * MAX_SENTENCES;

/** Bounds the time that one text can take. A typical card needs about 3,000, and one that gives a Process 70,000. */
const MAX_PHRASES_TRIED = 300_000;

/** Reads a text sentence by sentence: each in the printed wording, or as keywords, or in a designer's wording. */
class TextReader {
  readonly mistakes: TextMistake[] = [];
  private sentences: readonly Sentence[] = [];
  /** By how many sentences stand before them. */
  private readonly reminders = new Map<number, string[]>();
  private afterLoose = false;
  private readonly budget = { left: MAX_PHRASES_TRIED };

  constructor(
    private readonly kind: CardKind,
    private readonly text: string,
    private readonly lexicon: Lexicon,
  ) {}

  read(written: readonly WrittenSentence[]): void {
    for (const [place, { tokens, reminders }] of written.entries()) {
      if (tokens.length > 0) {
        const mistake = place > MAX_WRITTEN ? null : this.readWhole(tokens);
        if (mistake) this.sentences = [...this.sentences, placeholderFor(this.kind)];
        if (place > MAX_WRITTEN || this.count() > MAX_SENTENCES) {
          this.mistakes.push(tooManySentences(written.slice(place).flatMap((each) => each.tokens)));
          return;
        }
        if (mistake) this.mistakes.push(mistake);
      }
      // A keyword is always printed with its own definition.
      if (reminders.length === 0 || this.sentences.at(-1)?.type === 'KEYWORD') continue;
      this.reminders.set(this.sentences.length, [...(this.reminders.get(this.sentences.length) ?? []), ...reminders]);
    }
    if (this.mistakes.length === 0) this.checkCounterNames(written.flatMap(({ tokens }) => tokens));
  }

  withReminders(): Sentence[] {
    const reminderAt = (place: number): Sentence[] => {
      const text = this.reminders.get(place)?.join(' ');
      return text === undefined ? [] : [{ type: 'REMINDER', text }];
    };
    return [...reminderAt(0), ...this.sentences.flatMap((sentence, place) => [sentence, ...reminderAt(place + 1)])];
  }

  completions(tokens: readonly Token[]): string[] {
    if (this.count() >= MAX_SENTENCES || /[([][^)\]]*$/.test(this.text)) return [];
    const plain = continuations(tokens, this.context(false));
    if (tokens.length === 0) return [...plain, ...this.usableKeywords().map(({ name }) => name)];
    if (plain.length > 0) return plain;
    if (keywordsIn([...tokens, ...tokenise('1')], this.usableKeywords()))
      return ['1', '2', '3', '4', '5', '6', '7', '8', '9'];
    return keywordsIn(tokens, this.usableKeywords())
      ? ['.']
      : continuations(this.translated(tokens), this.context(true));
  }

  private readWhole(tokens: readonly Token[]): TextMistake | null {
    const before = this.sentences;
    const mistake = this.readSentence(tokens);
    const lines = mistake ? splitLines(tokens, this.text) : [];
    if (lines.length < 2 || lines.length > MAX_WRITTEN) return mistake;
    if (lines.every((line) => this.readSentence(line) === null)) return null;
    this.sentences = before;
    return mistake;
  }

  private readSentence(tokens: readonly Token[]): TextMistake | null {
    const plain = attempt(tokens, this.context(false));
    if (plain.readings[0]) return this.accept(plain.readings[0], false);

    const uses = keywordsIn(tokens, this.lexicon.keywords ?? []);
    if (uses) return this.readKeywords(uses, tokens);

    try {
      return this.readLoosely(tokens, plain);
    } catch (error) {
      if (error instanceof OverBudget) return tooInvolved(tokens);
      throw error;
    }
  }

  private readLoosely(tokens: readonly Token[], plain: Attempt): TextMistake | null {
    // A whole sentence in the printed wording means what it says, even if that is forbidden.
    const wordCount = tokens.length - (tokens.at(-1)?.key === '.' ? 1 : 0);
    const loose = plain.trail.broken?.to === wordCount ? null : attempt(this.translated(tokens), this.context(true));
    if (loose?.readings.length === 1 && loose.readings[0]) return this.accept(loose.readings[0], true);
    return explain(plain, loose, this.context(true), this.text);
  }

  private accept(sentences: readonly Sentence[], loose: boolean): null {
    const last = sentences.at(-1);
    const goesOn = last?.type === 'PROCESS' && last.trigger === null;
    this.afterLoose = loose || (this.afterLoose && goesOn);
    this.sentences = sentences;
    return null;
  }

  private readKeywords(uses: readonly KeywordUse[], tokens: readonly Token[]): TextMistake | null {
    const sentences: Sentence[] = [];
    for (const { keyword, amount } of uses.slice(0, MAX_SENTENCES + 1)) {
      const compiled = this.compileKeyword(keyword, amount);
      if (!compiled.ok) {
        const message = `${keyword.name} means “${keyword.text}” This kind of card cannot say that.`;
        return { code: 'WRONG_CARD_KIND', message, ...spanOf(tokens), expected: [], suggestion: null };
      }
      sentences.push({
        type: 'KEYWORD',
        name: keyword.name,
        ...(amount && { amount }),
        sentences: ruleSentences(compiled.sentences),
      });
    }
    return this.accept([...this.sentences, ...sentences], false);
  }

  private compileKeyword(keyword: Keyword, amount?: number): Compilation {
    return compileText(this.kind, definitionOf(keyword, takesNumber(keyword) ? amount : undefined), {
      tags: this.lexicon.tags,
    });
  }

  private usableKeywords(): Keyword[] {
    return (this.lexicon.keywords ?? []).filter((keyword) => this.compileKeyword(keyword).ok);
  }

  /** Counters are all alike, so one name for them can be dropped, but not two. */
  private checkCounterNames(tokens: readonly Token[]): void {
    const [first, ...others] = counterNames(tokens);
    const second = others.find(({ key }) => key !== first?.key);
    if (first === undefined || second === undefined) return;
    const message = `The game has no such mechanic: counters of different kinds. "${first.text}" and "${second.text}" counters would be the same.`;
    this.mistakes.push({ code: 'NO_SUCH_MECHANIC', message, ...spanOf([second]), expected: [], suggestion: null });
  }

  private count(): number {
    return ruleSentences(this.sentences).length;
  }

  private translated(tokens: readonly Token[]): Token[] {
    const { keywords = [], tags = [] } = this.lexicon;
    const ours = inOurWords(withKeywordsQuoted(tokens, keywords), tags);
    // "When it attacks" is about this card, unless the Process before has picked another.
    const [first, second] = ours;
    const meansThis = first?.key === 'when' && second?.key === 'it' && !openProcess(this.context(true))?.itIsOther;
    return meansThis ? ours.with(1, { ...second, key: 'this' }) : ours;
  }

  private context(loose: boolean): Context {
    return {
      kinds: [this.kind],
      tags: this.lexicon.tags ?? [],
      before: this.sentences,
      loose,
      budget: this.budget,
      afterLoose: this.afterLoose,
      refersBack: loose && /\b(it|its|them|that|do|did|don.t|didn.t)\b/i.test(this.text),
      part: 'STEP',
      inCondition: false,
      inQuotes: false,
      leftBy: null,
      earlier: [],
      it: 'UNPICKED',
      itIsOther: false,
      itsSide: null,
    };
  }
}

function tooInvolved(tokens: readonly Token[]): TextMistake {
  const message = 'This can be read in too many ways. Reword it in the printed wording, which the completions offer.';
  return { code: 'AMBIGUOUS_WORDING', message, ...spanOf(tokens), expected: [], suggestion: null };
}

function tooManySentences(surplus: readonly Token[]): TextMistake {
  const message = `A card has at most ${MAX_SENTENCES} sentences, and a trait counts as one.`;
  return { code: 'TOO_MANY_SENTENCES', message, ...spanOf(surplus), expected: [], suggestion: null };
}
