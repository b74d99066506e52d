import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { graphql, type ResultOf, type Schema } from '../../api/graphql';
import { CardText } from '../../cards/CardText';
import { KIND_NAMES, KindIcon } from '../../cards/kinds';
import { describeBuild } from '../../decks/entries';
import { describeFormat, type Format } from '../../decks/format';
import { ConfirmButton } from '../../ui/ConfirmButton';
import { Differences, type Description } from '../../ui/Differences';
import { describeCard, Revision, written } from '../cards/written-card';
import { describeKeyword, type Keyword } from '../keywords/keyword';
import { Warnings } from '../Warnings';
import { type StarterDeck } from './parts';

export const CardChangeParts = graphql(
  `
    fragment CardChangeParts on CardChange {
      change
      warnings {
        message
      }
      author {
        username
      }
      before {
        ...Revision
      }
      after {
        ...Revision
      }
    }
  `,
  [Revision],
);

interface Controls {
  /** A box that chooses it for publishing. */
  chooser: ReactNode;
  onRevert?: () => unknown;
}

interface Changed<Part> extends Controls {
  change: Schema<'Change'>;
  before: Part | null;
  after: Part | null;
}

const BADGES: Record<Schema<'Change'>, ReactNode> = {
  ADDED: <span className="badge good">New</span>,
  CHANGED: <span className="badge warn">Changed</span>,
  RETIRED: <span className="badge bad">Retired</span>,
};

export function CardChange({
  change,
  before,
  after,
  author,
  warnings,
  chooser,
  onRevert,
}: ResultOf<typeof CardChangeParts> & Controls): ReactNode {
  return (
    <li className="card-change">
      <div>
        <p>
          {chooser} {BADGES[change]} <KindIcon kind={after.kind} />{' '}
          <Link href={`/admin/cards/edit/${after.code}`}>{after.name}</Link> <small>by {author.username}</small>
        </p>
        {before ? (
          <Differences before={describeCard(written(before))} after={describeCard(written(after))} />
        ) : (
          <p>
            {[KIND_NAMES[after.kind], ...after.tags].join(' · ')}, Memory {after.memory}. <CardText text={after.text} />
          </p>
        )}
        <Warnings warnings={warnings} />
      </div>
      <RevertButton name={after.name} wasPublished={before !== null} onRevert={onRevert} />
    </li>
  );
}

function RevertButton({
  name,
  wasPublished,
  onRevert,
}: { name: string; wasPublished: boolean } & Pick<Controls, 'onRevert'>): ReactNode {
  return (
    onRevert && (
      <ConfirmButton small label="Revert" question={`Revert ${name}?`} action={onRevert}>
        {wasPublished ? 'It goes back to how it is published.' : 'It was never published, so it will be gone.'}
      </ConfirmButton>
    )
  );
}

export function FormatChange(format: Changed<Format>): ReactNode {
  return <PartChange {...format} noun="Format" describe={describeFormat} />;
}

export function KeywordChange(keyword: Changed<Keyword>): ReactNode {
  return <PartChange {...keyword} noun="Keyword" describe={describeKeyword} />;
}

export function StarterDeckChange(deck: Changed<StarterDeck>): ReactNode {
  return <PartChange {...deck} noun="Starter deck" describe={describeBuild} />;
}

interface PartProps<Part> extends Changed<Part> {
  noun: string;
  describe: (part: Part) => Description;
}

function PartChange<Part extends { name: string }>({
  change,
  before,
  after,
  noun,
  describe,
  chooser,
  onRevert,
}: PartProps<Part>): ReactNode {
  const fields = Object.entries(after ? describe(after) : {});
  const title = (after ?? before)?.name ?? '';
  return (
    <li className="card-change">
      <div>
        <p>
          {chooser} {after ? BADGES[change] : <span className="badge bad">Removed</span>} {noun} <b>{title}</b>
        </p>
        {before && after ? (
          <Differences before={describe(before)} after={describe(after)} />
        ) : (
          <p className="muted">{fields.map(([name, value]) => `${name}: ${value}`).join(' · ')}</p>
        )}
      </div>
      <RevertButton name={title} wasPublished={before !== null} onRevert={onRevert} />
    </li>
  );
}
