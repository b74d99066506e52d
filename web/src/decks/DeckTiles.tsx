import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { graphql } from '../api/graphql';
import { counted } from '../ui/counted';
import { EntryParts, sizeOf, type Build } from './entries';
import { MemoryCurve } from './MemoryCurve';

export const DeckTile = graphql(
  `
    fragment DeckTile on Deck {
      id
      name
      format
      problems {
        message
      }
      entries {
        ...EntryParts
      }
    }
  `,
  [EntryParts],
);

interface Props {
  decks: (Build & { id: string; problems: unknown[]; owner?: { username: string } })[];
  formats: { code: string; name: string }[];
  /** The path below which each deck has its page. */
  under: string;
}

export function DeckTiles({ decks, formats, under }: Props): ReactNode {
  return (
    <ul className="deck-tiles">
      {decks.map(({ id, name, format, problems, entries, owner }) => (
        <li key={id} className="panel stack">
          <div className="row spread">
            <h3>
              <Link href={`${under}/${id}`}>{name}</Link>
            </h3>
            {problems.length > 0 ? (
              <span className="badge warn">{counted(problems.length, 'problem')}</span>
            ) : (
              <span className="badge good">Legal</span>
            )}
          </div>
          <p className="muted">
            {formats.find(({ code }) => code === format)?.name} · {counted(sizeOf(entries), 'card')}
            {owner && ` · by ${owner.username}`}
          </p>
          <MemoryCurve entries={entries} />
        </li>
      ))}
    </ul>
  );
}
