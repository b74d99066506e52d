import { useState, type ComponentProps, type ReactNode } from 'react';
import { useClient } from 'urql';
import { useLocation } from 'wouter';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { ConfirmButton } from '../ui/ConfirmButton';
import { CopyButton } from '../ui/CopyButton';
import { ActionButton } from '../ui/forms';
import { Page } from '../ui/Page';
import { useLeaveWarning } from '../ui/use-leave-warning';
import { DeckCheck, useDeckCheck } from './DeckCheck';
import { inputOf, isSameBuild, NEW_BUILD, type Build } from './entries';
import { Workbench } from './Workbench';

const SaveDeck = graphql(`
  mutation SaveDeck($input: SaveDeckInput!) {
    saved: saveDeck(input: $input) {
      id
    }
  }
`);
const SaveDraftDeck = graphql(`
  mutation SaveDraftDeck($input: SaveDeckInput!) {
    saved: saveDraftDeck(input: $input) {
      id
    }
  }
`);
const DeleteDeck = graphql(`
  mutation DeleteDeck($id: ID!) {
    deleteDeck(id: $id)
  }
`);

interface Props {
  deck?: (Build & { id: string; starter: boolean }) | null;
  formats: ComponentProps<typeof Workbench>['formats'];
  /** Whether it is built with the draft's cards. */
  draft: boolean;
}

export function DeckBuilder({ deck, formats, draft }: Props): ReactNode {
  const client = useClient();
  const [, navigate] = useLocation();
  const [saved, setSaved] = useState<Build>(deck ?? NEW_BUILD);
  const [build, setBuild] = useState(saved);
  const checked = useDeckCheck(build, draft);
  const ownId = deck?.starter === false ? deck.id : undefined;
  const unsaved = !isSameBuild(build, saved);
  const listPath = draft ? '/admin/decks' : '/decks';
  useLeaveWarning(unsaved);

  async function save(): Promise<void> {
    const input = { ...inputOf(build), id: ownId };
    const { id } = dataOf(await client.mutation(draft ? SaveDraftDeck : SaveDeck, { input })).saved;
    setSaved(build);
    if (id !== ownId) navigate(`${listPath}/${id}`, { replace: true });
  }

  async function remove(id: string): Promise<void> {
    dataOf(await client.mutation(DeleteDeck, { id }, { additionalTypenames: ['DeckConnection'] }));
    navigate(listPath, { replace: true });
  }

  const actions = (
    <>
      {ownId && (
        <span role="status" className={unsaved ? 'badge warn' : 'badge good'}>
          {unsaved ? 'Unsaved changes' : 'Saved'}
        </span>
      )}
      {checked.check && <CopyButton text={checked.check.list}>Copy list</CopyButton>}
      {ownId && (
        <ConfirmButton label="Delete" question={`Delete ${saved.name}?`} action={() => remove(ownId)}>
          Challenges and matches that use it keep their own copy.
        </ConfirmButton>
      )}
      <ActionButton className="primary" action={save}>
        {deck?.starter ? 'Save a copy' : 'Save'}
      </ActionButton>
    </>
  );

  return (
    <Page title={saved.name || 'New deck'} actions={actions}>
      {deck?.starter && (
        <p className="note">Anyone may play this starter deck. Change it as you like, and save a copy of your own.</p>
      )}
      <Workbench draft={draft} build={build} onChange={setBuild} formats={formats}>
        <DeckCheck {...checked} />
      </Workbench>
    </Page>
  );
}
