import { useState, type ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql, type Schema } from '../../api/graphql';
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

type Limit = Schema<'CardLimitInput'>;

export function LimitFields({ limits, onChange }: { limits: Limit[]; onChange: (limits: Limit[]) => void }): ReactNode {
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed);
  const [{ data, error }] = useQuery({ query: CardsToLimit, variables: { search }, pause: !search });
  const found = typed ? (data?.draftCards.nodes ?? []) : [];

  return (
    <div className="stack">
      <Field label="Limit a card" hint="A limit of 0 bans it.">
        <input type="search" placeholder="Search" value={typed} onChange={(event) => setTyped(event.target.value)} />
      </Field>
      <ErrorNote error={error} />
      <div className="row">
        {found
          .filter(({ code }) => !limits.some((limit) => limit.code === code))
          .map(({ code, name }) => (
            <button
              key={code}
              type="button"
              className="small"
              onClick={() => {
                onChange([...limits, { code, copies: 0 }]);
                setTyped('');
              }}
            >
              {name}
            </button>
          ))}
      </div>
      {limits.map((limit) => (
        <div key={limit.code} className="limit">
          <code>{limit.code}</code>
          <input
            type="number"
            required
            min={0}
            aria-label={`Copies of ${limit.code}`}
            defaultValue={limit.copies}
            onChange={(event) =>
              onChange(limits.with(limits.indexOf(limit), { ...limit, copies: Number(event.target.value) }))
            }
          />
          <button
            type="button"
            className="small"
            aria-label={`Lift the limit on ${limit.code}`}
            onClick={() => onChange(limits.filter((other) => other !== limit))}
          >
            Lift
          </button>
        </div>
      ))}
    </div>
  );
}
