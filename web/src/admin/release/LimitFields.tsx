import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql } from '../../api/graphql';
import type { Format } from '../../decks/format';
import { FieldMistake, useMistake } from '../../ui/Field';
import { Field } from '../../ui/forms';
import { ErrorNote } from '../../ui/states';
import { useDebounced } from '../../ui/use-debounced';

const CardsToLimit = graphql(`
  query CardsToLimit($search: String!) {
    draftCards(search: $search, first: 6) {
      nodes {
        code
        name
      }
    }
  }
`);

type Limit = Format['limits'][number];

export function LimitFields({ limits, onChange }: { limits: Limit[]; onChange: (limits: Limit[]) => void }): ReactNode {
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed);
  const [{ data, error, fetching }] = useQuery({ query: CardsToLimit, variables: { search }, pause: !search });
  const isAnswered = typed !== '' && typed === search && !fetching;
  const found = (isAnswered ? (data?.draftCards.nodes ?? []) : []).filter(
    ({ code }) => !limits.some((limit) => limit.code === code),
  );
  const mistake = useMistake('limits');

  function ban({ code, name }: Omit<Limit, 'copies'>): void {
    onChange([...limits, { code, name, copies: 0 }]);
    setTyped('');
  }
  /** Enter takes the card that is meant, if that is plain. It never sends the form. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    const meant =
      found.length === 1 ? found[0] : found.find(({ name }) => name.toLowerCase() === typed.trim().toLowerCase());
    if (meant) ban(meant);
  }

  return (
    <div className="stack">
      <Field label="Limit a card" hint="A limit of 0 bans it.">
        <input
          type="search"
          placeholder="Search"
          value={typed}
          ref={(input) => input?.setCustomValidity(typed.trim() ? 'Pick the card to limit, or empty this field.' : '')}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={onKeyDown}
        />
      </Field>
      <ErrorNote error={error} />
      <div className="row">
        {found.map((card) => (
          <button key={card.code} type="button" className="small" onClick={() => ban(card)}>
            {card.name}
          </button>
        ))}
        {isAnswered && !error && found.length === 0 && <small>No card without a limit fits.</small>}
      </div>
      {limits.map((limit) => (
        <div key={limit.code} className="limit">
          <span>{limit.name}</span>
          <input
            type="number"
            required
            min={0}
            aria-label={`Copies of ${limit.name}`}
            value={Number.isNaN(limit.copies) ? '' : limit.copies}
            onChange={({ target }) =>
              onChange(limits.with(limits.indexOf(limit), { ...limit, copies: target.valueAsNumber }))
            }
          />
          <button
            type="button"
            className="small"
            aria-label={`Lift the limit on ${limit.name}`}
            onClick={() => onChange(limits.filter((other) => other !== limit))}
          >
            Lift
          </button>
        </div>
      ))}
      <FieldMistake>{mistake}</FieldMistake>
    </div>
  );
}
