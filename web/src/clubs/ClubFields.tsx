import type { ReactNode } from 'react';
import { Check, Field, textOf } from '../ui/forms';
import type { Club } from './documents';

export type ClubChoices = Pick<Club, 'name' | 'description' | 'open'>;

/** Read them with `choicesOf`. */
export function ClubFields({ club }: { club?: ClubChoices }): ReactNode {
  return (
    <>
      <Field label="Name">
        <input name="name" required maxLength={80} defaultValue={club?.name} />
      </Field>
      <Field label="Description">
        <textarea name="description" rows={3} maxLength={4000} defaultValue={club?.description} />
      </Field>
      <Check
        name="open"
        label="Open to all"
        hint="It is listed, and anyone may join. Otherwise joining takes its link."
        defaultChecked={club?.open}
      />
    </>
  );
}

export function choicesOf(fields: FormData): ClubChoices {
  return { name: textOf(fields, 'name'), description: textOf(fields, 'description'), open: fields.has('open') };
}
