import type { Lexicon } from '../../engine/index.js';
import { CARD_LIMITS, checkCard, type CardMistake, type CheckedCard, type WrittenCard } from '../cards/check-card.js';
import { proseFault } from '../cards/prose.js';

/** A card that is sound but for its text, which is kept as it was written. A stored format. */
export type UnfinishedContent = Omit<CheckedCard, 'sentences'>;

/** `checkCard`, except that the text need not compile. */
export function checkUnfinished(
  written: WrittenCard,
  lexicon: Lexicon,
): { ok: true; card: UnfinishedContent } | { ok: false; mistakes: CardMistake[] } {
  const text = (written.text ?? '').replace(/\r\n?/g, '\n').trim();
  const fault = proseFault(text, CARD_LIMITS.text);
  if (fault)
    return { ok: false, mistakes: [{ field: 'text', code: fault.code, message: `The text ${fault.predicate}.` }] };
  const checked = checkCard({ ...written, text: '' }, lexicon);
  if (!checked.ok) return checked;
  const { code, name, kind, memory, flavour, imageUrl, setName, tags, rarity, artist } = checked.card;
  return { ok: true, card: { code, name, kind, memory, text, flavour, imageUrl, setName, tags, rarity, artist } };
}
