import { useState, type ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql, type ResultOf } from '../../api/graphql';
import type { CardKind } from '../../cards/kinds';
import { valuesOf } from '../../ui/Choices';
import { Field } from '../../ui/forms';
import { Panel } from '../../ui/Page';
import { Empty, Loaded } from '../../ui/states';

const Term = graphql(`
  fragment TermParts on Term {
    phrase
    meaning
    kinds
  }
`);
const Terms = graphql(
  `
    query Vocabulary {
      draftVocabulary {
        keywords {
          ...TermParts
        }
        traits {
          ...TermParts
        }
        triggers {
          ...TermParts
        }
        operations {
          ...TermParts
        }
        lasting {
          ...TermParts
        }
        clauses {
          ...TermParts
        }
        conditions {
          ...TermParts
        }
        counts {
          ...TermParts
        }
        changes {
          ...TermParts
        }
        blockLimits {
          ...TermParts
        }
        picks {
          ...TermParts
        }
        qualifiers {
          ...TermParts
        }
      }
    }
  `,
  [Term],
);

const GROUPS = {
  keywords: 'Keywords',
  traits: 'Traits',
  triggers: 'Triggers',
  operations: 'Operations',
  lasting: 'Lasting sentences',
  clauses: 'Clauses',
  conditions: 'Conditions',
  counts: 'Counts',
  changes: 'Changes to a Program',
  blockLimits: 'Limits on blocking',
  picks: 'Choices of cards',
  qualifiers: 'Qualifiers',
};

/** The phrases that a card of this kind may use. */
export function Vocabulary({ kind }: { kind: CardKind }): ReactNode {
  const [result] = useQuery({ query: Terms });
  const [typed, setTyped] = useState('');
  const sought = typed.trim().toLowerCase();
  const fits = ({ phrase, meaning, kinds }: ResultOf<typeof Term>): boolean =>
    kinds.includes(kind) && `${phrase} ${meaning}`.toLowerCase().includes(sought);

  return (
    <Panel title="What it can say">
      <Field label="Find a phrase">
        <input type="search" value={typed} onChange={(event) => setTyped(event.target.value)} />
      </Field>
      <Loaded result={result}>
        {({ draftVocabulary }) => {
          const groups = valuesOf(GROUPS)
            .map((group) => ({ group, terms: draftVocabulary[group].filter(fits) }))
            .filter(({ terms }) => terms.length > 0);
          if (groups.length === 0) return <Empty>No phrase for this kind of card has those words.</Empty>;
          return groups.map(({ group, terms }) => (
            <details key={group} className="vocabulary" open={sought !== ''}>
              <summary>{GROUPS[group]}</summary>
              <dl>
                {terms.map(({ phrase, meaning }) => (
                  <div key={phrase}>
                    <dt>{phrase}</dt>
                    <dd>{meaning}</dd>
                  </div>
                ))}
              </dl>
            </details>
          ));
        }}
      </Loaded>
    </Panel>
  );
}
