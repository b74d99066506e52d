import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { ConfirmButton } from '../ui/ConfirmButton';
import { CopyButton } from '../ui/CopyButton';
import { Dialog } from '../ui/Dialog';
import { Check, Field, textOf } from '../ui/forms';
import { ReportingForm } from '../ui/ReportingForm';
import { Loaded } from '../ui/states';
import { moment } from '../ui/time';

const Sharing = graphql(`
  query DeckSharing($deckId: ID!) {
    deckSharing(deckId: $deckId) {
      id
      description
      listed
      showsRecord
      sharedAt
    }
  }
`);
const Share = graphql(`
  mutation ShareDeck($input: ShareDeckInput!) {
    shareDeck(input: $input) {
      id
    }
  }
`);
const Unshare = graphql(`
  mutation UnshareDeck($deckId: ID!) {
    unshareDeck(deckId: $deckId)
  }
`);

interface Props {
  deckId: string;
  unsaved: boolean;
}

export function ShareButton(props: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Share
      </button>
      {open && (
        <Dialog title="Share this deck" onClose={() => setOpen(false)}>
          <ShareForm {...props} />
        </Dialog>
      )}
    </>
  );
}

function ShareForm({ deckId, unsaved }: Props): ReactNode {
  const client = useClient();
  const [result, refresh] = useQuery({ query: Sharing, variables: { deckId }, requestPolicy: 'network-only' });

  async function share(fields: FormData): Promise<void> {
    const choices = { listed: fields.has('listed'), showsRecord: fields.has('showsRecord') };
    dataOf(await client.mutation(Share, { input: { deckId, description: textOf(fields, 'description'), ...choices } }));
    refresh();
  }
  async function unshare(): Promise<void> {
    dataOf(await client.mutation(Unshare, { deckId }));
    refresh();
  }

  return (
    <Loaded result={result}>
      {({ deckSharing: shared }) => (
        <>
          {unsaved && <p className="note warn">Your unsaved changes will not be shared. Save the deck first.</p>}
          <ReportingForm
            submit={shared ? 'Share it again' : 'Share it'}
            done={shared ? 'Shared.' : ''}
            onSubmit={share}
          >
            <p>Others see the deck as it is saved now. Later changes stay private until you share it again.</p>
            <Field label="Description">
              <textarea name="description" rows={5} maxLength={4000} defaultValue={shared?.description} />
            </Field>
            <div>
              <Check name="listed" label="List it for everyone" defaultChecked={shared?.listed} />
              <Check
                name="showsRecord"
                label="Show my results with it"
                hint="Only the totals, private matches included."
                defaultChecked={shared?.showsRecord}
              />
            </div>
          </ReportingForm>
          {shared && (
            <div className="note good stack">
              <p>
                <a href={`/shared-decks/${shared.id}`} target="_blank" rel="noreferrer">
                  Its page
                </a>{' '}
                shows it as of {moment(shared.sharedAt)}.
              </p>
              <div className="row">
                <CopyButton text={`${location.origin}/shared-decks/${shared.id}`}>Copy link</CopyButton>
                <ConfirmButton label="Stop sharing" question="Stop sharing this deck?" action={unshare}>
                  Its link ends for good. The copies that others made stay theirs.
                </ConfirmButton>
              </div>
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}
