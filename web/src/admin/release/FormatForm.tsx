import type { ReactNode } from 'react';
import { useClient } from 'urql';
import { dataOf } from '../../api/errors';
import { graphql } from '../../api/graphql';
import { mergeFields, mergeLists, useEditor } from '../../api/use-editor';
import { describeFormat, type Format } from '../../decks/format';
import { Clash } from '../../ui/Clash';
import { Check, Field, Form } from '../../ui/forms';
import { LimitFields } from './LimitFields';
import { readDraftParts, type DraftParts } from './parts';

const DraftFormat = graphql(`
  mutation DraftFormat($input: FormatInput!) {
    draftFormat(input: $input) {
      code
    }
  }
`);

const BLANK: Format = {
  code: '',
  name: '',
  systemPoints: 10,
  firstSeatHandicap: 0,
  deckSize: 30,
  copies: 3,
  sets: [],
  limits: [],
  retired: false,
};

type NumberField = 'systemPoints' | 'firstSeatHandicap' | 'deckSize' | 'copies';

function codeOf(format: Format): string {
  return format.code.trim().toLowerCase();
}

function mergeFormats(base: Format, mine: Format, theirs: Format): Format {
  return {
    ...mergeFields(base, mine, theirs),
    sets: mergeLists(base.sets, mine.sets, theirs.sets, String),
    limits: mergeLists(base.limits, mine.limits, theirs.limits, ({ code }) => code),
  };
}

interface Props {
  /** Absent for a new one, which starts with the numbers of the first. */
  format?: Format;
  draft: DraftParts;
  onSaved: () => void;
}

export function FormatForm({ format: opened, draft, onSaved }: Props): ReactNode {
  const client = useClient();
  const { systemPoints, firstSeatHandicap, deckSize, copies } = draft.formats[0] ?? BLANK;
  const editor = useEditor<Format, number>({
    opened: {
      value: opened ?? { ...BLANK, systemPoints, firstSeatHandicap, deckSize, copies },
      version: draft.version,
    },
    describe: describeFormat,
    merge: mergeFormats,
    async write(value, draftVersion) {
      const { name, systemPoints, firstSeatHandicap, deckSize, copies, sets, retired } = value;
      const limits = value.limits.map((limit) => ({ code: limit.code, copies: limit.copies }));
      const numbers = { systemPoints, firstSeatHandicap, deckSize, copies };
      const input = { code: codeOf(value), name, ...numbers, sets, limits, retired, draftVersion };
      dataOf(await client.mutation(DraftFormat, { input }));
      return { value, version: draftVersion };
    },
    async read(value) {
      const { formats, version } = await readDraftParts(client);
      return { value: formats.find(({ code }) => code === codeOf(value)) ?? null, version };
    },
  });
  const format = editor.value;
  const change = (fields: Partial<Format>): void => editor.setValue((latest) => ({ ...latest, ...fields }));
  const number = (name: NumberField): ReactNode => (
    <input
      name={name}
      type="number"
      required
      value={Number.isNaN(format[name]) ? '' : format[name]}
      onChange={({ target }) => change({ [name]: target.valueAsNumber })}
    />
  );

  async function save(): Promise<void> {
    const holder = !opened && draft.formats.find(({ code }) => code === codeOf(format));
    if (holder)
      throw new Error(`${holder.name} already has the code ${holder.code}. Choose another code, or edit that format.`);
    if (await editor.save()) onSaved();
  }

  return (
    <Form submit="Save to the draft" guarded={false} onSubmit={save}>
      <div className="fields">
        <Field label="Name">
          <input name="name" required value={format.name} onChange={({ target }) => change({ name: target.value })} />
        </Field>
        <Field label="Code">
          <input
            name="code"
            required
            readOnly={opened !== undefined}
            value={format.code}
            onChange={({ target }) => change({ code: target.value })}
          />
        </Field>
      </div>
      <div className="fields">
        <Field label="System Points">{number('systemPoints')}</Field>
        <Field label="Deck size">{number('deckSize')}</Field>
        <Field label="Copies of a card">{number('copies')}</Field>
      </div>
      <Field
        label="First seat’s handicap"
        hint="Whoever goes first starts with this many fewer System Points. 1 evens out Standard."
      >
        {number('firstSeatHandicap')}
      </Field>
      <fieldset>
        <legend>Sets (none ticked allows all)</legend>
        {[...new Set([...draft.sets, ...editor.stored.value.sets])].map((name) => (
          <Check
            key={name}
            label={name}
            checked={format.sets.includes(name)}
            onChange={({ target }) =>
              change({ sets: target.checked ? [...format.sets, name] : format.sets.filter((each) => each !== name) })
            }
          />
        ))}
      </fieldset>
      <LimitFields limits={format.limits} onChange={(limits) => change({ limits })} />
      {opened && (
        <Check
          label="Retired"
          hint="Decks that name it show that as a problem."
          checked={format.retired}
          onChange={({ target }) => change({ retired: target.checked })}
        />
      )}
      <Clash noun="format" editor={editor} />
    </Form>
  );
}
