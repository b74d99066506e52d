import { z } from 'zod';
import { CARD_LIMITS } from '../../catalogue/cards/check-card.js';
import { CARD_KINDS, MAX_TAG_LENGTH, MAX_TAGS, RESULT_REASONS, SEATS } from '../../engine/index.js';
import { shape } from '../../platform/api/shapes.js';
import { Terms } from '../terms.js';

/* People keep records, so this is a stored format: a change that an old record would not fit takes a new version. */

export const RECORD_TYPE = 'system-ccg match record';
export const RECORD_VERSION = 1;

const MAX_CARDS = 99;

/** The length is checked first, so that an overlong list is refused without a look at its items. */
function list<Item extends z.ZodType>(item: Item, most: number): z.ZodType<z.output<Item>[]> {
  return z.array(z.unknown()).max(most).pipe(z.array(item));
}

const seat = z.enum(SEATS);
const time = z.iso.datetime({ offset: true, error: 'Must be a time such as 2030-01-31T12:00:00Z' });
const hash = z.string().regex(/^[0-9a-f]{64}$/, 'Must be 64 hex digits, in lower case');
const code = z.string().max(CARD_LIMITS.code).describe("A card's code.");
const ref = z.string().max(8);
/** Both decks can end up on one Desktop, beside the Programs that were created. */
const refs = list(ref, 3 * MAX_CARDS);

const RecordedFormat = shape('RecordedFormat', 'The format, as the release had it.', {
  code: z.string().max(64).describe("The format's code."),
  name: z.string().max(200).describe('What players call it.'),
  systemPoints: z.int().min(1).max(99).describe('What each Host starts with.'),
  firstSeatHandicap: z.int().min(0).max(98).optional().describe('How many fewer the first seat starts with.'),
  deckSize: z.int().min(10).max(MAX_CARDS).describe('The exact number of cards in a deck.'),
  copies: z.int().min(1).max(MAX_CARDS).describe('How many of one card a deck may hold.'),
  limits: list(z.object({ code, copies: z.int().min(0).describe('How many a deck may hold.') }), 1000).describe(
    'Lower limits and bans on single cards.',
  ),
});

const RecordedCard = shape('RecordedCard', 'A card, as the release had it.', {
  code,
  name: z.string().max(CARD_LIMITS.name).describe('What players call it.'),
  kind: z.enum(CARD_KINDS).describe('What it is.'),
  memory: z.int().min(1).max(9).describe('Its printed Memory.'),
  tags: list(z.string().max(MAX_TAG_LENGTH), MAX_TAGS).optional().describe('What card text can refer to it by.'),
  text: z.string().max(CARD_LIMITS.text).describe('What it does.'),
  sentences: z.array(z.unknown()).readonly().describe('The text compiled: `Sentence` of `system-ccg/engine`.'),
});
export type RecordedCard = z.infer<typeof RecordedCard>;

const RecordedSide = shape('RecordedSide', 'A Host and their deck.', {
  host: z
    .object({
      id: z.guid().describe("The Host's id."),
      username: z.string().max(100).describe('Their name when the record was exported.'),
    })
    .describe('Who sat here.'),
  deck: list(z.object({ code, count: z.int().min(1).max(MAX_CARDS).describe('How many.') }), MAX_CARDS).describe(
    'The deck list, with each card once.',
  ),
  directory: list(z.object({ ref: ref.describe('The label of this copy.'), code }), MAX_CARDS).describe(
    'The Directory as shuffled, top first, before any draw.',
  ),
});
export type RecordedSide = z.infer<typeof RecordedSide>;

const verbs = z.strictObject({
  pass: z.literal(true).describe('Passes.'),
  upload: z.object({ file: ref.describe('The card.') }).describe('Uploads.'),
  activate: z
    .object({
      input: ref.describe('The Input.'),
      pay: refs.describe('The Anti-Viruses Buffered.'),
      targets: refs.describe('Those named on activating it.'),
    })
    .describe('Activates an Input.'),
  attack: z.object({ viruses: refs.describe('The attackers.') }).describe('Attacks.'),
  block: z
    .object({ antiVirus: ref.describe('The blocker.'), viruses: refs.describe('The attackers blocked.') })
    .describe('Blocks.'),
  free: z.object({ virus: ref.describe('The Virus.') }).describe('Frees Memory.'),
  run: z
    .object({
      program: ref.describe('The Program.'),
      command: z.int().describe('Which of its Commands, from 0.'),
      pay: refs.describe('The Anti-Viruses Buffered.'),
    })
    .describe('Runs a Command.'),
  choose: z
    .object({ file: ref.optional().describe('The card.'), mode: z.int().optional().describe('The mode, from 0.') })
    .describe('Chooses a card or a mode.'),
  takeBack: z
    .object({ to: z.int().describe('The version to whose table the match returned.') })
    .describe("Takes back the Host's moves since then."),
  end: z.enum(['CONCEDED', 'TIMED_OUT', 'DRAW_AGREED']).describe('Ends the match from outside the rules.'),
});

export const RecordedAction = shape('RecordedAction', "One entry of a match's log.", {
  version: z.int().describe('The version that it led to, from 1.'),
  seat: seat.describe('Whose action it is.'),
  at: time.describe('When it was committed.'),
  action: verbs
    .partial()
    .refine((action) => Object.keys(action).length === 1, 'Must name exactly one action')
    .describe('Exactly one field is set.'),
});
export type RecordedAction = z.infer<typeof RecordedAction>;

export const MatchRecord = shape('MatchRecord', 'A finished match, with all that is needed to replay it.', {
  type: z.literal(RECORD_TYPE).describe('Says what this document is.'),
  recordVersion: z.literal(RECORD_VERSION).describe('The version of this layout.'),
  id: z.guid().describe("The match's id."),
  rulesVersion: z.int().describe('The version of the rules that it was played under.'),
  release: z
    .int()
    .describe("The catalogue release that its cards and format come from, but for the draft's in a draft match."),
  terms: Terms,
  format: RecordedFormat,
  startedAt: time.describe('When it started.'),
  finishedAt: time.describe('When it ended.'),
  seedCommitment: hash.describe('SHA-256 of the seed, as the challenge published it.'),
  seed: hash.describe('32 bytes, in hex.'),
  nonce: z.string().max(1000).describe('What the acceptor added to the seed. It may be empty.'),
  challenger: seat.describe('Where the challenger was seated.'),
  sides: z.object({ FIRST: RecordedSide, SECOND: RecordedSide }).describe('By seat.'),
  cards: list(RecordedCard, 2 * MAX_CARDS).describe('Every card of either deck, by code.'),
  actions: z.array(RecordedAction).describe('The whole log, in order.'),
  result: z
    .object({
      winner: seat.nullable().describe('Null for a draw.'),
      reason: z.enum(RESULT_REASONS).exclude(['ABORTED']).describe('How it ended.'),
    })
    .describe('The result.'),
});
export type MatchRecord = z.infer<typeof MatchRecord>;

/** GraphQL gives a record whole, so that what a client saves is a file that verifies. */
export const RecordDocument = z.unknown();
