import { createContext, use, useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { useEditor, type Stored } from '../api/use-editor';
import { Clash } from '../ui/Clash';
import { Dialog } from '../ui/Dialog';
import { Field, Form } from '../ui/forms';
import { Loaded } from '../ui/states';

const NoteQuery = graphql(`
  query MatchNote($id: ID!) {
    match(id: $id) {
      note {
        text
        version
      }
    }
  }
`);
const SetNote = graphql(`
  mutation SetMatchNote($input: SetMatchNoteInput!) {
    setMatchNote(input: $input) {
      text
      version
    }
  }
`);
const DeckQuery = graphql(`
  query MatchDeck($id: ID!) {
    match(id: $id) {
      deck {
        name
        entries {
          count
          unseen
          card {
            code
            name
            text
          }
        }
      }
    }
  }
`);

type Note = { text: string; version: number };

const RemindersContext = createContext<{ hasNote: boolean; open: (dialog: 'deck' | 'note') => void } | null>(null);

/** The buttons for a Host's own deck list and their private note. */
export function ReminderButtons(): ReactNode {
  const reminders = use(RemindersContext);
  return (
    <>
      <button className="small" aria-haspopup="dialog" onClick={() => reminders?.open('deck')}>
        My deck
      </button>
      <button className="small" aria-haspopup="dialog" onClick={() => reminders?.open('note')}>
        My note{reminders?.hasNote && ' ✓'}
      </button>
    </>
  );
}

/** Holds the dialogs above the table, so that a note being written outlasts the end of the match. */
export function Reminders({ matchId, children }: { matchId: string; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState<'deck' | 'note'>();
  const close = (): void => setOpen(undefined);
  const [result] = useQuery({ query: NoteQuery, variables: { id: matchId } });
  const note = result.data?.match?.note;
  return (
    <>
      <RemindersContext value={{ hasNote: Boolean(note?.text), open: setOpen }}>{children}</RemindersContext>
      {open === 'deck' && <DeckList matchId={matchId} onClose={close} />}
      {open === 'note' && (
        <Dialog title="Your note" onClose={close}>
          <Loaded result={{ ...result, data: note }}>
            {(opened) => <NoteEditor matchId={matchId} opened={opened} onSaved={close} />}
          </Loaded>
        </Dialog>
      )}
    </>
  );
}

function DeckList({ matchId, onClose }: { matchId: string; onClose: () => void }): ReactNode {
  const [result] = useQuery({ query: DeckQuery, variables: { id: matchId }, requestPolicy: 'network-only' });
  const deck = result.data?.match?.deck;
  return (
    <Dialog title={deck?.name ?? 'Your deck'} onClose={onClose}>
      <Loaded result={{ ...result, data: deck }}>
        {({ entries }) => (
          <table>
            <thead>
              <tr>
                <th>Card</th>
                <th className="number">Unseen</th>
              </tr>
            </thead>
            <tbody>
              {entries
                .toSorted((a, b) => b.unseen - a.unseen)
                .map(({ card, count, unseen }) => (
                  <tr key={card.code} className={unseen === 0 ? 'muted' : undefined}>
                    <td>
                      <b>{card.name}</b> <small>{card.text}</small>
                    </td>
                    <td className="number">{`${unseen}\u00a0of\u00a0${count}`}</td>
                  </tr>
                ))}
            </tbody>
          </table>
        )}
      </Loaded>
    </Dialog>
  );
}

function NoteEditor({ matchId, opened, onSaved }: { matchId: string; opened: Note; onSaved: () => void }): ReactNode {
  const client = useClient();
  const stored = ({ text, version }: Note): Stored<{ text: string }, number> => ({ value: { text }, version });
  const editor = useEditor({
    opened: stored(opened),
    describe: ({ text }) => ({ Note: text }),
    write: async ({ text }, version) =>
      stored(dataOf(await client.mutation(SetNote, { input: { matchId, text, version } })).setMatchNote),
    async read() {
      const { match } = dataOf(await client.query(NoteQuery, { id: matchId }, { requestPolicy: 'network-only' }));
      return stored(match?.note ?? opened);
    },
  });
  return (
    <Form submit="Save note" onSubmit={async () => (await editor.save()) && onSaved()}>
      <Field label="Only you can read it">
        <textarea
          name="text"
          rows={8}
          maxLength={5000}
          readOnly={editor.saving}
          value={editor.value.text}
          onChange={({ target }) => editor.setValue({ text: target.value })}
        />
      </Field>
      <Clash noun="note" editor={editor} />
    </Form>
  );
}
