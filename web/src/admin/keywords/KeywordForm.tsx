import { useState, type ReactNode } from 'react';
import { useClient } from 'urql';
import { codeOf, dataOf } from '../../api/errors';
import { graphql } from '../../api/graphql';
import { Field, Form } from '../../ui/forms';
import { Panel } from '../../ui/Page';
import { useLeaveWarning } from '../../ui/use-leave-warning';
import { isSameName, type Keyword } from './keyword';

const DraftKeyword = graphql(`
  mutation DraftKeyword($input: KeywordInput!) {
    draftKeyword(input: $input) {
      name
    }
  }
`);

interface Props {
  /** Null for a new one. */
  keyword: Keyword | null;
  /** As the page shows it. */
  draft: { version: number; keywords: Keyword[] };
  /** The server has answered, so the draft may differ from what the page shows. */
  onAnswer: () => void;
  /** With the keyword's name, if it was saved. */
  onClose: (saved?: string) => void;
}

export function KeywordForm({ keyword, draft, onAnswer, onClose }: Props): ReactNode {
  const client = useClient();
  const start = keyword ?? { name: '', text: '' };
  const [name, setName] = useState(start.name);
  const [text, setText] = useState(start.text);
  /** The version that the form was filled from. Null after a conflict, once the list shows what has changed. */
  const [readAt, setReadAt] = useState<number | null>(draft.version);
  useLeaveWarning(name !== start.name || text !== start.text);

  async function save(): Promise<void> {
    const holder = !keyword && draft.keywords.find((other) => isSameName(other.name, name));
    if (holder) throw new Error(`There is already a keyword ${holder.name}. Choose another name, or edit that one.`);

    const outcome = await client.mutation(DraftKeyword, {
      input: { name, text, draftVersion: readAt ?? draft.version },
    });
    if (!outcome.error?.networkError) onAnswer();
    if (codeOf(outcome.error) === 'CONFLICT') {
      setReadAt(null);
      throw new Error(
        `It was not saved: ${name} was changed while you were writing. Check the list below, and save again.`,
      );
    }
    onClose(dataOf(outcome).draftKeyword.name);
  }

  const cancel = (
    <button type="button" onClick={() => onClose()}>
      Cancel
    </button>
  );
  return (
    <Panel title={keyword?.name ?? 'New keyword'}>
      <Form submit="Save to the draft" aside={cancel} onSubmit={save}>
        {!keyword && (
          <Field label="Name" hint="One to three words, such as Stealth.">
            <input required autoFocus maxLength={32} value={name} onChange={(event) => setName(event.target.value)} />
          </Field>
        )}
        <Field
          label="Meaning"
          hint="Card text, in which N stands for a number after the name. If Drain means “When uploaded: draw N”, a card can say “Drain 2”."
        >
          <textarea
            required
            autoFocus={keyword !== null}
            rows={3}
            maxLength={2000}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        </Field>
        {keyword && <p className="muted">The cards that say {keyword.name} change with it.</p>}
      </Form>
    </Panel>
  );
}
