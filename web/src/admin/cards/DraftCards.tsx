import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Card } from '../../cards/Card';
import { CardShelf } from '../../decks/CardShelf';
import { Page } from '../../ui/Page';
import { UnfinishedCards } from './UnfinishedCards';

export function DraftCards(): ReactNode {
  return (
    <Page
      title="Cards in the draft"
      actions={
        <Link href="/admin/cards/new" className="button primary">
          New card
        </Link>
      }
    >
      <p className="muted">Players see no change until the draft is published.</p>
      <UnfinishedCards />
      <CardShelf draft includeRetired>
        {(card) => (
          <Link href={`/admin/cards/edit/${card.code}`} className="shelved">
            <Card card={card} />
            {card.retired && <span className="badge bad">Retired</span>}
          </Link>
        )}
      </CardShelf>
    </Page>
  );
}
