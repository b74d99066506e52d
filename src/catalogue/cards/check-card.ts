import {
  CARD_KINDS,
  compileText,
  isTag,
  KIND_NAMES,
  MAX_TAG_LENGTH,
  MAX_TAGS,
  printText,
  tagKey,
} from '../../engine/index.js';
import type { Card, CardKind, Lexicon, Sentence, TextMistake } from '../../engine/index.js';
import { ART_PATH } from '../art/art-path.js';
import { COMMENT_MARK, nameKey } from './card-name.js';
import { lengthFault, proseFault, type ProseFault } from './prose.js';

/** The most characters (UTF-16 code units) that each field may hold. */
export const CARD_LIMITS = {
  code: 64,
  name: 80,
  text: 2000,
  flavour: 500,
  imageUrl: 500,
  setName: 80,
  rarity: 24,
  artist: 80,
} as const;

/** A card as an admin writes it, in a form or in a sheet's cells. */
export interface WrittenCard {
  readonly code: string;
  readonly name: string;
  readonly kind: string;
  readonly memory: number | string;
  readonly text?: string | null;
  readonly flavour?: string | null;
  readonly imageUrl?: string | null;
  readonly setName?: string | null;
  readonly tags?: readonly string[] | null;
  readonly rarity?: string | null;
  readonly artist?: string | null;
}

/** A valid card, compiled, with its text in printed spelling. Checking is idempotent. */
export interface CheckedCard extends Card {
  readonly text: string;
  readonly flavour: string | null;
  readonly imageUrl: string | null;
  readonly setName: string | null;
  readonly tags: string[];
  readonly rarity: string | null;
  readonly artist: string | null;
}

export type CardField = keyof WrittenCard;

export interface CardMistake {
  readonly field: CardField;
  readonly code: 'REQUIRED' | 'TOO_LONG' | 'INVALID_CHARACTER' | 'INVALID_VALUE' | TextMistake['code'];
  readonly message: string;
  /** For a mistake of grammar: its place in the text, and the words that fit there. */
  readonly inText?: TextMistake;
}

export type CardCheck = { ok: true; card: CheckedCard } | { ok: false; mistakes: CardMistake[] };

const LABELS: Record<CardField, string> = {
  code: 'The code',
  name: 'The name',
  kind: 'The kind',
  memory: 'Memory',
  text: 'The text',
  flavour: 'The flavour',
  imageUrl: 'The image address',
  setName: 'The set name',
  tags: 'The tags',
  rarity: 'The rarity',
  artist: "The artist's name",
};

/**
 * The one validation of a card. It reports every faulty field, not only the first.
 * A text that is as `before` had it is not compiled again, so a tag that has since been respelt does not change it.
 */
export function checkCard(written: WrittenCard, lexicon: Lexicon = {}, before?: CheckedCard): CardCheck {
  const fields = new FieldChecker();
  const code = fields.code(written.code);
  const name = fields.name(written.name);
  const kind = fields.kind(written.kind);
  const memory = fields.memory(written.memory);
  const isAsBefore = before?.kind === kind && before.text === written.text;
  const { text, sentences } = isAsBefore ? before : fields.text(kind, written.text ?? '', lexicon);
  const flavour = fields.freeText('flavour', (written.flavour ?? '').replace(/\r\n?/g, '\n').trim().normalize());
  const imageUrl = fields.imageUrl(written.imageUrl ?? '');
  const setName = fields.freeText('setName', oneLine(written.setName ?? ''));
  const tags = fields.tags(written.tags ?? []);
  const rarity = fields.freeText('rarity', oneLine(written.rarity ?? ''));
  const artist = fields.freeText('artist', oneLine(written.artist ?? ''));

  if (!code || !name || !kind || !memory || fields.mistakes.length > 0) return { ok: false, mistakes: fields.mistakes };
  return {
    ok: true,
    card: { code, name, kind, memory, text, sentences, flavour, imageUrl, setName, tags, rarity, artist },
  };
}

/** A code as it is stored. */
export function codeKey(code: string): string {
  return code.trim().toLowerCase();
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim().normalize();
}

function whyNotTags(tags: readonly string[]): string | null {
  if (tags.length > MAX_TAGS) return `are too many. A card has at most ${MAX_TAGS}, of one word each`;
  const faulty = tags.find((tag) => !isTag(tag));
  if (faulty !== undefined) {
    const rule = `A tag is one word of up to ${MAX_TAG_LENGTH} letters and digits, which hyphens may join`;
    return `cannot include ${proseFault(faulty, CARD_LIMITS.name) ? 'that' : `"${faulty}"`}. ${rule}`;
  }
  const repeated = tags.find((tag, place) => tags.map(tagKey).indexOf(tagKey(tag)) < place);
  return repeated ? `include "${repeated}" twice. Letter case makes no difference` : null;
}

