import { useState, type ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql } from '../api/graphql';
import { Dialog } from '../ui/Dialog';
import { Loaded } from '../ui/states';

export const EntrantDeck = graphql(`
  query EntrantDeck($tournamentId: ID!, $hostId: ID!) {
    entrantDeck(tournamentId: $tournamentId, hostId: $hostId) {
      name
      entries {
        count
        card {
          code
          name
          text
        }
      }
    }
  }
`);

export function DeckButton({
  tournamentId,
  host,
}: {
  tournamentId: string;
  host: { id: string; username: string };
}): ReactNode {
  const [open, setOpen] = useState(false);
  const [result] = useQuery({ query: EntrantDeck, variables: { tournamentId, hostId: host.id }, pause: !open });
  return (
    <>
      <button className="small" aria-label={`Deck of ${host.username}`} onClick={() => setOpen(true)}>
        Deck
      </button>
      {open && (
        <Dialog title={`Deck of ${host.username}`} onClose={() => setOpen(false)}>
          <Loaded result={result}>
            {({ entrantDeck }) => (
              <ul className="list">
                {entrantDeck?.entries.map(({ count, card }) => (
                  <li key={card.code}>
                    {count} <b>{card.name}</b> <small>{card.text}</small>
                  </li>
                ))}
              </ul>
            )}
          </Loaded>
        </Dialog>
      )}
    </>
  );
}
