import type { ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { graphql } from '../../api/graphql';
import { Problems } from '../../decks/Problems';
import { ConfirmButton } from '../../ui/ConfirmButton';
import { counted } from '../../ui/counted';
import { Field, Form, textOf } from '../../ui/forms';
import { Panel } from '../../ui/Page';
import { ErrorNote } from '../../ui/states';
import { countChanges, type Draft, type Refreshing } from './draft-changes';
import { countChosen, NOTHING, type Selection } from './selection';

const CheckSelection = graphql(`
  query CheckSelection($input: DraftSelection!) {
    checkDraftSelection(input: $input) {
      message
    }
  }
`);
const Publish = graphql(`
  mutation Publish($draftVersion: Int!, $notes: String, $only: DraftSelection) {
    publishCatalogue(draftVersion: $draftVersion, notes: $notes, only: $only) {
      number
    }
  }
`);
const Discard = graphql(`
  mutation Discard($draftVersion: Int!) {
    discardDraft(draftVersion: $draftVersion)
  }
`);

interface Props {
  draft: Draft;
  isAdmin: boolean;
  selection: Selection | null;
  change: Refreshing;
  onPublished: (release: number) => void;
}

export function PublishPanel({ draft, isAdmin, selection, change, onPublished }: Props): ReactNode {
  const client = useClient();
  const draftVersion = draft.version;
  const chosen = countChosen(selection ?? NOTHING);
  const [checked] = useQuery({
    query: CheckSelection,
    variables: { input: selection ?? NOTHING },
    pause: chosen === 0,
  });
  const problems = !selection ? draft.problems : chosen > 0 ? (checked.data?.checkDraftSelection ?? []) : [];
  const changes = counted(countChanges(draft), 'change');

  async function publish(fields: FormData): Promise<void> {
    const notes = textOf(fields, 'notes') || null;
    onPublished(
      (await change(client.mutation(Publish, { draftVersion, notes, only: selection }))).publishCatalogue.number,
    );
  }
  const discard = (
    <ConfirmButton
      label="Discard the draft"
      question="Discard the draft?"
      action={() => change(client.mutation(Discard, { draftVersion }))}
    >
      You lose {changes}, whoever made them.
    </ConfirmButton>
  );

  return (
    <Panel title="Publish">
      {selection && (
        <p role="status">
          You have chosen {chosen} of {changes}. The rest stay in the draft.
        </p>
      )}
      {problems.length > 0 && <p>It cannot be published until this is mended:</p>}
      <Problems problems={problems} />
      {chosen > 0 && <ErrorNote error={checked.error} />}
      {isAdmin ? (
        <Form guarded submit={`Publish release ${draft.release}`} aside={discard} onSubmit={publish}>
          <Field
            label="Notes for players"
            hint="A release never changes. Running matches keep their cards, and decks follow the new ones."
          >
            <textarea name="notes" rows={3} />
          </Field>
        </Form>
      ) : (
        <p className="muted">Only an admin can publish.</p>
      )}
    </Panel>
  );
}
