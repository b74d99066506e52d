import { z } from 'zod';
import { Operations, Query } from '../accounts/operation.js';
import { PageArgs, type Page } from '../platform/api/paging.js';
import { Card, CardCode, CardConnection, CardLabels } from './cards/card.shapes.js';
import { CatalogueService } from './catalogue.service.js';
import { Format } from './formats/format.shapes.js';
import { Keyword } from './keywords/keyword.shapes.js';
import {
  CardRevisionConnection,
  InRelease,
  ReleaseCardSearch,
  ReleaseConnection,
  ReleaseNumber,
  ReleaseSummary,
  StarterDeckListing,
  type CardRevision,
} from './releases/release.shapes.js';

const CardArgs = InRelease.extend({ code: CardCode });
const RevisionArgs = PageArgs.extend({ code: CardCode });

@Operations('Catalogue')
export class CatalogueOperations {
  constructor(private readonly catalogue: CatalogueService) {}

  @Query({
    access: 'anyone',
    route: 'GET cards',
    args: ReleaseCardSearch,
    output: CardConnection,
    description: 'Searches the cards of a release.',
  })
  cards(search: ReleaseCardSearch): Promise<Page<Card>> {
    return this.catalogue.cards(search);
  }

  @Query({
    access: 'anyone',
    route: 'GET cards/:code',
    args: CardArgs,
    output: Card.nullable(),
    description: 'A card, retired or not, by its code.',
  })
  card(args: z.infer<typeof CardArgs>): Promise<Card | null> {
    return this.catalogue.card(args.code, args);
  }

  @Query({
    access: 'anyone',
    route: 'GET cards/:code/revisions',
    args: RevisionArgs,
    output: CardRevisionConnection,
    description: 'Every published revision of a card.',
  })
  cardRevisions(args: z.infer<typeof RevisionArgs>): Promise<Page<CardRevision>> {
    return this.catalogue.revisions(args.code, args);
  }

  @Query({
    access: 'anyone',
    route: 'GET set-names',
    args: InRelease,
    output: z.array(z.string()),
    description: 'The names of the sets in a release.',
  })
  setNames(args: InRelease): Promise<string[]> {
    return this.catalogue.setNames(args);
  }

  @Query({
    access: 'anyone',
    route: 'GET card-labels',
    args: InRelease,
    output: CardLabels,
    description: 'The tags, rarities, artists and sets of the cards in a release, retired ones included.',
  })
  cardLabels(args: InRelease): Promise<CardLabels> {
    return this.catalogue.labels(args);
  }

  @Query({
    access: 'anyone',
    route: 'GET keywords',
    args: InRelease,
    output: z.array(Keyword),
    description: 'The keywords of a release.',
  })
  keywords(args: InRelease): Promise<readonly Keyword[]> {
    return this.catalogue.keywords(args);
  }

  @Query({
    access: 'anyone',
    route: 'GET formats',
    args: InRelease,
    output: z.array(Format),
    description: 'The formats of a release, retired ones included.',
  })
  formats(args: InRelease): Promise<readonly Format[]> {
    return this.catalogue.formats(args);
  }

  @Query({
    access: 'anyone',
    route: 'GET releases',
    args: PageArgs,
    output: ReleaseConnection,
    description: 'Every release. The first is the current one.',
  })
  releases(args: PageArgs): Promise<Page<ReleaseSummary>> {
    return this.catalogue.releases(args);
  }

  @Query({
    access: 'anyone',
    route: 'GET releases/:number',
    args: { number: ReleaseNumber },
    output: ReleaseSummary.nullable(),
    description: 'A release. `cards`, `card` and `formats` take its number to read it.',
  })
  release({ number }: { number: number }): Promise<ReleaseSummary | null> {
    return this.catalogue.release(number);
  }

  @Query({
    access: 'anyone',
    route: 'GET releases/:number/starter-decks',
    args: { release: ReleaseNumber },
    output: z.array(StarterDeckListing),
    description: 'The starter decks as one release had them.',
    rest: { params: { number: 'release' } },
  })
  releaseStarterDecks({ release }: { release: number }): Promise<StarterDeckListing[]> {
    return this.catalogue.starterDecks(release);
  }
}
