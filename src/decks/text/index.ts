export { CardIndex, type NamedCard } from './card-index.js';
export { DECK_LIST_LIMITS } from './limits.js';
export { readDeckList } from './read-deck-list.js';
export type { DeckListEntry, DeckListProblem, DeckListReading } from './tally.js';
export { writeDeckList } from './write-deck-list.js';
