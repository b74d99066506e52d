import { Resolver } from '@nestjs/graphql';
import { z } from 'zod';
import { Access } from '../accounts/access.js';
import { Arg, Arguments, GraphQuery } from '../platform/api/graphql/decorators.js';
import { PageArgs, type Page } from '../platform/api/paging.js';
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

const CardArgs = InRelease.extend({ code: CardCode });
const RevisionArgs = PageArgs.extend({ code: CardCode });

@Resolver()
export class CatalogueResolver {
  constructor(private readonly catalogue: Catalogue) {}

  @Access('anyone')
  @GraphQuery(CardConnection, 'Searches the cards of a release.')
  cards(@Arguments(ReleaseCardSearch) search: ReleaseCardSearch): Promise<Page<Card>> {
    return this.catalogue.cards(search);
  }

  @Access('anyone')
  @GraphQuery(Card.nullable(), 'A card, retired or not, by its code.')
  card(@Arguments(CardArgs) args: z.infer<typeof CardArgs>): Promise<Card | null> {
    return this.catalogue.card(args.code, args);
  }

  @Access('anyone')
  @GraphQuery(CardRevisionConnection, 'Every published revision of a card.')
  cardRevisions(@Arguments(RevisionArgs) args: z.infer<typeof RevisionArgs>): Promise<Page<CardRevision>> {
    return this.catalogue.revisions(args.code, args);
  }

  @Access('anyone')
  @GraphQuery(z.array(z.string()), 'The names of the sets in a release.')
  setNames(@Arguments(InRelease) args: InRelease): Promise<string[]> {
    return this.catalogue.setNames(args);
  }

  @Access('anyone')
  @GraphQuery(z.array(Format), 'The formats of a release, retired ones included.')
  formats(@Arguments(InRelease) args: InRelease): Promise<readonly Format[]> {
    return this.catalogue.formats(args);
  }

  @Access('anyone')
  @GraphQuery(ReleaseConnection, 'Every release. The first is the current one.')
  releases(@Arguments(PageArgs) args: PageArgs): Promise<Page<ReleaseSummary>> {
    return this.catalogue.releases(args);
  }

  @Access('anyone')
  @GraphQuery(ReleaseSummary.nullable(), 'A release. `cards`, `card` and `formats` take its number to read it.')
  release(@Arg('number', ReleaseNumber) number: number): Promise<ReleaseSummary | null> {
    return this.catalogue.release(number);
  }

  @Access('anyone')
  @GraphQuery(z.array(StarterDeckListing), 'The starter decks as one release had them.')
  releaseStarterDecks(@Arg('release', ReleaseNumber) release: number): Promise<StarterDeckListing[]> {
    return this.catalogue.starterDecks(release);
  }
}
