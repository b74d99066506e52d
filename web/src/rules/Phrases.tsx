import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql } from '../api/graphql';
import { Panel } from '../ui/Page';
import { Loaded } from '../ui/states';
import { Definitions } from './Definitions';

const RulesPhrases = graphql(`
  query RulesPhrases {
    vocabulary {
      keywords {
        ...Phrase
      }
      traits {
        ...Phrase
      }
      blockLimits {
        ...Phrase
      }
      triggers {
        ...Phrase
      }
      operations {
        ...Phrase
      }
      picks {
        ...Phrase
      }
      sides {
        ...Phrase
      }
      qualifiers {
        ...Phrase
      }
      clauses {
        ...Phrase
      }
      conditions {
        ...Phrase
      }
      counts {
        ...Phrase
      }
      changes {
        ...Phrase
      }
      lasting {
        ...Phrase
      }
    }
  }

  fragment Phrase on Term {
    phrase
    meaning
  }
`);

/** What a card can say, as the server explains it. */
export function Phrases(): ReactNode {
  const [result] = useQuery({ query: RulesPhrases });
  return (
    <Panel title="Phrases on cards">
      <p>N stands for a number, and … for words that vary from card to card.</p>
      <Loaded result={result}>
        {({ vocabulary: words }) =>
          Object.entries({
            Keywords: words.keywords,
            Traits: [...words.traits, ...words.blockLimits],
            'When it happens': words.triggers,
            'What it does': words.operations,
            'Which cards': [...words.picks, ...words.sides, ...words.qualifiers],
            'Choices, conditions and counts': [...words.clauses, ...words.conditions, ...words.counts],
            'Changes and lasting sentences': [...words.changes, ...words.lasting],
          })
            .filter(([, terms]) => terms.length > 0)
            .map(([group, terms]) => (
              <details key={group} className="phrases">
                <summary>{group}</summary>
                <Definitions entries={terms.map(({ phrase, meaning }) => [phrase, meaning])} />
              </details>
            ))
        }
      </Loaded>
    </Panel>
  );
}
