import './decks.css';
import { useState, type ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql, type ResultOf } from '../api/graphql';
import { CardFace } from '../cards/Card';
import { KIND_NAMES, type CardKind } from '../cards/kinds';
import { Options } from '../ui/Choices';
import { Field } from '../ui/forms';
import { Pager, usePaging } from '../ui/paging';
import { Empty, Loaded } from '../ui/states';
import { useDebounced } from '../ui/use-debounced';

const ShelfPage = graphql(
  `
    fragment ShelfPage on CardConnection {
      nodes {
        ...CardFace
        retired
        setName
      }
      pageInfo {
        endCursor
        hasNextPage
      }
    }
  `,
  [CardFace],
);

const Shelf = graphql(
  `
    query Shelf(
      $draft: Boolean!
      $includeRetired: Boolean
      $search: String
      $kind: CardKind
      $memory: Int
      $setName: String
      $tag: String
      $rarity: String
      $format: ID
      $after: String
    ) {
      cards(
        first: 60
        after: $after
        search: $search
        kind: $kind
        memory: $memory
        setName: $setName
        tag: $tag
        rarity: $rarity
        format: $format
      ) @skip(if: $draft) {
        ...ShelfPage
      }
      draftCards(
        first: 60
        after: $after
        search: $search
        kind: $kind
        memory: $memory
        setName: $setName
        tag: $tag
        rarity: $rarity
        format: $format
        includeRetired: $includeRetired
      ) @include(if: $draft) {
        ...ShelfPage
      }
    }
  `,
  [ShelfPage],
);

const ShelfLabels = graphql(`
  query ShelfLabels($draft: Boolean!) {
    cardLabels @skip(if: $draft) {
      tags
      rarities
      setNames
    }
    draftCardLabels @include(if: $draft) {
      tags
      rarities
      setNames
    }
  }
`);

export type ShelvedCard = ResultOf<typeof ShelfPage>['nodes'][number];

export const MEMORY_VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

interface Props {
  /** The draft's cards, in place of the current release's. */
  draft?: boolean;
  includeRetired?: boolean;
  /** Leaves out the cards that this format does not allow. */
  format?: string;
  children: (card: ShelvedCard) => ReactNode;
}

/** A search of the cards, each shown as `children` has it. */
export function CardShelf({ draft = false, includeRetired, format, children }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const [kind, setKind] = useState<CardKind | ''>('');
  const [memory, setMemory] = useState('');
  const [setName, setSetName] = useState('');
  const [tag, setTag] = useState('');
  const [rarity, setRarity] = useState('');
  const filter = {
    search: useDebounced(typed),
    kind: kind || null,
    memory: Number(memory) || null,
    setName: setName || null,
    tag: tag || null,
    rarity: rarity || null,
    format,
  };
  const paging = usePaging(JSON.stringify(filter));
  const [result] = useQuery({ query: Shelf, variables: { ...filter, draft, includeRetired, after: paging.after } });
  const [{ data }] = useQuery({ query: ShelfLabels, variables: { draft } });
  const labels = data?.cardLabels ?? data?.draftCardLabels;

  return (
    <div className="stack shelf">
      <div className="shelf-filters" role="search">
        <Field label="Search">
          <input
            type="search"
            value={typed}
            maxLength={100}
            placeholder="Name, tag or text"
            onChange={(event) => setTyped(event.target.value)}
          />
        </Field>
        <Field label="Kind">
          <select value={kind} onChange={(event) => setKind(event.target.value as CardKind | '')}>
            <Options labels={{ '': 'Any', ...KIND_NAMES }} />
          </select>
        </Field>
        <Field label="Memory">
          <select value={memory} onChange={(event) => setMemory(event.target.value)}>
            <option value="">Any</option>
            {MEMORY_VALUES.map((value) => (
              <option key={value}>{value}</option>
            ))}
          </select>
        </Field>
        <LabelFilter label="Tag" inUse={labels?.tags} value={tag} onChange={setTag} />
        <LabelFilter label="Rarity" inUse={labels?.rarities} value={rarity} onChange={setRarity} />
        <LabelFilter label="Set" inUse={labels?.setNames} value={setName} onChange={setSetName} />
      </div>
      <Loaded result={{ ...result, data: result.data?.cards ?? result.data?.draftCards }}>
        {({ nodes, pageInfo }) => (
          <>
            {nodes.length === 0 && <Empty>No card fits this search.</Empty>}
            <ul className="card-grid">
              {nodes.map((card) => (
                <li key={card.code}>{children(card)}</li>
              ))}
            </ul>
            <Pager paging={paging} pageInfo={pageInfo} />
          </>
        )}
      </Loaded>
    </div>
  );
}

interface LabelFilterProps {
  label: string;
  inUse?: string[];
  value: string;
  onChange: (value: string) => void;
}

/** Shows nothing in a catalogue that does not use such labels. */
function LabelFilter({ label, inUse = [], value, onChange }: LabelFilterProps): ReactNode {
  if (inUse.length === 0 && value === '') return null;
  return (
    <Field label={label}>
      <select value={value} onChange={(event) => onChange(event.target.value)}>
        <option value="">Any</option>
        {inUse.map((each) => (
          <option key={each}>{each}</option>
        ))}
      </select>
    </Field>
  );
}
