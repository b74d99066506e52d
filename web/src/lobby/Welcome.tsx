import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { Link } from 'wouter';
import { Entrance } from '../account/Entrance';
import { graphql } from '../api/graphql';
import { Card, CardFace } from '../cards/Card';

const Samples = graphql(
  `
    query Samples {
      virus: cards(kind: VIRUS, first: 1) {
        nodes {
          ...CardFace
        }
      }
      antiVirus: cards(kind: ANTI_VIRUS, first: 1) {
        nodes {
          ...CardFace
        }
      }
      input: cards(kind: INPUT, first: 1) {
        nodes {
          ...CardFace
        }
      }
    }
  `,
  [CardFace],
);

export function Welcome(): ReactNode {
  const [{ data }] = useQuery({ query: Samples });
  const samples = data ? [...data.virus.nodes, ...data.antiVirus.nodes, ...data.input.nodes] : [];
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
      <Entrance start="sign-up" />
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
