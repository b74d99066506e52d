import { Delete, Get, Post } from '@nestjs/common';
import { Access } from '../../accounts/access.js';
import { Who, type Caller } from '../../accounts/caller.js';
import { PageArgs, type Page } from '../../platform/api/paging.js';
import { Answers, AnswersNothing, JsonBody, PathParam, QueryParams, RestController } from '../../platform/api/rest/decorators.js';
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

@RestController('Draft')
export class DraftController {
  constructor(
    private readonly reader: DraftReader,
    private readonly cards: CardEditor,
    private readonly parts: PartEditor,
    private readonly publisher: Publisher,
  ) {}

  @Access('edit-cards')
  @Get('admin/draft')
  @Answers(DraftOverview, 'Read the draft, its difference, and what would block publishing')
  draft(): Promise<DraftOverview> {
    return this.reader.overview();
  }

  @Access('edit-cards')
  @Get('admin/cards')
  @Answers(CardConnection, 'Search the cards as they would be published')
  draftCards(@QueryParams(CardSearch) search: CardSearch): Promise<Page<Card>> {
    return this.reader.cards(search);
  }

  @Access('edit-cards')
  @Get('admin/cards/:code')
  @Answers(Card, 'Read a card as it would be published')
  cardInDraft(@PathParam('code', CardCode) code: string): Promise<Card | null> {
    return this.reader.card(code);
  }

  @Access('edit-cards')
  @Get('admin/draft/card-changes')
  @Answers(CardChangeConnection, 'List the cards that differ from the current release')
  draftCardChanges(@QueryParams(PageArgs) args: PageArgs): Promise<Page<CardChange>> {
    return this.reader.cardChanges(args);
  }

  @Access('edit-cards')
  @Post('admin/cards')
  @Answers(Card, 'Create or change a card in the draft')
  draftCard(@Who() caller: Caller, @JsonBody(CardInput) input: CardInput): Promise<Card> {
    return this.cards.write(caller, input);
  }

  @Access('edit-cards')
  @Post('admin/cards/:code/retire')
  @Answers(Card, 'Retire a card in the draft')
  retireCard(
    @Who() caller: Caller,
    @PathParam('code', CardCode) code: string,
    @JsonBody(SeenCard.strict()) seen: SeenCard,
  ): Promise<Card> {
    return this.cards.retire(caller, code, seen);
  }

  @Access('edit-cards')
  @Delete('admin/draft/card-changes/:code')
  @AnswersNothing("Take one card's change out of the draft")
  async revertCard(
    @Who() caller: Caller,
    @PathParam('code', CardCode) code: string,
    @QueryParams(SeenCard) seen: SeenCard,
  ): Promise<void> {
    await this.cards.revert(caller, code, seen);
  }

  @Access('administer')
  @Post('admin/formats')
  @Answers(Format, 'Create, change or retire a format in the draft')
  draftFormat(@Who() caller: Caller, @JsonBody(FormatInput) input: FormatInput): Promise<Format> {
    return this.parts.writeFormat(caller, input);
  }

  @Access('administer')
  @Post('admin/starter-decks')
  @Answers(StarterDeckListing, 'Create or change a starter deck in the draft')
  draftStarterDeck(
    @Who() caller: Caller,
    @JsonBody(StarterDeckInput) input: StarterDeckInput,
  ): Promise<StarterDeckListing> {
    return this.parts.writeStarterDeck(caller, input);
  }

  @Access('administer')
  @Delete('admin/starter-decks/:id')
  @AnswersNothing('Take a starter deck out of the draft')
  async retireStarterDeck(
    @Who() caller: Caller,
    @PathParam('id') id: string,
    @QueryParams(SeenPart) seen: SeenDraft,
  ): Promise<void> {
    await this.parts.retireStarterDeck(caller, id, seen);
  }

  @Access('administer')
  @Delete('admin/draft')
  @AnswersNothing("Throw away everyone's changes to the draft")
  async discardDraft(@Who() caller: Caller, @QueryParams(SeenDraft) seen: SeenDraft): Promise<void> {
    await this.publisher.discard(caller, seen);
  }

  @Access('administer')
  @Post('admin/releases')
  @Answers(ReleaseSummary, 'Publish the draft as the current release', 201)
  publishCatalogue(@Who() caller: Caller, @JsonBody(PublishArgs) args: PublishArgs): Promise<ReleaseSummary> {
    return this.publisher.publish(caller, args);
  }
}
