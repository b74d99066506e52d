import { useId, type ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql } from '../../api/graphql';
import { KIND_NAMES, type CardKind } from '../../cards/kinds';
import { MEMORY_VALUES } from '../../decks/CardShelf';
import { Options } from '../../ui/Choices';
import { Field } from '../../ui/forms';
import { ArtField } from './ArtField';
import { codeFor, FIELD_NAMES, type WrittenCard } from './written-card';

const LabelsInUse = graphql(`
  query LabelsInUse {
    draftCardLabels {
      setNames
      rarities
      artists
    }
  }
`);

/** Free text, for which the words that other cards have are offered. */
const LABEL_FIELDS = [
  { field: 'setName', inUse: 'setNames', maxLength: 80 },
  { field: 'rarity', inUse: 'rarities', maxLength: 24 },
  { field: 'artist', inUse: 'artists', maxLength: 80 },
] as const;

interface Props {
  card: WrittenCard;
  isNew: boolean;
  onChange: (change: Partial<WrittenCard>) => void;
  /** The field for its text. */
  children: ReactNode;
}

export function CardFields({ card, isNew, onChange, children }: Props): ReactNode {
  const id = useId();
  const [{ data }] = useQuery({ query: LabelsInUse });

  function rename(name: string): void {
    onChange(isNew && card.code === codeFor(card.name) ? { name, code: codeFor(name) } : { name });
  }

  return (
    <>
      <div className="fields">
        <Field label={FIELD_NAMES.name}>
          <input
            name="name"
            required
            maxLength={80}
            value={card.name}
            onChange={(event) => rename(event.target.value)}
          />
        </Field>
        <Field label={FIELD_NAMES.code} hint="It never changes.">
          <input
            name="code"
            required
            maxLength={64}
            readOnly={!isNew}
            value={card.code}
            spellCheck={false}
            onChange={(event) => onChange({ code: event.target.value })}
          />
        </Field>
        <Field label={FIELD_NAMES.kind}>
          <select value={card.kind} onChange={(event) => onChange({ kind: event.target.value as CardKind })}>
            <Options labels={KIND_NAMES} />
          </select>
        </Field>
        <Field label={FIELD_NAMES.memory}>
          <select value={card.memory} onChange={(event) => onChange({ memory: Number(event.target.value) })}>
            {MEMORY_VALUES.map((memory) => (
              <option key={memory}>{memory}</option>
            ))}
          </select>
        </Field>
      </div>
      <Field label={FIELD_NAMES.tags} hint="Up to three words, such as Worm, that card text can refer to.">
        <input
          name="tags"
          value={card.tags}
          autoCapitalize="words"
          onChange={(event) => onChange({ tags: event.target.value })}
        />
      </Field>
      {children}
      <Field label={FIELD_NAMES.flavour}>
        <textarea
          name="flavour"
          rows={2}
          maxLength={500}
          value={card.flavour}
          onChange={(event) => onChange({ flavour: event.target.value })}
        />
      </Field>
      <ArtField onUploaded={(imageUrl) => onChange({ imageUrl })} />
      <Field
        label={FIELD_NAMES.imageUrl}
        hint="An uploaded picture, or an https:// address. Without one, the card gets a pattern of its own."
      >
        <input
          name="imageUrl"
          inputMode="url"
          maxLength={500}
          value={card.imageUrl}
          onChange={(event) => onChange({ imageUrl: event.target.value })}
        />
      </Field>
      <div className="fields">
        {LABEL_FIELDS.map(({ field, maxLength }) => (
          <Field key={field} label={FIELD_NAMES[field]}>
            <input
              name={field}
              value={card[field]}
              list={`${id}-${field}`}
              maxLength={maxLength}
              onChange={(event) => onChange({ [field]: event.target.value })}
            />
          </Field>
        ))}
      </div>
      {LABEL_FIELDS.map(({ field, inUse }) => (
        <datalist key={field} id={`${id}-${field}`}>
          {data?.draftCardLabels[inUse].map((label) => (
            <option key={label} value={label} />
          ))}
        </datalist>
      ))}
    </>
  );
}
