import { useState, type ReactNode } from 'react';
import { Link, useParams } from 'wouter';
import { useSnapshot } from '../../api/use-snapshot';
import { Page } from '../../ui/Page';
import { Loaded } from '../../ui/states';
import { CardEditor, CardToEdit } from './CardEditor';

/** With `unfinished`, it opens the card's unfinished text in place of the draft's. */
export function CardEditorPage(props: { unfinished?: boolean }): ReactNode {
  // The address changes under the editor when it saves a new or an unfinished card.
  const [{ code, unfinished = false }] = useState({ ...useParams<{ code?: string }>(), ...props });
  return code ? <SavedCard code={code} unfinished={unfinished} /> : <CardEditor opened={null} unfinished={null} />;
}

function SavedCard({ code, unfinished }: { code: string; unfinished: boolean }): ReactNode {
  const result = useSnapshot(CardToEdit, { code });
  const { cardInDraft = null, unfinishedCard = null } = result.data ?? {};
  if (unfinished ? unfinishedCard : cardInDraft) {
    return (
      <CardEditor opened={cardInDraft} unfinished={unfinished ? unfinishedCard : null}>
        {!unfinished && unfinishedCard && (
          <p className="note">
            {unfinishedCard.author.username} has an{' '}
            <Link href={`/admin/cards/unfinished/${code}`}>unfinished version</Link> of this card.
          </p>
        )}
      </CardEditor>
    );
  }
  return (
    <Page title="Card">
      <Loaded result={result}>
        {() => <p>{unfinished ? 'There is no such unfinished card.' : 'The draft has no such card.'}</p>}
      </Loaded>
    </Page>
  );
}
