import { useState, type ReactNode } from 'react';
import { useClient } from 'urql';
import { Link } from 'wouter';
import { codeOf, dataOf, mistakeCountOf, mistakesOf } from '../../api/errors';
import { graphql, type ResultOf, type Schema } from '../../api/graphql';
import { useAction } from '../../api/use-action';
import { CardText } from '../../cards/CardText';
import { KIND_NAMES } from '../../cards/kinds';
import { base64Of, bytesOf } from '../../ui/base64';
import { counted } from '../../ui/counted';
import { DataTable } from '../../ui/DataTable';
import { Differences } from '../../ui/Differences';
import { download } from '../../ui/download';
import { ActionButton, Check, Field, Form } from '../../ui/forms';
import { Page, Panel } from '../../ui/Page';
import { ErrorNote, Loading } from '../../ui/states';
import { Warnings } from '../Warnings';
import { describeCard, fieldName, Revision, written } from './written-card';

const Export = graphql(`
  query ExportDraft($format: SheetFormat!) {
    exportDraftCards(format: $format)
  }
`);
const Import = graphql(
  `
    mutation ImportCards($input: ImportCardsInput!) {
      importCards(input: $input) {
        dryRun
        draftVersion
        added
        changed
        unchanged
        ignoredColumns
        ignoredRows
        unfinished {
          row
          name
          mistakes
        }
        cards {
          row
          change
          code
          name
          kind
          memory
          text
          flavour
          imageUrl
          setName
          tags
          rarity
          artist
          retired
          before {
            ...Revision
          }
          warnings {
            message
          }
          overwrites {
            username
          }
        }
      }
    }
  `,
  [Revision],
);

interface Choice {
  file?: File;
  replaceByName?: boolean;
  keepUnfinished?: boolean;
}
type Sheet = Pick<Schema<'ImportCardsInput'>, 'format' | 'base64' | 'replaceByName' | 'keepUnfinished'>;
type Reading = ResultOf<typeof Import>['importCards'];

const MAX_MEGABYTES = 12;
const MAX_ROWS_SHOWN = 500;
const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export function Sheets(): ReactNode {
  const client = useClient();
  const [read, setRead] = useState<{ sheet: Sheet; reading: Reading }>();
  const [chosen, setChosen] = useState<Choice>({});

  async function send(sheet: Sheet, options: Partial<Schema<'ImportCardsInput'>>): Promise<void> {
    const outcome = await client.mutation(Import, { input: { ...sheet, ...options } });
    if (codeOf(outcome.error) === 'CONFLICT') {
      throw new Error(
        'Nothing was imported, because the draft has changed since this preview. Choose the sheet again.',
      );
    }
    setRead({ sheet, reading: dataOf(outcome).importCards });
  }
  const preview = useAction(async ({ file, ...options }: Choice) => {
    setRead(undefined);
    setChosen({ file, ...options });
    if (file && file.size > MAX_MEGABYTES * 2 ** 20) {
      throw new Error(`A sheet may have at most ${MAX_MEGABYTES} MB. Divide its cards among smaller files.`);
    }
    if (file) await send({ format: formatOf(file), base64: await base64Of(file), ...options }, { dryRun: true });
  });
  async function save(format: Schema<'SheetFormat'>, name: string, type: string): Promise<void> {
    const sheet = dataOf(await client.query(Export, { format }, { requestPolicy: 'network-only' })).exportDraftCards;
    download(name, type, format === 'XLSX' ? bytesOf(sheet) : sheet);
  }
  const mistakes = mistakesOf(preview.error);

  return (
    <Page title="Sheets">
      <Panel title="Export">
        <p className="muted">Every card in the draft, in a form that imports again.</p>
        <div className="row">
          <ActionButton action={() => save('XLSX', 'cards.xlsx', XLSX_TYPE)}>Download XLSX</ActionButton>
          <ActionButton action={() => save('CSV', 'cards.csv', 'text/csv')}>Download CSV</ActionButton>
          <ActionButton action={() => save('JSON', 'cards.json', 'application/json')}>Download JSON</ActionButton>
        </div>
      </Panel>
      <Panel title="Import">
        <Field
          label="Sheet"
          hint="A workbook (.xlsx), CSV in UTF-8, or JSON. It merges by code: cards and columns that it lacks stay as they are. Without a column of codes, they are made from the names. You see a preview first."
        >
          {/* Emptied on opening, or choosing the same file again after mending it would do nothing. */}
          <input
            type="file"
            accept=".xlsx,.csv,.tsv,.txt,.json"
            disabled={preview.busy}
            onClick={(event) => (event.currentTarget.value = '')}
            onChange={(event) => void preview.run({ file: event.target.files?.[0] })}
          />
        </Field>
        {(chosen.replaceByName || mistakes.some(({ code }) => code === 'CODE_NEEDED')) && (
          <Check
            label="Replace cards by name"
            hint="The sheet has no codes. With this, a row changes the card that has its name."
            checked={chosen.replaceByName ?? false}
            disabled={preview.busy}
            onChange={(event) => void preview.run({ ...chosen, replaceByName: event.target.checked })}
          />
        )}
        {(chosen.keepUnfinished || mistakes.some(({ column }) => column === 'text')) && (
          <Check
            label="Keep cards whose text does not compile as unfinished"
            hint="The other rows go into the draft."
            checked={chosen.keepUnfinished ?? false}
            disabled={preview.busy}
            onChange={(event) => void preview.run({ ...chosen, keepUnfinished: event.target.checked })}
          />
        )}
        {preview.busy && <Loading />}
        <Refusal error={preview.error} />
        {read?.reading.dryRun && (
          <Preview
            reading={read.reading}
            onImport={(overwrite) => send(read.sheet, { overwrite, draftVersion: read.reading.draftVersion })}
          />
        )}
        {read?.reading.dryRun === false && (
          <p className="note good" role="status">
            Imported: {tally(read.reading)}. <Link href="/admin/draft">Review the draft</Link>
          </p>
        )}
      </Panel>
    </Page>
  );
}

