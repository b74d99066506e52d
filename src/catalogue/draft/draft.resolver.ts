import { Resolver } from '@nestjs/graphql';
import type { z } from 'zod';
import { Access } from '../../accounts/access.js';
import { Who, type Caller } from '../../accounts/caller.js';
import { Arg, Arguments, Done, GraphMutation, GraphQuery, Input } from '../../platform/api/graphql/decorators.js';
import { PageArgs, type Page } from '../../platform/api/paging.js';
import { Id } from '../../platform/api/shapes.js';
import { Card, CardCode, CardConnection, CardSearch } from '../card.shapes.js';
import { Format } from '../format.shapes.js';
import { ReleaseSummary, StarterDeckListing } from '../release.shapes.js';
import { CardEditor } from './card-editor.js';
import {
  CardInput,
  FormatInput,
  PublishArgs,
  SeenCard,
  SeenDraft,
  SeenPart,
  StarterDeckInput,
} from './draft-input.shapes.js';
import { DraftReader } from './draft-reader.js';
import { type CardChange, CardChangeConnection, DraftOverview } from './draft.shapes.js';
import { PartEditor } from './part-editor.js';
import { Publisher } from './publisher.js';

const CardArgs = SeenCard.extend({ code: CardCode });
const StarterDeckArgs = SeenPart.extend({ deckId: Id });

@Resolver()
export class DraftResolver {
  constructor(
    private readonly reader: DraftReader,
    private readonly cards: CardEditor,
    private readonly parts: PartEditor,
    private readonly publisher: Publisher,
  ) {}

  @Access('edit-cards')
  @GraphQuery(DraftOverview, 'Admins and editors: the draft, its difference, and what would block publishing.')
  draft(): Promise<DraftOverview> {
    return this.reader.overview();
  }

  @Access('edit-cards')
  @GraphQuery(CardConnection, 'Admins and editors: searches the cards as they would be published.')
  draftCards(@Arguments(CardSearch) search: CardSearch): Promise<Page<Card>> {
    return this.reader.cards(search);
  }

  @Access('edit-cards')
  @GraphQuery(Card.nullable(), 'Admins and editors: a card as it would be published. Its `id` is the next `basedOn`.')
  cardInDraft(@Arg('code', CardCode) code: string): Promise<Card | null> {
    return this.reader.card(code);
  }

  @Access('edit-cards')
  @GraphQuery(CardChangeConnection, 'Admins and editors: the cards that differ from the current release.')
  draftCardChanges(@Arguments(PageArgs) args: PageArgs): Promise<Page<CardChange>> {
    return this.reader.cardChanges(args);
  }

  @Access('edit-cards')
  @GraphMutation(Card, 'Admins and editors: creates or changes a card in the draft of the next release.')
  draftCard(@Who() caller: Caller, @Input(CardInput) input: CardInput): Promise<Card> {
    return this.cards.write(caller, input);
  }

  @Access('edit-cards')
  @GraphMutation(Card, 'Admins and editors: retires a card in the draft. It stays readable in the decks that hold it.')
  retireCard(@Who() caller: Caller, @Arguments(CardArgs) args: z.infer<typeof CardArgs>): Promise<Card> {
    return this.cards.retire(caller, args.code, args);
  }

  @Access('edit-cards')
  @GraphMutation(Done, "Admins and editors: takes one card's change out of the draft. A new card disappears.")
  revertCard(@Who() caller: Caller, @Arguments(CardArgs) args: z.infer<typeof CardArgs>): Promise<true> {
    return this.cards.revert(caller, args.code, args);
  }

  @Access('administer')
  @GraphMutation(Format, 'Admins: creates, changes or retires a format in the draft.')
  draftFormat(@Who() caller: Caller, @Input(FormatInput) input: FormatInput): Promise<Format> {
    return this.parts.writeFormat(caller, input);
  }

  @Access('administer')
  @GraphMutation(StarterDeckListing, 'Admins: creates or changes a starter deck in the draft.')
  draftStarterDeck(
    @Who() caller: Caller,
    @Input(StarterDeckInput) input: StarterDeckInput,
  ): Promise<StarterDeckListing> {
    return this.parts.writeStarterDeck(caller, input);
  }

  @Access('administer')
  @GraphMutation(Done, 'Admins: takes a starter deck out of the draft.')
  retireStarterDeck(
    @Who() caller: Caller,
    @Arguments(StarterDeckArgs) args: z.infer<typeof StarterDeckArgs>,
  ): Promise<true> {
    return this.parts.retireStarterDeck(caller, args.deckId, args);
  }

  @Access('administer')
  @GraphMutation(Done, "Admins: throws away everyone's changes, so that the draft equals the current release.")
  discardDraft(@Who() caller: Caller, @Arguments(SeenDraft) seen: SeenDraft): Promise<true> {
    return this.publisher.discard(caller, seen);
  }

  @Access('administer')
  @GraphMutation(ReleaseSummary, 'Admins: makes the draft the current release. ILLEGAL_DECK while it has `problems`.')
  publishCatalogue(@Who() caller: Caller, @Arguments(PublishArgs) args: PublishArgs): Promise<ReleaseSummary> {
    return this.publisher.publish(caller, args);
  }
}
