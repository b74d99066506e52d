import { useState, type ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql } from '../api/graphql';
import { Field } from '../ui/forms';
import { useDebounced } from '../ui/use-debounced';

const Suggestions = graphql(`
  query CardSuggestions($search: String!) {
    cards(search: $search, first: 8) {
      nodes {
        code
        name
      }
    }
  }
`);
const CardName = graphql(`
  query CardName($code: ID!) {
    card(code: $code) {
      name
    }
  }
`);

/** Picks one card by searching for it. An empty code means none. */
export function CardFilter({ code, onChange }: { code: string | null; onChange: (code: string) => void }): ReactNode {
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim());
  const [found] = useQuery({ query: Suggestions, variables: { search }, pause: search === '' });
  const [chosen] = useQuery({ query: CardName, variables: { code: code ?? '' }, pause: code === null });
  const cards = search === '' ? undefined : found.data?.cards.nodes;

  if (code) {
    return (
      <p className="row">
        With <b>{chosen.data?.card?.name ?? code}</b>
        <button className="small" onClick={() => onChange('')}>
          Any card
        </button>
      </p>
    );
  }
  return (
    <div className="stack">
      <Field label="With the card">
        <input type="search" maxLength={100} value={typed} onChange={({ target }) => setTyped(target.value)} />
      </Field>
      <div className="row">
        {cards?.length === 0 && <small>No card fits.</small>}
        {cards?.map((card) => (
          <button key={card.code} className="small" onClick={() => onChange(card.code)}>
            {card.name}
          </button>
        ))}
      </div>
    </div>
  );
}
