import { z } from 'zod';
import { Host } from '../../accounts/account.shapes.js';
import { connection } from '../../platform/api/paging.js';
import { enumShape, shape } from '../../platform/api/shapes.js';
import { TextWarning } from '../cards/card-text.shapes.js';
import { Card } from '../cards/card.shapes.js';
import { Format } from '../formats/format.shapes.js';
import { Problem } from '../formats/problem.shapes.js';
import { Keyword } from '../keywords/keyword.shapes.js';
import { StarterDeckListing } from '../releases/release.shapes.js';

export const Change = enumShape('Change', 'How the draft differs from the current release in one thing.', {
  ADDED: 'It is new.',
  CHANGED: 'It has been edited, or brought back from retirement.',
  RETIRED: 'It is being retired.',
});
export type Change = z.infer<typeof Change>;

const BEFORE = 'As the current release has it. Null if it is new.';
const AFTER = 'As the draft has it. Null if it is gone.';

export const CardChange = shape('CardChange', 'A card that differs between the current release and the draft.', {
  change: Change,
  before: Card.nullable().describe(BEFORE),
  after: Card.describe('As the draft has it.'),
  fields: z.array(z.string()).describe('The fields of `Card` that differ. Empty for a new card.'),
  warnings: z.array(TextWarning).describe('About its text as the draft has it. They do not block publishing.'),
  author: Host.describe('Who last drafted it.'),
});
export type CardChange = z.infer<typeof CardChange>;

export const CardChangeConnection = connection('CardChange', CardChange, 'One page of changed cards, by name.');

const FormatChange = shape('FormatChange', 'A format that differs between the current release and the draft.', {
  change: Change,
  before: Format.nullable().describe(BEFORE),
  after: Format.nullable().describe(AFTER),
});

const StarterDeckChange = shape('StarterDeckChange', 'A starter deck whose name, format or list differs.', {
  change: Change,
  before: StarterDeckListing.nullable().describe(BEFORE),
  after: StarterDeckListing.nullable().describe(AFTER),
});

const KeywordChange = shape('KeywordChange', 'A keyword that differs between the current release and the draft.', {
  change: Change,
  before: Keyword.nullable().describe(BEFORE),
  after: Keyword.nullable().describe(AFTER),
});

export const DraftOverview = shape('Draft', 'The next release, which players cannot see. All admins share it.', {
  version: z.int().describe('Raised by every change. Send it as `draftVersion` to act on just what was read.'),
  release: z.int().describe('The number that it would be published under.'),
  changedCards: z.int().describe('How many cards differ from the current release; `draftCardChanges` lists them.'),
  formats: z.array(Format).describe('All its formats.'),
  formatChanges: z.array(FormatChange).describe('Those that differ from the current release.'),
  starterDecks: z.array(StarterDeckListing).describe('All its starter decks.'),
  starterDeckChanges: z.array(StarterDeckChange).describe('Those that differ from the current release.'),
  keywords: z.array(Keyword).describe('All its keywords.'),
  keywordChanges: z.array(KeywordChange).describe('Those that differ from the current release.'),
  sets: z.array(z.string()).describe('The sets that a format can name.'),
  problems: z.array(Problem).describe('What keeps it from being published. Empty when it can be.'),
});
export type DraftOverview = z.infer<typeof DraftOverview>;
