import type { ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { useLocation, useParams } from 'wouter';
import { dataOf } from '../../api/errors';
import { graphql, type ResultOf, type Schema } from '../../api/graphql';
import { isUnderWay, usePolling } from '../../api/use-polling';
import { CopyButton } from '../../ui/CopyButton';
import { counted } from '../../ui/counted';
import { ActionButton } from '../../ui/forms';
import { Page, Panel } from '../../ui/Page';
import { Loaded } from '../../ui/states';
import { duration, moment } from '../../ui/time';
import { WinRateChart, WinRateParts } from '../charts/WinRateChart';
import { ListedCards, STATUS_BADGES } from '../playtests/runs';

const DeckSearch = graphql(
  `
    query DeckSearch($id: ID!) {
      deckSearch(id: $id) {
        id
        status
        stage
        format
        seconds
        secondsSpent
        played
        createdAt
        author {
          username
        }
        field {
          name
        }
        decks {
          name
          entries {
            code
            name
            count
            draft
          }
          againstField {
            ...WinRateParts
          }
          againstRivals {
            ...WinRateParts
          }
        }
      }
    }
  `,
  [WinRateParts],
);
const Cancel = graphql(`
  mutation CancelDeckSearch($id: ID!) {
    cancelDeckSearch(id: $id) {
      id
      status
    }
  }
`);
const Save = graphql(`
  mutation SaveFoundDeck($input: SaveDeckInput!) {
    saveDraftDeck(input: $input) {
      id
    }
  }
`);

type Search = NonNullable<ResultOf<typeof DeckSearch>['deckSearch']>;

const STAGES: Record<Schema<'DeckSearchStage'>, string> = {
  FIELD: 'The decks are evolving against the field.',
  RIVALS: 'The decks are evolving against each other too.',
  MEASURING: 'The decks are settled, and are being measured on fresh deals.',
};

export function DeckSearchPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const client = useClient();
  const [result, refresh] = useQuery({ query: DeckSearch, variables: { id } });
  const status = result.data?.deckSearch?.status;
  usePolling(status, result, refresh);

  const cancel = (
    <ActionButton className="danger" action={async () => dataOf(await client.mutation(Cancel, { id }))}>
      Stop the search
    </ActionButton>
  );
  return (
    <Page title="Deck search" actions={isUnderWay(status) && cancel}>
      <Loaded result={result}>
        {({ deckSearch }) => (deckSearch ? <SearchView {...deckSearch} /> : <p>There is no such search.</p>)}
      </Loaded>
    </Page>
  );
}

function SearchView({
  status,
  stage,
  format,
  seconds,
  secondsSpent,
  played,
  createdAt,
  author,
  field,
  decks,
}: Search): ReactNode {
  const client = useClient();
  const [, navigate] = useLocation();
  async function save({ name, entries }: Search['decks'][number]): Promise<void> {
    const input = { name, format, entries: entries.map(({ code, count }) => ({ code, count })) };
    navigate(`/admin/decks/${dataOf(await client.mutation(Save, { input })).saveDraftDeck.id}`);
  }

  return (
    <>
      <div className="panel stack">
        <p>
          <span role="status">{STATUS_BADGES[status]}</span> {counted(played, 'match', 'matches')} in{' '}
          {duration(secondsSpent)} of {duration(seconds)}. {status === 'RUNNING' && STAGES[stage]}
        </p>
        {isUnderWay(status) && <progress aria-label="Time used" value={secondsSpent} max={seconds} />}
        <small>
          {author.username} · {moment(createdAt)} · format <code>{format}</code> · against{' '}
          {field.map(({ name }) => name).join(', ')}
        </small>
      </div>
      {decks.some(({ againstField }) => againstField.matches > 0) && (
        <div className="columns report">
          <Panel title="Against the field">
            <WinRateChart
              subject="Deck"
              rows={decks.map(({ name, againstField }) => ({ name, winRate: againstField }))}
            />
          </Panel>
          <Panel title="Against each other">
            <WinRateChart
              subject="Deck"
              rows={decks.map(({ name, againstRivals }) => ({ name, winRate: againstRivals }))}
            />
          </Panel>
        </div>
      )}
      <div className="columns">
        {decks.map((deck) => (
          <Panel key={deck.name} title={deck.name}>
            <p>
              <ListedCards entries={deck.entries} />
            </p>
            <div className="row">
              <ActionButton action={() => save(deck)}>Save as my deck</ActionButton>
              <CopyButton text={deck.entries.map(({ count, name }) => `${count} ${name}\n`).join('')}>
                Copy list
              </CopyButton>
            </div>
          </Panel>
        ))}
      </div>
    </>
  );
}
