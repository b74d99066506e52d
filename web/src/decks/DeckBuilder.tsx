import { useState, type ComponentProps, type ReactNode } from 'react';
import { useClient } from 'urql';
import { useLocation } from 'wouter';
import { dataOf } from '../api/errors';
import { graphql, type ResultOf } from '../api/graphql';
import { useEditor } from '../api/use-editor';
import { ShareButton } from '../community/ShareButton';
import { newNonce } from '../lobby/challenges';
import { renamePage } from '../shell/page-key';
import { Clash } from '../ui/Clash';
import { ConfirmButton } from '../ui/ConfirmButton';
import { CopyButton } from '../ui/CopyButton';
import { ActionButton } from '../ui/forms';
import { Page } from '../ui/Page';
import { useDeckCheck } from './DeckCheck';
import { describeBuild, EntryParts, inputOf, mergeBuilds, NEW_BUILD, type Build } from './entries';
import { Workbench } from './Workbench';

export const DeckToEdit = graphql(
  `
    fragment DeckToEdit on Deck {
      id
      version
      name
      format
      starter
      draft
      entries {
        ...EntryParts
      }
    }
  `,
  [EntryParts],
);
const ReadDeck = graphql(
  `
    query ReadDeck($id: ID!, $draft: Boolean!) {
      deck(id: $id) @skip(if: $draft) {
        ...DeckToEdit
      }
      deckInDraft(id: $id) @include(if: $draft) {
        ...DeckToEdit
      }
    }
  `,
  [DeckToEdit],
);
const SaveDeck = graphql(`
  mutation SaveDeck($input: SaveDeckInput!) {
    saved: saveDeck(input: $input) {
      id
      version
    }
  }
`);
const SaveDraftDeck = graphql(`
  mutation SaveDraftDeck($input: SaveDeckInput!) {
    saved: saveDraftDeck(input: $input) {
      id
      version
    }
  }
`);
const DeleteDeck = graphql(`
  mutation DeleteDeck($id: ID!) {
    deleteDeck(id: $id)
  }
`);

/** Empty for a deck that is yet to be saved. */
interface Version {
  id?: string;
  version?: number;
}

interface Props {
  deck?: ResultOf<typeof DeckToEdit> | null;
  formats: ComponentProps<typeof Workbench>['formats'];
  /** Whether it is built with the draft's cards. */
  draft: boolean;
}

export function DeckBuilder({ deck, formats, draft }: Props): ReactNode {
  const client = useClient();
  const [, navigate] = useLocation();
  const [creationKey] = useState(newNonce);
  const editor = useEditor<Build, Version>({
    opened: {
      value: deck ?? NEW_BUILD,
      version: deck?.starter === false ? { id: deck.id, version: deck.version } : {},
    },
    describe: describeBuild,
    merge: mergeBuilds,
    async write(value, { id, version }) {
      const input = { ...inputOf(value), id, version, creationKey };
      return { value, version: dataOf(await client.mutation(draft ? SaveDraftDeck : SaveDeck, { input })).saved };
    },
    async read(_value, { id = '' }) {
      const data = dataOf(await client.query(ReadDeck, { id, draft }, { requestPolicy: 'network-only' }));
      const now = data.deck ?? data.deckInDraft ?? null;
      return { value: now, version: now ?? {} };
    },
  });
  const { value: build, unsaved } = editor;
  const { name } = editor.stored.value;
  const ownId = editor.stored.version.id;
  const isStarter = deck?.starter && !ownId;
  const checked = useDeckCheck(build, draft);
  const listPath = draft ? '/admin/decks' : '/decks';

  async function save(): Promise<void> {
    const from = location.pathname;
    const id = (await editor.save())?.version.id;
    if (id && id !== ownId && location.pathname === from) renamePage(`${listPath}/${id}`);
  }

  async function remove(id: string): Promise<void> {
    dataOf(await client.mutation(DeleteDeck, { id }, { additionalTypenames: ['DeckConnection'] }));
    navigate(listPath, { replace: true });
  }

  const actions = (
    <>
      {ownId && (
        <span role="status" className={`badge save-state ${unsaved ? 'warn' : 'good'}`}>
          {unsaved ? 'Unsaved changes' : 'Saved'}
        </span>
      )}
      <CopyButton text={checked.current ? checked.check?.list : undefined}>Copy list</CopyButton>
      {ownId && !draft && <ShareButton deckId={ownId} unsaved={unsaved} />}
      {ownId && (
        <ConfirmButton label="Delete" question={`Delete ${name || 'this deck'}?`} action={() => remove(ownId)}>
          Challenges and matches that use it keep their own copy. If it is shared, its link ends.
        </ConfirmButton>
      )}
      <ActionButton className="primary" action={save}>
        {isStarter ? 'Save a copy' : 'Save'}
      </ActionButton>
    </>
  );

  return (
    <Page title={name || (ownId ? 'Untitled' : 'New deck')} actions={actions}>
      <Clash noun="deck" editor={editor} />
      {isStarter && (
        <p className="note">Anyone may play this starter deck. Change it as you like, and save a copy of your own.</p>
      )}
      <Workbench draft={draft} build={build} onChange={editor.setValue} formats={formats} checked={checked} />
    </Page>
  );
}
