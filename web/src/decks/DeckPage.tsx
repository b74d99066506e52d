import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { Link, useLocation, useParams } from 'wouter';
import { dataOf } from '../api/errors';
import { graphql, type ResultOf } from '../api/graphql';
import { useSnapshot } from '../api/use-snapshot';
import { ConfirmButton } from '../ui/ConfirmButton';
import { CopyButton } from '../ui/CopyButton';
import { ActionButton } from '../ui/forms';
import { Page } from '../ui/Page';
import { ErrorNote, Loaded } from '../ui/states';
import { useLeaveWarning } from '../ui/use-leave-warning';
import { EntryParts, inputOf, isSameBuild, NEW_BUILD, type Build } from './entries';
import { Problems } from './Problems';
import { Workbench } from './Workbench';

const DeckToEdit = graphql(
  `
    query DeckToEdit($id: ID!, $isNew: Boolean!) {
      deck(id: $id) @skip(if: $isNew) {
        id
        name
        format
        starter
        entries {
          ...EntryParts
        }
      }
      formats {
        code
        name
        deckSize
        retired
      }
    }
  `,
  [EntryParts],
);
const CheckDeck = graphql(`
  query CheckDeck($input: CheckDeckInput!) {
    checkDeck(input: $input) {
      list
      problems {
        message
      }
    }
  }
`);
const SaveDeck = graphql(`
  mutation SaveDeck($input: SaveDeckInput!) {
    saveDeck(input: $input) {
      id
    }
  }
`);
const DeleteDeck = graphql(`
  mutation DeleteDeck($id: ID!) {
    deleteDeck(id: $id)
  }
`);

export default function DeckPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const isNew = id === 'new';
  const result = useSnapshot(DeckToEdit, { id, isNew });
  if (result.data && (isNew || result.data.deck)) return <DeckBuilder {...result.data} />;
  return (
    <Page title="Deck">
      <Loaded result={result}>
        {() => (
          <p>
            You have no such deck. <Link href="/decks">See your decks</Link>.
          </p>
        )}
      </Loaded>
    </Page>
  );
}

function DeckBuilder({ deck, formats }: ResultOf<typeof DeckToEdit>): ReactNode {
  const client = useClient();
  const [, navigate] = useLocation();
  const [saved, setSaved] = useState<Build>(deck ?? NEW_BUILD);
  const [build, setBuild] = useState(saved);
  const [{ data, error }] = useQuery({ query: CheckDeck, variables: { input: inputOf(build) } });
  const check = data?.checkDeck;
  const ownId = deck?.starter === false ? deck.id : undefined;
  const unsaved = !isSameBuild(build, saved);
  useLeaveWarning(unsaved);

  async function save(): Promise<void> {
    const { id } = dataOf(await client.mutation(SaveDeck, { input: { ...inputOf(build), id: ownId } })).saveDeck;
    setSaved(build);
    if (id !== ownId) navigate(`/decks/${id}`, { replace: true });
  }

  async function remove(id: string): Promise<void> {
    dataOf(await client.mutation(DeleteDeck, { id }, { additionalTypenames: ['DeckConnection'] }));
    navigate('/decks', { replace: true });
  }

  const actions = (
    <>
      {ownId && (
        <span role="status" className={unsaved ? 'badge warn' : 'badge good'}>
          {unsaved ? 'Unsaved changes' : 'Saved'}
        </span>
      )}
      {check && <CopyButton text={check.list}>Copy list</CopyButton>}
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
      <Workbench build={build} onChange={setBuild} formats={formats}>
        <ErrorNote error={error} />
        {check && <Problems problems={check.problems} />}
        {check?.problems.length === 0 && <p className="note good">This deck is legal.</p>}
      </Workbench>
    </Page>
  );
}