function formatOf({ name }: File): Schema<'SheetFormat'> {
  return /\.json$/i.test(name) ? 'JSON' : /\.xlsx$/i.test(name) ? 'XLSX' : 'CSV';
}

function tally({ added, changed, unchanged, unfinished }: Reading): string {
  const kept = unfinished.length > 0 ? `, ${unfinished.length} unfinished` : '';
  return `${added} new, ${changed} changed, ${unchanged} unchanged${kept}`;
}

function Refusal({ error }: { error: unknown }): ReactNode {
  const mistakes = mistakesOf(error);
  if (mistakes.length === 0) return <ErrorNote error={error} />;
  return (
    <>
      <p className="note bad" role="alert">
        The sheet has {counted(mistakeCountOf(error), 'mistake')}. Mend it, and choose it again.
      </p>
      <DataTable label="Mistakes" columns={['Row', 'Column', 'Mistake']}>
        {mistakes.slice(0, MAX_ROWS_SHOWN).map(({ row, column, message }, place) => (
          <tr key={place}>
            <td>{row}</td>
            <td>{column && fieldName(column)}</td>
            <td>{message}</td>
          </tr>
        ))}
      </DataTable>
      <MoreRows count={mistakeCountOf(error) - Math.min(mistakes.length, MAX_ROWS_SHOWN)} />
    </>
  );
}

function Preview({
  reading,
  onImport,
}: {
  reading: Reading;
  onImport: (overwrite: boolean) => Promise<void>;
}): ReactNode {
  const changes = reading.cards.filter(({ change }) => change !== 'UNCHANGED');
  const warned = changes.filter(({ warnings }) => warnings.length > 0).length;
  const overwritten = changes.filter(({ overwrites }) => overwrites).length;
  return (
    <>
      <p className="note" role="status">
        Preview: {tally(reading)}.{warned > 0 && ` Warnings on ${counted(warned, 'card')}.`}
      </p>
      {reading.ignoredColumns.length > 0 && (
        <p className="note warn">Ignored columns: {reading.ignoredColumns.join(', ')}</p>
      )}
      {reading.ignoredRows.length > 0 && (
        <p className="note warn">Ignored rows, which hold totals or units: {reading.ignoredRows.join(', ')}</p>
      )}
      {changes.length + reading.unfinished.length > 0 && (
        <Form
          submit={`Import ${counted(changes.length + reading.unfinished.length, 'card')}`}
          onSubmit={(fields) => onImport(fields.has('overwrite'))}
        >
          <DataTable label="Preview" columns={['Row', 'Card', 'Change']}>
            {changes.slice(0, MAX_ROWS_SHOWN).map((card) => (
              <ChangedRow key={card.row} card={card} />
            ))}
            {reading.unfinished.map(({ row, name, mistakes }) => (
              <tr key={row}>
                <td>{row}</td>
                <td>
                  <b>{name}</b>
                  <p className="muted">{mistakes.join(' ')}</p>
                </td>
                <td>
                  <span className="badge warn">Unfinished</span>
                </td>
              </tr>
            ))}
          </DataTable>
          <MoreRows count={changes.length - MAX_ROWS_SHOWN} />
          {overwritten > 0 && (
            <Check
              name="overwrite"
              required
              label={`Overwrite ${counted(overwritten, 'card')} that others have drafted`}
            />
          )}
        </Form>
      )}
    </>
  );
}

function ChangedRow({ card }: { card: Reading['cards'][number] }): ReactNode {
  const { row, name, before, overwrites, kind, tags, memory, text, warnings } = card;
  return (
    <tr>
      <td>{row}</td>
      <td>
        <p>
          <b>{name}</b>{' '}
          <small>
            {[KIND_NAMES[kind], ...tags].join(' · ')}, Memory {memory}
          </small>
        </p>
        <p>
          <CardText text={text} />
        </p>
        <Warnings warnings={warnings} />
      </td>
      <td>
        {before ? (
          <Differences before={describeCard(written(before))} after={describeCard(written(card))} />
        ) : (
          <span className="badge good">New</span>
        )}
        {overwrites && <span className="badge warn">Drafted by {overwrites.username}</span>}
      </td>
    </tr>
  );
}

function MoreRows({ count }: { count: number }): ReactNode {
  return count > 0 && <p className="muted">And {counted(count, 'more row')}.</p>;
}
