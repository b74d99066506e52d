import { useState, type ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql } from '../api/graphql';
import { Card } from '../cards/Card';
import { Dialog } from '../ui/Dialog';
import { Page } from '../ui/Page';
import { Loaded } from '../ui/states';
import { CardShelf, type ShelvedCard } from './CardShelf';

const Revisions = graphql(`
  query Revisions($code: ID!) {
    cardRevisions(code: $code, first: 10) {
      nodes {
        release
        card {
          name
          memory
          text
        }
      }
    }
  }
`);

export default function CardsPage(): ReactNode {
  const [opened, setOpened] = useState<ShelvedCard>();
  return (
    <Page title="Cards">
      <CardShelf>
        {(card) => (
          <button type="button" className="shelved" onClick={() => setOpened(card)}>
            <Card card={card} />
          </button>
        )}
      </CardShelf>
      {opened && <CardHistory card={opened} onClose={() => setOpened(undefined)} />}
    </Page>
  );
}

function CardHistory({ card, onClose }: { card: ShelvedCard; onClose: () => void }): ReactNode {
  const [result] = useQuery({ query: Revisions, variables: { code: card.code } });
  return (
    <Dialog title={card.name} onClose={onClose}>
      <div className="lone-card">
        <Card card={card} />
      </div>
      {card.setName && <p className="muted">From the set {card.setName}</p>}
      <h3>Latest revisions</h3>
      <Loaded result={result}>
        {({ cardRevisions }) => (
          <ul className="list">
            {cardRevisions.nodes.map(({ release, card: { name, memory, text } }) => (
              <li key={release}>
                <span className="badge">Release {release}</span> {name}, Memory {memory}. {text}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Dialog>
  );
}
