import { Get } from '@nestjs/common';
import { z } from 'zod';
import { Access } from '../accounts/access.js';
import { PageArgs, type Page } from '../platform/api/paging.js';
import { Answers, PathParam, QueryParams, RestController } from '../platform/api/rest/decorators.js';
import { Card, CardCode, CardConnection } from './card.shapes.js';
import { Catalogue } from './catalogue.service.js';
import { Format } from './format.shapes.js';
import {
  type CardRevision,
  CardRevisionConnection,
  InRelease,
  ReleaseCardSearch,
  ReleaseConnection,
  ReleaseNumber,
  ReleaseSummary,
  StarterDeckListing,
} from './release.shapes.js';

@RestController('Catalogue')
export class CatalogueController {
  constructor(private readonly catalogue: Catalogue) {}

  @Access('anyone')
  @Get('cards')
  @Answers(CardConnection, 'Search the cards of a release')
  cards(@QueryParams(ReleaseCardSearch) search: ReleaseCardSearch): Promise<Page<Card>> {
    return this.catalogue.cards(search);
  }

  @Access('anyone')
  @Get('cards/:code')
  @Answers(Card, 'Read a card, retired or not')
  card(@PathParam('code', CardCode) code: string, @QueryParams(InRelease) args: InRelease): Promise<Card | null> {
    return this.catalogue.card(code, args);
  }

  @Access('anyone')
  @Get('cards/:code/revisions')
  @Answers(CardRevisionConnection, 'List every published revision of a card')
  cardRevisions(
    @PathParam('code', CardCode) code: string,
    @QueryParams(PageArgs) args: PageArgs,
  ): Promise<Page<CardRevision>> {
    return this.catalogue.revisions(code, args);
  }

  @Access('anyone')
  @Get('set-names')
  @Answers(z.array(z.string()), 'List the names of the sets in a release')
  setNames(@QueryParams(InRelease) args: InRelease): Promise<string[]> {
    return this.catalogue.setNames(args);
  }

  @Access('anyone')
  @Get('formats')
  @Answers(z.array(Format), 'List the formats of a release, retired ones included')
  formats(@QueryParams(InRelease) args: InRelease): Promise<readonly Format[]> {
    return this.catalogue.formats(args);
  }

  @Access('anyone')
  @Get('releases')
  @Answers(ReleaseConnection, 'List the releases, the current one first')
  releases(@QueryParams(PageArgs) args: PageArgs): Promise<Page<ReleaseSummary>> {
    return this.catalogue.releases(args);
  }

  @Access('anyone')
  @Get('releases/:number')
  @Answers(ReleaseSummary, 'Read a release')
  release(@PathParam('number', ReleaseNumber) number: number): Promise<ReleaseSummary | null> {
    return this.catalogue.release(number);
  }

  @Access('anyone')
  @Get('releases/:number/starter-decks')
  @Answers(z.array(StarterDeckListing), 'List the starter decks as one release had them')
  releaseStarterDecks(@PathParam('number', ReleaseNumber) release: number): Promise<StarterDeckListing[]> {
    return this.catalogue.starterDecks(release);
  }
}
