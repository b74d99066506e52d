import { counted } from '../../engine/index.js';
import type { LinkPreview } from '../../platform/api/pages/web-client.js';
import type { SharedDeck } from './shared-deck.shapes.js';

const MAX_SUMMARY = 280;

export function previewOf({ name, owner, format, description, entries }: SharedDeck): LinkPreview {
  const size = entries.reduce((total, { count }) => total + count, 0);
  const about = description || entries.map(({ count, card }) => `${count} ${card.name}`).join(', ');
  const summary = Array.from(`${counted(size, 'card')} for ${format}. ${about.replace(/\s+/g, ' ')}`);
  return {
    title: `${name || 'A deck'}, by ${owner.username}`,
    summary: summary.length > MAX_SUMMARY ? `${summary.slice(0, MAX_SUMMARY - 1).join('')}…` : summary.join(''),
  };
}
