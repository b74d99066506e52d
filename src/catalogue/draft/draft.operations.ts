import { z } from 'zod';
import type { Caller } from '../../accounts/auth/caller.js';
import { Mutation, Operations, Query } from '../../accounts/operation.js';
import { PageArgs, type Page } from '../../platform/api/paging.js';
import { Done, Id } from '../../platform/api/shapes.js';
import { Card, CardCode, CardConnection, CardLabels, CardSearch } from '../cards/card.shapes.js';
import { Format, FormatCode } from '../formats/format.shapes.js';
import { Problem } from '../formats/problem.shapes.js';
import { Keyword, KeywordName } from '../keywords/keyword.shapes.js';
import { ReleaseNumber, ReleaseSummary, StarterDeckListing } from '../releases/release.shapes.js';
import { CardEditor } from './card-editor.js';
import {
  CardInput,
  DraftSelection,
  FormatInput,
  KeywordInput,
  PublishArgs,
  SeenCard,
  SeenDraft,
  SeenPart,
  StarterDeckInput,
} from './draft-input.shapes.js';
import { DraftReader } from './draft-reader.js';
import { CardChangeConnection, DraftOverview, type CardChange } from './draft.shapes.js';
import { KeywordEditor } from './keyword-editor.js';
import { PartEditor } from './part-editor.js';
import { Publisher } from './publisher.js';

const CardArgs = SeenCard.extend({ code: CardCode });
const FormatArgs = SeenPart.extend({ code: FormatCode });
const ReturnArgs = SeenDraft.extend({ release: ReleaseNumber });
const KeywordArgs = SeenPart.extend({ name: KeywordName });
const StarterDeckArgs = SeenPart.extend({ deckId: Id });

@Operations('Draft')
export class DraftOperations {
  constructor(
    private readonly reader: DraftReader,
    private readonly cards: CardEditor,
    private readonly parts: PartEditor,
    private readonly keywords: KeywordEditor,
    private readonly publisher: Publisher,
  ) {}

  @Query({
    access: 'edit-cards',
    route: 'GET admin/draft',
    output: DraftOverview,
    description: 'Admins and editors: the draft, its difference, and what would block publishing.',
  })
  draft(): Promise<DraftOverview> {
    return this.reader.overview();
  }

  @Query({
    access: 'edit-cards',
    route: 'GET admin/cards',
    args: CardSearch,
    output: CardConnection,
    description: 'Admins and editors: searches the cards as they would be published.',
  })
  draftCards(search: CardSearch): Promise<Page<Card>> {
    return this.reader.cards(search);
  }

  @Query({
    access: 'edit-cards',
    route: 'GET admin/card-labels',
    output: CardLabels,
    description: 'Admins and editors: the tags, rarities, artists and sets as they would be published.',
  })
  draftCardLabels(): Promise<CardLabels> {
    return this.reader.labels();
  }

  @Query({
    access: 'edit-cards',
    route: 'GET admin/cards/:code',
    args: { code: CardCode },
    output: Card.nullable(),
    description: 'Admins and editors: a card as it would be published. Its `id` is the next `basedOn`.',
  })
  cardInDraft({ code }: { code: string }): Promise<Card | null> {
    return this.reader.card(code);
  }

  @Query({
    access: 'edit-cards',
    route: 'GET admin/draft/card-changes',
    args: PageArgs,
    output: CardChangeConnection,
    description: 'Admins and editors: the cards that differ from the current release.',
  })
  draftCardChanges(args: PageArgs): Promise<Page<CardChange>> {
    return this.reader.cardChanges(args);
  }

  @Query({
    access: 'edit-cards',
    route: 'POST admin/draft/check-selection',
    input: DraftSelection,
    output: z.array(Problem),
    description: 'Admins and editors: what would keep some of the changes from being published without the rest.',
  })
  checkDraftSelection(only: DraftSelection): Promise<Problem[]> {
    return this.reader.problemsOf(only);
  }

  @Mutation({
    access: 'edit-cards',
    route: 'POST admin/cards',
    input: CardInput,
    output: Card,
    description: 'Admins and editors: creates or changes a card in the draft of the next release.',
  })
  draftCard(input: CardInput, caller: Caller): Promise<Card> {
    return this.cards.write(caller, input);
  }

  @Mutation({
    access: 'edit-cards',
    route: 'POST admin/cards/:code/retire',
    args: CardArgs,
    output: Card,
    description: 'Admins and editors: retires a card in the draft. It stays readable in the decks that hold it.',
  })
  retireCard(args: z.infer<typeof CardArgs>, caller: Caller): Promise<Card> {
    return this.cards.retire(caller, args.code, args);
  }

