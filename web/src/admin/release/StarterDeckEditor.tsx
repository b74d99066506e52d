import { useState, type ReactNode } from 'react';
import { useClient } from 'urql';
import { useLocation, useParams } from 'wouter';
import { dataOf } from '../../api/errors';
import { graphql } from '../../api/graphql';
import { useSnapshot } from '../../api/use-snapshot';
import { inputOf, isSameBuild, NEW_BUILD, type Build } from '../../decks/entries';
import { DeckCheck, useDeckCheck } from '../../decks/DeckCheck';
import { Workbench } from '../../decks/Workbench';
import { ConfirmButton } from '../../ui/ConfirmButton';
import { ActionButton } from '../../ui/forms';
import { Page } from '../../ui/Page';
import { Loaded } from '../../ui/states';
import { useLeaveWarning } from '../../ui/use-leave-warning';
import { DraftParts, type StarterDeck } from './parts';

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
  const saved: Build = deck ?? NEW_BUILD;
  const [build, setBuild] = useState(saved);
  const unsaved = !isSameBuild(build, saved);
  const checked = useDeckCheck(build, true);
  useLeaveWarning(unsaved);

  async function save(): Promise<void> {
    dataOf(
      await client.mutation(Write, { input: { ...inputOf(build), deckId: deck?.deckId, draftVersion: draft.version } }),
    );
    navigate('/admin/starter-decks');
  }
  async function retire(deckId: string): Promise<void> {
    dataOf(await client.mutation(Retire, { deckId, draftVersion: draft.version }));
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
      <Workbench draft build={build} onChange={setBuild} formats={draft.formats}>
        <DeckCheck {...checked} />
      </Workbench>
    </Page>
  );
}
