import type { ReactNode } from 'react';
import { KIND_NAMES, type CardKind } from '../../cards/kinds';
import { MEMORY_VALUES } from '../../decks/CardShelf';
import { Options } from '../../ui/Choices';
import { Field } from '../../ui/forms';
import type { Mistake } from '../mistakes';
import { codeFor, FIELD_NAMES, type WrittenCard } from './written-card';

interface Props {
  card: WrittenCard;
  isNew: boolean;
  mistakes: Mistake[];
  onChange: (change: Partial<WrittenCard>) => void;
  /** The field for its text. */
  children: ReactNode;
}

export function CardFields({ card, isNew, mistakes, onChange, children }: Props): ReactNode {
  function hint(field: keyof WrittenCard, otherwise?: string): ReactNode {
    const mistake = mistakes.find((mistake) => mistake.field === field);
    return mistake ? (
      <span className="field-mistake" role="alert">
        {mistake.message}
      </span>
    ) : (
      otherwise
    );
  }
  function rename(name: string): void {
    onChange(isNew && card.code === codeFor(card.name) ? { name, code: codeFor(name) } : { name });
  }

  return (
    <>
      <div className="fields">
        <Field label={FIELD_NAMES.name} hint={hint('name')}>
          <input required value={card.name} onChange={(event) => rename(event.target.value)} />
        </Field>
        <Field label={FIELD_NAMES.code} hint={hint('code', 'It never changes.')}>
          <input
            required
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
      {children}
      <Field label={FIELD_NAMES.flavour} hint={hint('flavour')}>
        <textarea rows={2} value={card.flavour} onChange={(event) => onChange({ flavour: event.target.value })} />
      </Field>
      <div className="fields">
        <Field
          label={FIELD_NAMES.imageUrl}
          hint={hint('imageUrl', 'Without an https:// image, the card gets a pattern of its own.')}
        >
          <input type="url" value={card.imageUrl} onChange={(event) => onChange({ imageUrl: event.target.value })} />
        </Field>
        <Field label={FIELD_NAMES.setName} hint={hint('setName')}>
          <input value={card.setName} onChange={(event) => onChange({ setName: event.target.value })} />
        </Field>
      </div>
    </>
  );
}