const KINDS = new Map(CARD_KINDS.map((kind) => [nameKey(KIND_NAMES[kind]), kind]));

/** Each method gives the field's tidy value, or null if it is empty or faulty. */
class FieldChecker {
  readonly mistakes: CardMistake[] = [];

  code(written: string): string | null {
    const code = codeKey(written);
    if (!code) return this.missing('code');
    if (!this.freeText('code', code)) return null;
    if (/^[a-z\d][a-z\d_-]*$/.test(code)) return code;
    return this.invalid('code', 'may hold only a to z, digits, "-" and "_", and begins with a letter or digit');
  }

  name(written: string): string | null {
    const name = oneLine(written);
    if (!name) return this.missing('name');
    if (!this.freeText('name', name)) return null;
    if (COMMENT_MARK.test(nameKey(name))) {
      return this.invalid('name', 'cannot begin with "#" or "//", which a deck list reads as a comment');
    }
    if (/[\p{L}\p{N}]/u.test(nameKey(name))) return name;
    return this.invalid('name', 'needs a letter or a digit, so that a deck list can name the card');
  }

  kind(written: string): CardKind | null {
    if (!written.trim()) return this.missing('kind');
    const key = nameKey(written.replaceAll('_', '')).replace(/(?<=virus)es$|(?<=input)s$/, '');
    return KINDS.get(key) ?? this.invalid('kind', 'must be Virus, Anti-Virus or Input');
  }

  memory(written: number | string): number | null {
    const figures = String(written).normalize('NFKC').trim();
    if (!figures) return this.missing('memory');
    // Spreadsheets write 2 as "2.0", "2,00" or "2.00E+00". "2,000" could be two thousand.
    const digit = /^\+?0*([1-9])(?:[.,]0{1,2}|(?:[.,]0+)?e\+?0+)?$/i.exec(figures)?.[1];
    return digit ? Number(digit) : this.invalid('memory', 'must be a whole number from 1 to 9, in figures');
  }

  text(kind: CardKind | null, written: string, lexicon: Lexicon): { text: string; sentences: Sentence[] } {
    const nothing = { text: '', sentences: [] };
    if (!this.passes('text', lengthFault(written, CARD_LIMITS.text)) || !kind) return nothing;
    const compiled = compileText(kind, written, lexicon);
    if (!compiled.ok) {
      for (const inText of compiled.mistakes) {
        this.mistakes.push({ field: 'text', code: inText.code, message: inText.message, inText });
      }
      return nothing;
    }
    // The printed spelling can be the longer one, and it too must import again. Its reminders are free prose.
    const text = printText(compiled.sentences);
    return this.passes('text', proseFault(text, CARD_LIMITS.text)) ? { text, sentences: compiled.sentences } : nothing;
  }

  tags(written: readonly string[]): string[] {
    const tags = written.map(oneLine);
    const fault = whyNotTags(tags);
    if (fault) this.invalid('tags', fault);
    return tags;
  }

  imageUrl(written: string): string | null {
    const address = this.freeText('imageUrl', written.trim());
    if (!address || ART_PATH.test(address)) return address;
    if (/^https?:\/\/[^\s"<>]+$/i.test(address) && URL.canParse(address)) return address;
    return this.invalid('imageUrl', 'must be a web address that begins with https:// or http:// and has no spaces');
  }

  freeText(field: keyof typeof CARD_LIMITS, value: string): string | null {
    return value && this.passes(field, proseFault(value, CARD_LIMITS[field])) ? value : null;
  }

  private passes(field: CardField, fault: ProseFault | null): boolean {
    if (fault) this.refuse(field, fault.code, fault.predicate);
    return !fault;
  }

  private missing(field: CardField): null {
    return this.refuse(field, 'REQUIRED', 'is missing. Every card needs a code, a name, a kind and Memory');
  }

  private invalid(field: CardField, rule: string): null {
    return this.refuse(field, 'INVALID_VALUE', rule);
  }

  private refuse(field: CardField, code: CardMistake['code'], predicate: string): null {
    this.mistakes.push({ field, code, message: `${LABELS[field]} ${predicate}.` });
    return null;
  }
}
