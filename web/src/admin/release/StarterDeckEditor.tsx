import type { ReactNode } from 'react';
import { useClient } from 'urql';
import { useLocation, useParams } from 'wouter';
import { codeOf, dataOf } from '../../api/errors';
import { graphql } from '../../api/graphql';
import { useEditor } from '../../api/use-editor';
import { useSnapshot } from '../../api/use-snapshot';
import { describeBuild, inputOf, mergeBuilds, NEW_BUILD, type Build } from '../../decks/entries';
import { useDeckCheck } from '../../decks/DeckCheck';
import { Workbench } from '../../decks/Workbench';
import { Clash } from '../../ui/Clash';
import { ConfirmButton } from '../../ui/ConfirmButton';
import { ActionButton } from '../../ui/forms';
import { Page } from '../../ui/Page';
import { Loaded } from '../../ui/states';
import { DraftParts, readDraftParts, type StarterDeck } from './parts';

const Write = graphql(`
  mutation DraftStarterDeck($input: StarterDeckInput!) {
    draftStarterDeck(input: $input) {
      deckId
    }
  }
`);
const Retire = graphql(`
  mutation RetireStarterDeck($deckId: ID!, $draftVersion: Int!) {
    retireStarterDeck(deckId: $deckId, draftVersion: $draftVersion)
  }
`);

export function StarterDeckEditorPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const result = useSnapshot(DraftParts, {});
  const draft = result.data?.draft;
  const deck = draft?.starterDecks.find(({ deckId }) => deckId === id);
  if (draft && (deck || id === 'new')) return <StarterDeckEditor draft={draft} deck={deck} />;
  return (
    <Page title="Starter deck">
      <Loaded result={result}>{() => <p>The draft has no such starter deck.</p>}</Loaded>
    </Page>
  );
}

function StarterDeckEditor({ draft, deck }: { draft: DraftParts; deck?: StarterDeck }): ReactNode {
  const client = useClient();
  const [, navigate] = useLocation();
  const editor = useEditor<Build, { deckId?: string; draftVersion: number }>({
    opened: { value: deck ?? NEW_BUILD, version: { deckId: deck?.deckId, draftVersion: draft.version } },
    describe: describeBuild,
    merge: mergeBuilds,
    async write(value, version) {
      dataOf(await client.mutation(Write, { input: { ...inputOf(value), ...version } }));
      return { value, version };
    },
    async read(_value, { deckId }) {
      const { starterDecks, version: draftVersion } = await readDraftParts(client);
      const now = starterDecks.find((each) => each.deckId === deckId) ?? null;
      return { value: now, version: { deckId: now?.deckId, draftVersion } };
    },
  });
  const checked = useDeckCheck(editor.value, true);

  async function save(): Promise<void> {
    if (await editor.save()) navigate('/admin/starter-decks');
  }
  async function retire(deckId: string): Promise<void> {
    const { draftVersion } = editor.stored.version;
    const outcome = await client.mutation(Retire, { deckId, draftVersion });
    if (codeOf(outcome.error) === 'CONFLICT') {
      throw new Error('It is not retired, because it was changed after you opened it. Open it again, and check it.');
    }
    dataOf(outcome);
    navigate('/admin/starter-decks');
  }

  const actions = (
    <>
      {deck && (
        <ConfirmButton label="Retire" question={`Retire ${deck.name}?`} action={() => retire(deck.deckId)}>
          Once the draft is published, nobody can choose it.
        </ConfirmButton>
      )}
      <ActionButton className="primary" action={save}>
        Save to the draft
      </ActionButton>
    </>
  );
  return (
    <Page title={deck?.name ?? 'New starter deck'} actions={actions}>
      <Clash noun="starter deck" editor={editor} />
      <div inert={editor.saving}>
        <Workbench draft build={editor.value} onChange={editor.setValue} formats={draft.formats} checked={checked} />
      </div>
    </Page>
  );
}
