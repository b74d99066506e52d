import { Injectable } from '@nestjs/common';
import { deckProblemsIn } from '../catalogue/formats/deck-problems.js';
import { STANDARD } from '../catalogue/formats/format.shapes.js';
import type { Release } from '../catalogue/releases/release.js';
import { counted } from '../engine/index.js';
import type { CheckDeckInput, DeckCheck, DeckReading } from './deck.shapes.js';
import { DecksService } from './decks.service.js';
import { CardIndex, readDeckList, writeDeckList } from './text/index.js';
import { unpublishedCopies } from './unpublished.js';

/** Decks as the text that players paste. */
@Injectable()
export class DeckTextService {
  private readonly indexes = new WeakMap<Release, CardIndex>();

  constructor(private readonly decks: DecksService) {}

  read(text: string, release: Release): DeckReading {
    const sizes = release.formats.map(({ deckSize }) => deckSize);
    const { name, entries, problems } = readDeckList(text, this.indexOf(release), sizes);
    return { name, entries: release.deckOf(entries), problems };
  }

  async write(hostId: string | undefined, deckId: string, release: Release): Promise<string> {
    const deck = await this.decks.listFor(hostId, deckId, release);
    const published = deck.entries.filter(({ code }) => release.card(code));
    const leftOut = unpublishedCopies(deck, release);
    const note = leftOut > 0 ? `# And ${counted(leftOut, 'unpublished card')}\n` : '';
    return writeDeckList(deck.name, published, this.indexOf(release)) + note;
  }

  check(deck: CheckDeckInput, release: Release): DeckCheck {
    const format = deck.format ?? STANDARD;
    release.requireCards(deck.entries);
    release.requireFormat(format);
    return {
      problems: deckProblemsIn(deck, release, format),
      list: writeDeckList(deck.name, deck.entries, this.indexOf(release)),
    };
  }

  private indexOf(release: Release): CardIndex {
    const index = this.indexes.get(release) ?? new CardIndex(release.cards);
    this.indexes.set(release, index);
    return index;
  }
}
