import type { CardKind, Operation, Selector, Sentence, Trigger } from '../cards/card.js';
import type { Rule } from './mistake.js';
import type { Choice, SentenceReader } from './sentence-reader.js';
import { MAX_OPERATIONS, phraseOf, type Term, VOCABULARY } from './vocabulary.js';

const TRIGGER_REQUIRED: Rule = {
  code: 'TRIGGER_REQUIRED',
  message: `A Program's Process needs a trigger. Begin the sentence with one, such as "When uploaded:".`,
};
const THIS_AFTER_TERMINATED: Rule = {
  code: 'THIS_AFTER_TERMINATED',
  message: '"this" cannot follow "When Terminated", because the card has left the Desktop by then.',
};
const PROGRAMS_ONLY: Rule = {
  code: 'WRONG_ZONE',
  message: 'Only a Program on the Desktop can be Terminated or given Memory: a Virus or an Anti-Virus.',
};
const FILES_ONLY: Rule = {
  code: 'WRONG_ZONE',
  message: 'A Program is a card on the Desktop. In the Recycle Bin, write "File".',
};
const TOO_MANY_OPERATIONS: Rule = {
  code: 'TOO_MANY_OPERATIONS',
  message: `A sentence has at most ${String(MAX_OPERATIONS)} operations.`,
};

const THIS: Selector = { pick: 'THIS', zone: 'DESKTOP', side: null, kind: null, maxMemory: null };
const PLURALS: Record<CardKind, string> = { VIRUS: 'Viruses', ANTI_VIRUS: 'Anti-Viruses', INPUT: 'Inputs' };

/** The words of a phrase before its first blank, and after its last. */
const opening = (phrase: string): string => phrase.replace(/ [N…].*/, '');
const closing = (phrase: string): string => phrase.replace(/.*[N…] ?/, '');

type TermChoice<Id extends string> = Choice & { readonly id: Id };

/** The grammar of one sentence, with the rules on what each kind of card may say. */
export class SentenceParser {
  private trigger: Trigger | null = null;

  constructor(
    private readonly kind: CardKind,
    private readonly reader: SentenceReader,
  ) {}

  sentence(): Sentence {
    const trait = this.reader.accept(this.choices(VOCABULARY.traits));
    const sentence: Sentence = trait ? { type: 'TRAIT', trait: trait.id } : this.process();
    this.reader.expectEnd();
    return sentence;
  }

  private process(): Sentence {
    this.trigger = this.reader.accept(this.choices(VOCABULARY.triggers))?.id ?? null;
    if (this.trigger) this.reader.expectWords(':');
    const operations: Operation[] = [];
    do operations.push(this.operation());
    while (this.acceptThen(operations.length));
    return { type: 'PROCESS', trigger: this.trigger, operations };
  }

  private acceptThen(soFar: number): boolean {
    const breaks = soFar < MAX_OPERATIONS ? undefined : TOO_MANY_OPERATIONS;
    return this.reader.accept([{ phrase: ', then', breaks }]) !== undefined;
  }

  private operation(): Operation {
    const untriggered = this.kind !== 'INPUT' && this.trigger === null;
    const { id: type } = this.reader.expect(
      this.choices(VOCABULARY.operations, () => (untriggered ? TRIGGER_REQUIRED : undefined)),
    );
    const phrase = phraseOf(VOCABULARY.operations, type);
    switch (type) {
      case 'CANCEL':
        return { type };
      case 'TERMINATE':
        return { type, selector: this.selector('programs') };
      case 'BUFFER':
      case 'ARCHIVE':
        return { type, selector: this.selector('programs or files') };
      case 'CHANGE_MEMORY': {
        const selector = this.selector('programs');
        const sign = this.reader.expect([{ phrase: '+' }, { phrase: '-' }]).phrase === '+' ? 1 : -1;
        return { type, selector, amount: sign * this.numberIn(phrase) };
      }
      default:
        return { type, amount: this.numberIn(phrase) };
    }
  }

  private selector(reach: 'programs' | 'programs or files'): Selector {
    const { id: pick } = this.reader.expect(
      this.choices(VOCABULARY.picks, (id) =>
        id === 'THIS' && this.trigger === 'TERMINATED' ? THIS_AFTER_TERMINATED : undefined,
      ),
    );
    if (pick === 'THIS') return THIS;

    const offDesktop = reach === 'programs' ? PROGRAMS_ONLY : undefined;
    const side = this.reader.accept(VOCABULARY.sides)?.id ?? null;
    const { id: noun } = this.reader.expect(
      this.choices(VOCABULARY.nouns, (id) => (id === 'INPUT' || id === 'FILE' ? offDesktop : undefined)),
    );
    const limit = phraseOf(VOCABULARY.qualifiers, 'MAX_MEMORY');
    const maxMemory = this.reader.accept([{ phrase: opening(limit) }]) ? this.numberIn(limit) : null;

    const phrase = phraseOf(VOCABULARY.qualifiers, 'RECYCLE_BIN');
    const bin = [{ phrase, breaks: offDesktop ?? (noun === 'PROGRAM' ? FILES_ONLY : undefined) }];
    const inBin = noun === 'INPUT' || noun === 'FILE' ? this.reader.expect(bin) : this.reader.accept(bin);
    const kind = noun === 'PROGRAM' || noun === 'FILE' ? null : noun;
    return { pick, zone: inBin ? 'RECYCLE_BIN' : 'DESKTOP', side, kind, maxMemory };
  }

  /** Reads the N of a phrase and the words after it. */
  private numberIn(phrase: string): number {
    const amount = this.reader.expectNumber();
    this.reader.expectWords(closing(phrase));
    return amount;
  }

  private choices<Id extends string>(
    terms: readonly Term<Id>[],
    ruleAgainst?: (id: Id) => Rule | undefined,
  ): TermChoice<Id>[] {
    return terms.map((term) => ({
      id: term.id,
      phrase: opening(term.phrase),
      breaks: term.kinds.includes(this.kind) ? ruleAgainst?.(term.id) : reservedFor(term),
    }));
  }
}

function reservedFor({ kinds, phrase }: Term): Rule {
  const speakers = kinds.length === 1 && kinds[0] ? PLURALS[kinds[0]] : 'Programs';
  return { code: 'WRONG_CARD_KIND', message: `Only ${speakers} may say "${phrase}".` };
}
