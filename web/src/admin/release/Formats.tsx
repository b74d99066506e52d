import { useState, type ReactNode } from 'react';
import { useQuery } from 'urql';
import { Link } from 'wouter';
import { limitsInWords, setsInWords, systemPointsInWords, type Format } from '../../decks/format';
import { DataTable } from '../../ui/DataTable';
import { Dialog } from '../../ui/Dialog';
import { Page } from '../../ui/Page';
import { Loaded } from '../../ui/states';
import { FormatForm } from './FormatForm';
import { DraftParts } from './parts';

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
      {editing && (
        <Dialog title={editing.format?.name ?? 'New format'} onClose={close}>
          <FormatForm {...editing} onSaved={close} />
        </Dialog>
      )}
    </Page>
  );
}