  @Mutation({
    access: 'edit-cards',
    route: 'DELETE admin/draft/card-changes/:code',
    args: CardArgs,
    output: Done,
    description: "Admins and editors: takes one card's change out of the draft. A new card disappears.",
  })
  revertCard(args: z.infer<typeof CardArgs>, caller: Caller): Promise<true> {
    return this.cards.revert(caller, args.code, args);
  }

  @Mutation({
    access: 'administer',
    route: 'POST admin/formats',
    input: FormatInput,
    output: Format,
    description: 'Admins: creates, changes or retires a format in the draft.',
  })
  draftFormat(input: FormatInput, caller: Caller): Promise<Format> {
    return this.parts.writeFormat(caller, input);
  }

  @Mutation({
    access: 'administer',
    route: 'DELETE admin/draft/format-changes/:code',
    args: FormatArgs,
    output: Done,
    description: "Admins: takes one format's change out of the draft. A new format disappears.",
  })
  revertFormat(args: z.infer<typeof FormatArgs>, caller: Caller): Promise<true> {
    return this.parts.revertFormat(caller, args.code, args);
  }

  @Mutation({
    access: 'administer',
    route: 'POST admin/starter-decks',
    input: StarterDeckInput,
    output: StarterDeckListing,
    description: 'Admins: creates or changes a starter deck in the draft.',
  })
  draftStarterDeck(input: StarterDeckInput, caller: Caller): Promise<StarterDeckListing> {
    return this.parts.writeStarterDeck(caller, input);
  }

  @Mutation({
    access: 'administer',
    route: 'DELETE admin/starter-decks/:id',
    args: StarterDeckArgs,
    output: Done,
    description: 'Admins: takes a starter deck out of the draft.',
    rest: { params: { id: 'deckId' } },
  })
  retireStarterDeck(args: z.infer<typeof StarterDeckArgs>, caller: Caller): Promise<true> {
    return this.parts.retireStarterDeck(caller, args.deckId, args);
  }

  @Mutation({
    access: 'administer',
    route: 'DELETE admin/draft/starter-deck-changes/:id',
    args: StarterDeckArgs,
    output: Done,
    description:
      "Admins: takes one starter deck's change out of the draft. A new one disappears, and a retired one returns.",
    rest: { params: { id: 'deckId' } },
  })
  revertStarterDeck(args: z.infer<typeof StarterDeckArgs>, caller: Caller): Promise<true> {
    return this.parts.revertStarterDeck(caller, args.deckId, args);
  }

  @Mutation({
    access: 'administer',
    route: 'POST admin/keywords',
    input: KeywordInput,
    output: Keyword,
    description:
      'Admins: defines a keyword in the draft. The cards that use it change with it; if any cannot, the refusal lists those `cards`.',
  })
  draftKeyword(input: KeywordInput, caller: Caller): Promise<Keyword> {
    return this.keywords.write(caller, input);
  }

  @Mutation({
    access: 'administer',
    route: 'DELETE admin/keywords/:name',
    args: KeywordArgs,
    output: Done,
    description: 'Admins: takes a keyword out of the draft. While it is in use, the refusal lists those `cards`.',
  })
  removeKeyword(args: z.infer<typeof KeywordArgs>, caller: Caller): Promise<true> {
    return this.keywords.remove(caller, args.name, args);
  }

  @Mutation({
    access: 'administer',
    route: 'DELETE admin/draft',
    args: SeenDraft,
    output: Done,
    description: "Admins: throws away everyone's changes, so that the draft equals the current release.",
  })
  discardDraft(seen: SeenDraft, caller: Caller): Promise<true> {
    return this.publisher.discard(caller, seen);
  }

  @Mutation({
    access: 'administer',
    route: 'POST admin/draft/return',
    args: ReturnArgs,
    output: Done,
    description:
      'Admins: replaces the draft with the catalogue as a release had it. Later cards and formats are retired. If the draft has changes, it needs `draftVersion`.',
    rest: { body: 'DraftReturnBody' },
  })
  draftReturnToRelease(args: z.infer<typeof ReturnArgs>, caller: Caller): Promise<true> {
    return this.publisher.draftReturnTo(caller, args.release, args);
  }

  @Mutation({
    access: 'administer',
    route: 'POST admin/releases',
    args: PublishArgs,
    output: ReleaseSummary,
    description:
      'Admins: makes the draft, or some of its changes, the current release. ILLEGAL_DECK while it has `problems`.',
    rest: { status: 201 },
  })
  publishCatalogue(args: PublishArgs, caller: Caller): Promise<ReleaseSummary> {
    return this.publisher.publish(caller, args);
  }
}
