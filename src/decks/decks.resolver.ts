import { Parent } from '@nestjs/graphql';
import { z } from 'zod';
import { Access } from '../accounts/access.js';
import { Account } from '../accounts/account.shapes.js';
import { Who, type Caller } from '../accounts/caller.js';
import {
  Arg,
  Arguments,
  Done,
  GraphField,
  GraphMutation,
  GraphQuery,
  Input,
  ResolverOf,
} from '../platform/api/graphql/decorators.js';
import { PageArgs, type Page } from '../platform/api/paging.js';
import { Id } from '../platform/api/shapes.js';
import { DeckTexts } from './deck-texts.js';
import {
  CheckDeckInput,
  Deck,
  DeckCheck,
  DeckConnection,
  DeckListText,
  DeckReading,
  SaveDeckInput,
} from './deck.shapes.js';
import { Decks, MOST_DECKS } from './decks.service.js';

@ResolverOf(Account)
export class DecksResolver {
  constructor(
    private readonly service: Decks,
    private readonly texts: DeckTexts,
  ) {}

  @GraphField(DeckConnection, "The account's decks.")
  decks(@Parent() { host }: Account, @Arguments(PageArgs) args: PageArgs): Promise<Page<Deck>> {
    return this.service.page(host.id, args);
  }

  @Access('anyone')
  @GraphQuery(z.array(Deck), 'The decks that anyone may play.')
  starterDecks(): Promise<Deck[]> {
    return this.service.starters();
  }

  @Access('viewer')
  @GraphQuery(Deck.nullable(), "One of the caller's decks, or a starter deck.")
  deck(@Who() caller: Caller | null, @Arg('id', Id) id: string): Promise<Deck | null> {
    return this.service.read(caller?.id, id);
  }

  @Access('viewer')
  @GraphQuery(DeckListText, "One of the caller's decks, or a starter deck, as text that `readDeckList` reads.")
  exportDeck(@Who() caller: Caller | null, @Arg('id', Id) id: string): Promise<string> {
    return this.texts.write(caller?.id, id);
  }

  @Access('anyone')
  @GraphQuery(DeckReading, 'Reads a pasted deck list without saving it.')
  readDeckList(@Arg('text', DeckListText) text: string): Promise<DeckReading> {
    return this.texts.read(text);
  }

  @Access('anyone')
  @GraphQuery(DeckCheck, 'Says what keeps a deck from being played, without saving it.')
  checkDeck(@Input(CheckDeckInput) input: CheckDeckInput): Promise<DeckCheck> {
    return this.texts.check(input);
  }

  @Access('decks')
  @GraphMutation(
    Deck,
    `An unfinished deck can be saved; only a legal one can be played. A Host keeps up to ${MOST_DECKS}.`,
  )
  saveDeck(@Who() caller: Caller, @Input(SaveDeckInput) input: SaveDeckInput): Promise<Deck> {
    return this.service.save(caller.id, input);
  }

  @Access('decks')
  @GraphMutation(Done, 'Deletes a deck. Challenges and matches keep their own copy of its list.')
  deleteDeck(@Who() caller: Caller, @Arg('id', Id) id: string): Promise<true> {
    return this.service.delete(caller.id, id);
  }
}
