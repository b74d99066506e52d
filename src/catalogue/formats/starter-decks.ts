import type { Release, StarterDeck } from '../releases/release.js';
import type { StarterDeckListing } from '../releases/release.shapes.js';
import { deckProblemsIn } from './deck-problems.js';

export function listingOf(deck: StarterDeck, release: Release): StarterDeckListing {
  const { id, name, format, entries } = deck;
  return {
    deckId: id,
    name,
    format,
    entries: release.deckOf(entries),
    problems: deckProblemsIn(deck, release, format),
  };
}

export function starterDecksOf(release: Release): StarterDeckListing[] {
  return release.starterDecks.map((deck) => listingOf(deck, release));
}
