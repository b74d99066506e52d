export { CardIndex, type NamedCard } from './card-index.js';
export {
  DECK_LIST_LIMITS,
  type DeckListEntry,
  type DeckListProblem,
  type DeckListReading,
  readDeckList,
} from './read-deck-list.js';
export { writeDeckList } from './write-deck-list.js';
