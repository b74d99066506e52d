import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { Link } from 'wouter';
import { AuthForms } from '../account/AuthForms';
import { graphql } from '../api/graphql';
import { Card } from '../cards/Card';
import { SampleCards } from '../cards/samples';

const Samples = graphql(
  `
    query Samples {
      ...SampleCards
    }
  `,
  [SampleCards],
);

export function Welcome(): ReactNode {
  const [{ data }] = useQuery({ query: Samples });
  const samples = data ? [...data.viruses.nodes, ...data.antiViruses.nodes, ...data.inputs.nodes] : [];
  return (
    <div className="page welcome">
      <title>System: The Customisable Hacker Game</title>
      <div className="stack">
        <h1>Take their System down</h1>
        <p>
          <strong>System: The Customisable Hacker Game</strong> is a duel of Viruses, Anti-Viruses and Inputs, with
          never quite enough Memory. Play it in one sitting, or a move a day. <Link href="/rules">Read the rules</Link>,
          or learn against the bot.
        </p>
      </div>
      <AuthForms start="sign-up" />
      <div className="fan">
        {samples.map((card) => (
          <div key={card.code}>
            <Card card={card} />
          </div>
        ))}
      </div>
    </div>
  );
}
