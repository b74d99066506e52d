import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql } from '../api/graphql';
import { Dialog } from '../ui/Dialog';
import { Loaded } from '../ui/states';
import { CardGrid } from './CardGrid';
import { FileView, type MatchEvent } from './documents';

const EventCards = graphql(
  `
    query EventCards($id: ID!, $sinceVersion: Int!, $first: Int!) {
      match(id: $id) {
        events(sinceVersion: $sinceVersion, first: $first) {
          nodes {
            index
            cards {
              ...FileView
            }
          }
        }
      }
    }
  `,
  [FileView],
);

const SHOWINGS: MatchEvent['type'][] = ['REVEALED', 'LOOKED_AT', 'FETCHED', 'CARDS_CHOSEN'];

/** Whether the event showed the viewer cards that may be nowhere on the table. */
export function showsCards({ type, cards }: MatchEvent): boolean {
  return SHOWINGS.includes(type) && cards.length > 0;
}

interface Props {
  matchId: string;
  events: MatchEvent[];
  event: MatchEvent;
  onClose: () => void;
}

/** The cards of one event. They are read only when asked for, which keeps the log small. */
export function ShownCards({ matchId, events, event, onClose }: Props): ReactNode {
  const first = events.filter(({ version, index }) => version === event.version && index <= event.index).length;
  const [result] = useQuery({ query: EventCards, variables: { id: matchId, sinceVersion: event.version - 1, first } });
  return (
    <Dialog title="Cards you saw" onClose={onClose} wide>
      <p>{event.text}</p>
      <Loaded result={result}>
        {({ match }) => (
          <CardGrid files={match?.events.nodes.find(({ index }) => index === event.index)?.cards ?? []} />
        )}
      </Loaded>
    </Dialog>
  );
}
