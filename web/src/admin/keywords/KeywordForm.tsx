import type { ReactNode } from 'react';
import { useClient } from 'urql';
import { dataOf } from '../../api/errors';
import { graphql } from '../../api/graphql';
import { useEditor } from '../../api/use-editor';
import { Clash } from '../../ui/Clash';
import { Field, Form } from '../../ui/forms';
import { Panel } from '../../ui/Page';
import { mayLeave } from '../../ui/unsaved-work';
import { describeKeyword, DraftKeywords, isSameName, type Keyword } from './keyword';

const DraftKeyword = graphql(`
  mutation DraftKeyword($input: KeywordInput!) {
    draftKeyword(input: $input) {
      name
      text
    }
  }
`);

interface Props {
  /** Null for a new one. */
  keyword: Keyword | null;
  /** As the page shows it. */
  draft: { version: number; keywords: Keyword[] };
  /** With the keyword's name, if it was saved. */
  onClose: (saved?: string) => void;
}

export function KeywordForm({ keyword, draft, onClose }: Props): ReactNode {
  const client = useClient();
  const editor = useEditor<Pick<Keyword, 'name' | 'text'>, number>({
    opened: { value: keyword ?? { name: '', text: '' }, version: draft.version },
    describe: describeKeyword,
    async write({ name, text }, version) {
      const input = { name, text, draftVersion: version };
      return { value: dataOf(await client.mutation(DraftKeyword, { input })).draftKeyword, version };
    },
    async read({ name }) {
      const { keywords, version } = dataOf(
        await client.query(DraftKeywords, {}, { requestPolicy: 'network-only' }),
      ).draft;
      return { value: keywords.find((other) => isSameName(other.name, name)) ?? null, version };
    },
  });
  const { name, text } = editor.value;

  async function save(): Promise<void> {
    const holder =
      !keyword && !editor.stored.value.name && draft.keywords.find((other) => isSameName(other.name, name));
    if (holder) throw new Error(`There is already a keyword ${holder.name}. Choose another name, or edit that one.`);
    const saved = await editor.save();
    if (saved) onClose(saved.value.name);
  }

  const cancel = (
    <button type="button" onClick={() => mayLeave() && onClose()}>
      Cancel
    </button>
  );
  return (
    <Panel title={keyword?.name ?? 'New keyword'}>
      <Form submit="Save to the draft" aside={cancel} onSubmit={save}>
        {!keyword && (
          <Field label="Name" hint="One to three words, such as Stealth.">
            <input
              name="name"
              required
              autoFocus
              maxLength={32}
              value={name}
              onChange={({ target }) => editor.setValue({ name: target.value, text })}
            />
          </Field>
        )}
        <Field
          label="Meaning"
          hint="Card text, in which N stands for a number after the name. If Drain means “When uploaded: draw N”, a card can say “Drain 2”."
        >
          <textarea
            name="text"
            required
            autoFocus={keyword !== null}
            rows={3}
            maxLength={2000}
            value={text}
            onChange={({ target }) => editor.setValue({ name, text: target.value })}
          />
        </Field>
        {keyword && <p className="muted">The cards that say {keyword.name} change with it.</p>}
        <Clash noun="keyword" editor={editor} />
      </Form>
    </Panel>
  );
}
