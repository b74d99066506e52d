import type { ReactNode } from 'react';
import { Link, useParams } from 'wouter';
import { graphql } from '../../api/graphql';
import { useSnapshot } from '../../api/use-snapshot';
import { Page } from '../../ui/Page';
import { Loaded } from '../../ui/states';
import { CardEditor } from './CardEditor';
import { UnfinishedParts } from './UnfinishedCards';
import { Revision } from './written-card';

const CardToEdit = graphql(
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

/** With `unfinished`, it opens the card's unfinished text in place of the draft's. */
export function CardEditorPage({ unfinished = false }: { unfinished?: boolean }): ReactNode {
  const { code } = useParams<{ code?: string }>();
  return code ? (
    <SavedCard key={`${code} ${unfinished}`} code={code} unfinished={unfinished} />
  ) : (
    <CardEditor opened={null} unfinished={null} />
  );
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
