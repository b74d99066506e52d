import { NUMBERS, type Rule, type TextMistake, unexpected } from './mistake.js';
import { type Token, tokenisePhrase } from './tokens.js';

/** A phrase that may come next. One that `breaks` a rule is recognised, so as to name the rule, but never offered. */
export interface Choice {
  readonly phrase: string;
  readonly breaks?: Rule | undefined;
}

/** Abandons a sentence at its first mistake. */
export class FaultySentence extends Error {
  constructor(readonly mistake: TextMistake) {
    super(mistake.message);
  }
}

/**
 * Reads one sentence phrase by phrase, and remembers what it looked for at the furthest token it reached.
 * That one list gives both a mistake's `expected` and an editor's completions, so they cannot disagree.
 */
export class SentenceReader {
  private position = 0;
  private furthest = 0;
  private wanted = new Set<string>();

  constructor(private readonly tokens: readonly Token[]) {}

  /** What could follow the last token, or nothing if reading stopped before it. */
  get continuations(): string[] {
    return this.furthest === this.tokens.length ? [...this.wanted] : [];
  }

  accept<C extends Choice>(choices: readonly C[]): C | undefined {
    for (const choice of choices) {
      const words = tokenisePhrase(choice.phrase);
      const matched = this.countMatching(words);
      if (matched < words.length) {
        if (!choice.breaks) this.want(this.position + matched, choice.phrase.slice(words[matched]?.start));
        continue;
      }
      if (choice.breaks) throw this.broken(choice.breaks, matched, choices);
      this.position += matched;
      return choice;
    }
    return undefined;
  }

  expect<C extends Choice>(choices: readonly C[]): C {
    return this.accept(choices) ?? this.fail();
  }

  expectWords(phrase: string): void {
    this.expect([{ phrase }]);
  }

  expectNumber(): number {
    return Number(this.expect(NUMBERS.map((phrase) => ({ phrase }))).phrase);
  }

  /** The text's last full stop may be left out. */
  expectEnd(): void {
    if (!this.accept([{ phrase: '.' }]) && this.position < this.tokens.length) this.fail();
  }

  private countMatching(words: readonly Token[]): number {
    const differs = words.findIndex((word, index) => word.key !== this.tokens[this.position + index]?.key);
    return differs === -1 ? words.length : differs;
  }

  private want(position: number, words: string): void {
    if (position > this.furthest) [this.furthest, this.wanted] = [position, new Set()];
    if (position === this.furthest) this.wanted.add(words);
  }

  private tokenAt(position: number): Token {
    const end = this.tokens.at(-1)?.end ?? 0;
    return this.tokens[position] ?? { text: '', key: '', start: end, end };
  }

  private fail(): never {
    throw new FaultySentence(unexpected(this.tokenAt(this.furthest), [...this.wanted]));
  }

  private broken(rule: Rule, length: number, choices: readonly Choice[]): FaultySentence {
    const earlier = this.furthest === this.position ? this.wanted : [];
    const expected = new Set([...earlier, ...choices.filter(({ breaks }) => !breaks).map(({ phrase }) => phrase)]);
    const { start } = this.tokenAt(this.position);
    const { end } = this.tokenAt(this.position + length - 1);
    return new FaultySentence({ ...rule, start, end, expected: [...expected], suggestion: null });
  }
}
