import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql } from '../../api/graphql';
import type { CardKind } from '../../cards/kinds';
import { valuesOf } from '../../ui/Choices';
import { Panel } from '../../ui/Page';
import { Loaded } from '../../ui/states';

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
      vocabulary {
        traits {
          ...TermParts
        }
        triggers {
          ...TermParts
        }
        operations {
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
  traits: 'Traits',
  triggers: 'Triggers',
  operations: 'Operations',
  picks: 'Choices of cards',
  qualifiers: 'Qualifiers',
};

/** The phrases that a card of this kind may use. */
export function Vocabulary({ kind }: { kind: CardKind }): ReactNode {
  const [result] = useQuery({ query: Terms });
  return (
    <Panel title="What it can say">
      <Loaded result={result}>
        {({ vocabulary }) =>
          valuesOf(GROUPS).map((group) => {
            const terms = vocabulary[group].filter(({ kinds }) => kinds.includes(kind));
            return (
              terms.length > 0 && (
                <details key={group} className="vocabulary">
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
              )
            );
          })
        }
      </Loaded>
    </Panel>
  );
}
