import { Injectable } from '@nestjs/common';
import { deckProblemsIn } from '../catalogue/formats/deck-problems.js';
import { STANDARD } from '../catalogue/formats/format.shapes.js';
import { ReleaseStore } from '../catalogue/releases/release-store.js';
import type { Release } from '../catalogue/releases/release.js';
import type { CheckDeckInput, DeckCheck, DeckReading } from './deck.shapes.js';
import { DecksService } from './decks.service.js';
import { CardIndex, readDeckList, writeDeckList } from './text/index.js';

/** Decks as the text that players paste. */
@Injectable()
export class DeckTextService {
  private readonly indexes = new WeakMap<Release, CardIndex>();

  constructor(
    private readonly decks: DecksService,
    private readonly releases: ReleaseStore,
  ) {}

  async read(text: string): Promise<DeckReading> {
    const release = await this.releases.current();
    const { name, entries, problems } = readDeckList(text, this.indexOf(release));
    return { name, entries: release.deckOf(entries), problems };
  }

  async write(hostId: string | undefined, deckId: string): Promise<string> {
    const release = await this.releases.current();
    const deck = await this.decks.listFor(hostId, deckId, release);
    return writeDeckList(deck.name, deck.entries, this.indexOf(release));
  }

  async check(deck: CheckDeckInput): Promise<DeckCheck> {
    const release = await this.releases.current();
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
