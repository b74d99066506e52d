import './card.css';
import { useState, type ReactNode } from 'react';
import { graphql } from '../api/graphql';
import { CardText } from './CardText';
import { Glyph } from './Glyph';
import { KIND_NAMES, KindIcon, type CardKind } from './kinds';

export const CardFace = graphql(`
  fragment CardFace on Card {
    code
    name
    kind
    memory
    text
    tags
    rarity
    artist
    flavour
    imageUrl
  }
`);

export interface Face {
  code: string;
  name: string;
  kind: CardKind;
  memory: number;
  text: string;
  tags?: readonly string[];
  rarity?: string | null;
  artist?: string | null;
  flavour?: string | null;
  imageUrl?: string | null;
}

interface Props {
  card: Face;
  /** Its Memory now, where that may differ from what is printed. */
  memory?: number;
  /** Small enough for the table: without flavour, rarity or artist, and with a long text cut short. */
  compact?: boolean;
}

/** In characters. A longer text is set smaller. */
const LONG_TEXT = 160;

/** Fills the width it is given. It holds only phrasing content, so it may sit inside a button. */
export function Card({ card, memory = card.memory, compact }: Props): ReactNode {
  const [brokenImage, setBrokenImage] = useState<string | null>();
  const { tags = [], rarity, artist } = card;
  return (
    <span className={compact ? 'card compact' : 'card'} data-kind={card.kind}>
      <span className="card-head">
        <span className="card-name">{card.name}</span>{' '}
        <span className="card-memory">
          <span className="visually-hidden">Memory </span>
          {memory}
        </span>
      </span>{' '}
      <span className="card-art">
        {card.imageUrl && card.imageUrl !== brokenImage ? (
          <img src={card.imageUrl} alt="" loading="lazy" onError={() => setBrokenImage(card.imageUrl)} />
        ) : (
          <Glyph code={card.code} kind={card.kind} />
        )}
        {memory !== card.memory && <span className="card-printed">printed {card.memory}</span>}
      </span>{' '}
      <span className="card-kind">
        <KindIcon kind={card.kind} />
        {KIND_NAMES[card.kind]}
      </span>{' '}
      {tags.length > 0 && <span className="card-tags">{tags.join(' · ')}</span>}{' '}
      <span className={card.text.length > LONG_TEXT ? 'card-text long' : 'card-text'}>
        <CardText text={card.text} />
      </span>{' '}
      {!compact && card.flavour && <span className="card-flavour">{card.flavour}</span>}{' '}
      {!compact && (rarity || artist) && (
        <span className="card-foot">
          {rarity && <span className="card-rarity">{rarity}</span>} {artist && <span>Art by {artist}</span>}
        </span>
      )}
    </span>
  );
}
