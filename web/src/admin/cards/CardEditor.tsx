import './editor.css';
import { useState, type ReactNode } from 'react';
import { useClient } from 'urql';
import { Link } from 'wouter';
import { codeOf, dataOf } from '../../api/errors';
import { graphql, type ResultOf } from '../../api/graphql';
import { useMe } from '../../api/me';
import { mergeFields, useEditor, type Stored } from '../../api/use-editor';
import { Card } from '../../cards/Card';
import { renamePage } from '../../shell/page-key';
import { Clash } from '../../ui/Clash';
import { Page } from '../../ui/Page';
import { Check, Form } from '../../ui/forms';
import { ErrorNote } from '../../ui/states';
import { useDebounced } from '../../ui/use-debounced';
import { CardFields } from './CardFields';
import { CardTextField } from './CardTextField';
import { DiscardUnfinished, UnfinishedParts, type Unfinished } from './UnfinishedCards';
import { Vocabulary } from './Vocabulary';
import { useTextCheck } from './text-check';
import { BLANK, describeCard, Revision, tagsOf, written, type WrittenCard } from './written-card';

export const CardToEdit = graphql(
  `
    query CardToEdit($code: ID!) {
      cardInDraft(code: $code) {
        ...Revision
      }
      unfinishedCard(code: $code) {
        ...UnfinishedParts
      }
    }
  `,
  [Revision, UnfinishedParts],
);
const DraftCard = graphql(
  `
    mutation DraftCard($input: CardInput!) {
      draftCard(input: $input) {
        ...Revision
      }
    }
  `,
  [Revision],
);
const KeepUnfinished = graphql(
  `
    mutation KeepUnfinished($input: UnfinishedCardInput!) {
      keepUnfinishedCard(input: $input) {
        ...UnfinishedParts
      }
    }
  `,
  [UnfinishedParts],
);

const IMAGE_ADDRESS = /^(https:\/\/|\/api\/v1\/art\/)/;

interface Props {
  /** The card as the draft has it. */
  opened: Revision | null;
  /** The unfinished text to start from. */
  unfinished: Unfinished | null;
  children?: ReactNode;
}

/** The version is the id of the draft's revision, if it has one. */
function storedAs(revision: Revision): Stored<WrittenCard, string | undefined> {
  return { value: written(revision), version: revision.id };
}

export function CardEditor({ opened, unfinished, children }: Props): ReactNode {
  const client = useClient();
  const me = useMe();
  const [kept, setKept] = useState(unfinished);
  const asWritten = (text: Unfinished): WrittenCard => written({ ...text, retired: opened?.retired ?? false });
  const lookUp = async (code: string): Promise<ResultOf<typeof CardToEdit>> =>
    dataOf(await client.query(CardToEdit, { code }, { requestPolicy: 'network-only' }));

  const editor = useEditor({
    opened: opened ? storedAs(opened) : { value: BLANK, version: undefined },
    kept: kept && asWritten(kept),
    describe: describeCard,
    write: async (card, basedOn) =>
      storedAs(dataOf(await client.mutation(DraftCard, { input: { ...card, tags: tagsOf(card), basedOn } })).draftCard),
    async read({ code }) {
      const { cardInDraft } = await lookUp(code);
      return cardInDraft ? storedAs(cardInDraft) : { value: null, version: undefined };
    },
  });
  const { value: card, unsaved } = editor;
  const isInDraft = editor.stored.version !== undefined;
  const [typedCursor, setCursor] = useState(card.text.length);
  const cursor = Math.min(typedCursor, card.text.length);
  const tags = tagsOf(card);
  const { check, error: checkError } = useTextCheck(card.kind, { text: card.text, cursor }, tags);
  const imageUrl = useDebounced(card.imageUrl, 600);
  const change = (fields: Partial<WrittenCard>): void => editor.setValue((latest) => ({ ...latest, ...fields }));

  /** To the server, a "new" card with a published card's code is a change to that card. */
  async function requireFreeCode(): Promise<void> {
    const holder = isInDraft ? null : (await lookUp(card.code)).cardInDraft;
    if (holder)
      throw new Error(`${holder.name} already has the code ${holder.code}. Choose another code, or edit that card.`);
  }

  async function keepUnfinished(): Promise<string> {
    const { retired: _, ...fields } = card;
    const outcome = await client.mutation(KeepUnfinished, { input: { ...fields, tags, basedOn: kept?.id } });
    if (codeOf(outcome.error) === 'CONFLICT') {
      const { unfinishedCard: theirs } = await lookUp(card.code);
      setKept(theirs);
      const cause = theirs
        ? `${theirs.author.username} has meanwhile kept “${theirs.text}”`
        : 'it was discarded meanwhile';
      throw new Error(`It was not kept: ${cause}. Keep it again to have yours instead.`);
    }
    const now = dataOf(outcome).keepUnfinishedCard;
    setKept(now);
    editor.setValue((latest) => mergeFields(card, latest, asWritten(now)));
    return `/admin/cards/unfinished/${now.code}`;
  }

  async function saveToDraft(): Promise<string | null> {
    const saved = await editor.save();
    if (!saved) return null;
    setKept(null);
    // The server drops only the editor's own. If this fails, the card just stays listed as unfinished.
    if (kept && kept.author.id !== me?.host.id)
      await client.mutation(DiscardUnfinished, { code: kept.code, basedOn: kept.id });
    return `/admin/cards/edit/${saved.value.code}`;
  }

  async function save(fields: FormData): Promise<void> {
    const from = location.pathname;
    await requireFreeCode();
    const path = await (fields.has('unfinished') ? keepUnfinished() : saveToDraft());
    if (path && path !== from && location.pathname === from) renamePage(path);
  }

  const aside = (
    <>
      {unsaved && check?.printed === null && <button name="unfinished">Keep as unfinished</button>}
      <span role="status">
        {unsaved
          ? 'Unsaved changes'
          : kept
            ? 'Kept as unfinished. It is not in the draft.'
            : isInDraft && (
                <>
                  Saved. <Link href="/admin/draft">Review the draft</Link>
                </>
              )}
      </span>
    </>
  );

  return (
    <Page title={(kept ?? editor.stored.value).name || 'New card'}>
      {children}
      <div className="card-editor">
        <div className="panel">
          <Form submit="Save to the draft" aside={aside} onSubmit={save}>
            <CardFields card={card} isNew={!isInDraft && !kept} onChange={change}>
              <CardTextField
                text={card.text}
                cursor={cursor}
                check={check}
                onEdit={(edit) => {
                  change({ text: edit.text });
                  setCursor(edit.cursor);
                }}
              />
            </CardFields>
            {isInDraft && (
              <Check
                label="Retired"
                hint="It stays readable in decks, but cannot start a match."
                checked={card.retired}
                onChange={(event) => change({ retired: event.target.checked })}
              />
            )}
            <Clash noun="card" editor={editor} />
            <ErrorNote error={checkError} />
          </Form>
        </div>
        <div className="stack">
          <figure className="lone-card" aria-label="Preview">
            <Card
              card={{
                ...card,
                tags,
                imageUrl: IMAGE_ADDRESS.test(imageUrl) ? imageUrl : null,
                name: card.name || 'Unnamed',
                text: check?.printed ?? card.text,
              }}
            />
          </figure>
          <Vocabulary kind={card.kind} />
        </div>
      </div>
    </Page>
  );
}
