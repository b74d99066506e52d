import { cloneElement, createContext, isValidElement, use, useId, type ComponentProps, type ReactNode } from 'react';
import type { Mistake } from '../api/errors';

/** What the server found wrong with the fields of a form. */
export const FormMistakes = createContext<readonly Mistake[]>([]);

/** A field is known by its name in the API, with which the path of a mistake begins. */
export function isAbout(name: string, { field = '' }: Mistake): boolean {
  return field.split('.')[0] === name;
}

/** What is wrong with a field of the form, if anything is. In a list, it says with which entries. */
export function useMistake(name = ''): string {
  const mistakes = use(FormMistakes).filter((mistake) => name !== '' && isAbout(name, mistake));
  return [...new Set(mistakes.map(({ message }) => message))]
    .map((message) => {
      const places = mistakes
        .filter((mistake) => mistake.message === message)
        .flatMap(({ field = '' }) => /\.(\d+)/.exec(field)?.[1] ?? [])
        .map((place) => Number(place) + 1);
      return places.length > 0
        ? `${places.length > 1 ? 'Entries' : 'Entry'} ${places.join(', ')}: ${message}`
        : message;
    })
    .join(' ');
}

export function FieldMistake({ id, children }: { id?: string; children: string }): ReactNode {
  return (
    children && (
      <small id={id} className="field-mistake" role="alert">
        {children}
      </small>
    )
  );
}

/** Labels the one input, select or textarea inside it, and shows the server's refusal of the field of its `name`. */
export function Field({ label, hint, children }: { label: string; hint?: ReactNode; children: ReactNode }): ReactNode {
  const id = useId();
  const control = isValidElement<ComponentProps<'input'>>(children) ? children : null;
  const mistake = useMistake(control?.props.name);
  return (
    <div className="field">
      <label>
        <span>{label}</span>
        {control && mistake ? cloneElement(control, { 'aria-invalid': true, 'aria-describedby': id }) : children}
      </label>
      <FieldMistake id={id}>{mistake}</FieldMistake>
      {hint && <small>{hint}</small>}
    </div>
  );
}
