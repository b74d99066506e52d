import { useQuery } from 'urql';
import { graphql } from '../api/graphql';
import { counted } from '../ui/counted';
import type { Program, Table } from './documents';
import { programsOf } from './places';
import { hostAt, namesOf } from './words';

const TraitTerms = graphql(`
  query TraitTerms {
    vocabulary {
      traits {
        code
        phrase
        meaning
      }
    }
  }
`);

/** Something about a Program that its card does not show. */
export interface Mark {
  /** A number that it has, text that it has gained or lost, or a tie to another card or Host. */
  kind: 'number' | 'text' | 'tie';
  /** Short enough to stand beneath the card. */
  label: string;
  explanation?: string;
}

export function hasLostText(program: Program | undefined): boolean {
  return program?.traits.includes('LOSES_TEXT') ?? false;
}

export function useMarks(table: Table, program: Program | undefined): Mark[] {
  const lost = hasLostText(program);
  const gained = program?.traits.filter((trait) => lost || !program.card.traits.includes(trait)) ?? [];
  const [{ data }] = useQuery({ query: TraitTerms, pause: gained.length === 0, requestPolicy: 'cache-first' });
  if (!program) return [];

  const traits = gained.map((trait): Mark => {
    const term = data?.vocabulary.traits.find(({ code }) => code === trait);
    return { kind: 'text', label: term?.phrase ?? 'Gained a trait', explanation: term?.meaning };
  });
  const sentences = program.extraText
    .filter((sentence) => lost || !program.card.text.includes(sentence))
    .map((sentence): Mark => ({ kind: 'text', label: sentence.replace(/\.$/, '') }));
  return [...numbersOf(program), ...traits, ...sentences, ...tiesOf(table, program)];
}

function numbersOf({ counters, damage, card }: Program): Mark[] {
  const marks: Mark[] = [];
  if (counters > 0) marks.push({ kind: 'number', label: counted(counters, 'counter') });
  if (card.kind === 'VIRUS' && damage !== 1) {
    marks.push({ kind: 'number', label: `${damage} damage`, explanation: 'It deals this if it attacks unblocked.' });
  }
  return marks;
}

function tiesOf(table: Table, program: Program): Mark[] {
  const { ref, owner, created, attachedTo, holding } = program;
  const attached = [...program.attachments, ...programsOf(table).filter((other) => other.attachedTo === ref)];
  const isTaken = table.sides.some(({ seat, desktop }) => seat !== owner && desktop.some((each) => each.ref === ref));

  const marks: Mark[] = [];
  const tie = (label: string, explanation?: string): unknown => marks.push({ kind: 'tie', label, explanation });
  if (created) tie('Created', 'It is from no deck, and is gone once it leaves the Desktop.');
  if (isTaken) tie(`Owned by ${hostAt(table, owner)}`, 'Control of it was taken. If it leaves, it goes to its owner.');
  if (attachedTo) tie(`Attached to ${namesOf(table, [attachedTo])}`);
  if (attached.length > 0)
    tie(
      `${namesOf(
        table,
        attached.map((file) => file.ref),
      )} attached`,
    );
  if (holding.length > 0) tie(`Holds ${namesOf(table, holding)}`, 'In the Archive, until this leaves the Desktop.');
  return marks;
}
