import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { Link } from 'wouter';
import { dataOf } from '../../api/errors';
import { graphql } from '../../api/graphql';
import { limitsInWords, setsInWords, systemPointsInWords, type Format } from '../../decks/format';
import { DataTable } from '../../ui/DataTable';
import { Dialog } from '../../ui/Dialog';
import { Check, Field, Form, textOf } from '../../ui/forms';
import { Page } from '../../ui/Page';
import { Loaded } from '../../ui/states';
import { LimitFields } from './LimitFields';
import { DraftParts } from './parts';

const DraftFormat = graphql(`
  mutation DraftFormat($input: FormatInput!) {
    draftFormat(input: $input) {
      code
    }
  }
`);

export function Formats(): ReactNode {
  const [result, refresh] = useQuery({ query: DraftParts });
  const [editing, setEditing] = useState<{ format?: Format; draft: DraftParts }>();
  const draft = result.data?.draft;

  function close(): void {
    setEditing(undefined);
    refresh();
  }

  return (
    <Page
      title="Formats"
      actions={
        draft && (
          <button type="button" className="primary" onClick={() => setEditing({ draft })}>
            New format
          </button>
        )
      }
    >
      <p className="muted">
        Changes go into <Link href="/admin/draft">the draft</Link>.
      </p>
      <Loaded result={result}>
        {({ draft }) => (
          <div className="panel">
            <DataTable label="Formats" columns={['Format', 'System Points', 'Deck size', 'Copies', 'Sets', 'Limits']}>
              {draft.formats.map((format) => (
                <tr key={format.code}>
                  <th scope="row">
                    <button
                      type="button"
                      className="small"
                      aria-label={`Edit ${format.name}`}
                      onClick={() => setEditing({ format, draft })}
                    >
                      {format.name}
                    </button>{' '}
                    {format.retired && <span className="badge bad">Retired</span>}
                  </th>
                  <td>{systemPointsInWords(format)}</td>
                  <td>{format.deckSize}</td>
                  <td>{format.copies}</td>
                  <td>{setsInWords(format)}</td>
                  <td>{limitsInWords(format)}</td>
                </tr>
              ))}
            </DataTable>
          </div>
        )}
      </Loaded>
      {editing && <FormatDialog {...editing} onClose={close} />}
    </Page>
  );
}

function FormatDialog({
  format,
  draft,
  onClose,
}: {
  format?: Format;
  draft: DraftParts;
  onClose: () => void;
}): ReactNode {
  const client = useClient();
  const start = format ?? draft.formats[0];
  const [limits, setLimits] = useState(format?.limits.map(({ code, copies }) => ({ code, copies })) ?? []);

  async function save(fields: FormData): Promise<void> {
    const code = textOf(fields, 'code').trim().toLowerCase();
    const holder = draft.formats.find((other) => other.code === code && other !== format);
    if (holder)
      throw new Error(`${holder.name} already has the code ${code}. Choose another code, or edit that format.`);
    const number = (name: string): number => Number(textOf(fields, name));
    const input = {
      code,
      name: textOf(fields, 'name'),
      systemPoints: number('systemPoints'),
      firstSeatHandicap: number('firstSeatHandicap'),
      deckSize: number('deckSize'),
      copies: number('copies'),
      retired: fields.has('retired'),
      limits,
      sets: fields.getAll('set').map(String),
      draftVersion: draft.version,
    };
    dataOf(await client.mutation(DraftFormat, { input }));
    onClose();
  }

  return (
    <Dialog title={format?.name ?? 'New format'} onClose={onClose}>
      <Form submit="Save to the draft" onSubmit={save}>
        <div className="fields">
          <Field label="Name">
            <input name="name" required defaultValue={format?.name} />
          </Field>
          <Field label="Code">
            <input name="code" required readOnly={format !== undefined} defaultValue={format?.code} />
          </Field>
        </div>
        <div className="fields">
          <Field label="System Points">
            <input name="systemPoints" type="number" required defaultValue={start?.systemPoints} />
          </Field>
          <Field label="Deck size">
            <input name="deckSize" type="number" required defaultValue={start?.deckSize} />
          </Field>
          <Field label="Copies of a card">
            <input name="copies" type="number" required defaultValue={start?.copies} />
          </Field>
        </div>
        <Field
          label="First seat’s handicap"
          hint="Whoever goes first starts with this many fewer System Points. 1 evens out Standard."
        >
          <input
            name="firstSeatHandicap"
            type="number"
            min={0}
            max={98}
            required
            defaultValue={start?.firstSeatHandicap}
          />
        </Field>
        <fieldset>
          <legend>Sets (none ticked allows all)</legend>
          {[...new Set([...draft.sets, ...(format?.sets ?? [])])].map((name) => (
            <Check key={name} name="set" value={name} label={name} defaultChecked={format?.sets.includes(name)} />
          ))}
        </fieldset>
        <LimitFields limits={limits} onChange={setLimits} />
        {format && (
          <Check
            name="retired"
            label="Retired"
            hint="Decks that name it show that as a problem."
            defaultChecked={format.retired}
          />
        )}
      </Form>
    </Dialog>
  );
}
