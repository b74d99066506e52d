import { z } from 'zod';
import { Host, SoughtName } from '../../accounts/account.shapes.js';
import { FormatCode } from '../../catalogue/formats/format.shapes.js';
import { BotLevel, ClockInput, Terms } from '../../matches/terms.js';
import { connection, PageArgs } from '../../platform/api/paging.js';
import { DateTime, enumShape, Id, inputShape, shape } from '../../platform/api/shapes.js';
import { LIVE_WAIT_MINUTES } from '../waiting-time.js';

export const CHALLENGE_DAYS = 14;

export const ChallengeStatus = enumShape('ChallengeStatus', 'What has become of a challenge.', {
  OPEN: 'It can be accepted.',
  ACCEPTED: 'Its match has started.',
  DECLINED: 'The Host who was challenged said no.',
  WITHDRAWN: 'Its maker took it back.',
  EXPIRED: `Nobody accepted it within ${CHALLENGE_DAYS} days, or ${LIVE_WAIT_MINUTES} minutes where the clock's cap is under a day.`,
});
export type ChallengeStatus = z.infer<typeof ChallengeStatus>;

export const Challenge = shape(
  'Challenge',
  "An offer of a match. It holds its maker's deck list as it was then, unseen.",
  {
    id: Id,
    challenger: Host.describe('Who made it.'),
    opponent: Host.nullable().describe('Who may accept it; null if anyone may.'),
    status: ChallengeStatus,
    whyUnplayable: z
      .string()
      .nullable()
      .describe(
        'A sentence, while it is open but a later release has made its deck illegal. Only its maker is told of the cards.',
      ),
    terms: Terms,
    listed: z
      .boolean()
      .describe('Whether it stands in `openChallenges`. If not, an open one is for whoever is sent its id.'),
    seedCommitment: z.string().describe("SHA-256 of the match's seed in hex, fixed before anyone can add a nonce."),
    createdAt: DateTime.describe('When it was made.'),
    expiresAt: DateTime.describe('When it expires, if it is still open.'),
    matchId: Id.nullable().describe('Its match, once accepted, if the caller may see that.'),
    rematchOfId: Id.nullable().describe('If it offers a rematch, the match that it follows.'),
  },
);
export type Challenge = z.infer<typeof Challenge>;

export const ChallengeConnection = connection('Challenge', Challenge, 'One page of challenges, newest first.');

export const DeckId = Id.describe("One of the caller's decks, or a starter deck.");

export const Nonce = z
  .string()
  .max(256)
  .nullish()
  .describe('Any text. It is mixed into the seed, so that the server alone cannot choose the shuffle.');

/** The terms as a Host asks for them. */
export const termsFields = {
  format: FormatCode.nullish().describe('Standard, unless given.'),
  clock: ClockInput.nullish().describe('Unless given: 3 days, plus 1 day a hand-over, capped at 7.'),
  rated: z.boolean().nullish().describe('False unless given. A match against the bot cannot be rated.'),
  public: z.boolean().nullish().describe('Whether anyone may watch. False unless given.'),
  vacation: z.boolean().nullish().describe('False rules out pausing for vacation.'),
  takeBacks: z.boolean().nullish().describe('False rules out taking an action back.'),
  weekendPause: z.boolean().nullish().describe("True pauses each Host's clock over their weekend."),
  draft: z
    .boolean()
    .nullish()
    .describe(
      "True plays with the draft's cards and formats, as they are when the match starts. It is unrated and private, against the bot or a named editor. Making and accepting it need the role EDITOR or ADMIN, and the scope `ADMIN`.",
    ),
  botLevel: BotLevel.nullish().describe('Only against the bot. NORMAL unless given.'),
};

export const CreateChallengeInput = inputShape('CreateChallengeInput', 'A challenge to make.', {
  deckId: DeckId,
  opponent: SoughtName.nullish().describe('A username. Without one anyone may accept. `bot` accepts at once.'),
  listed: z
    .boolean()
    .nullish()
    .describe('False keeps a challenge to anyone out of `openChallenges`, for a link to a friend.'),
  ...termsFields,
});
export type CreateChallengeInput = z.infer<typeof CreateChallengeInput>;

export const AcceptChallengeInput = inputShape('AcceptChallengeInput', 'A challenge to accept.', {
  challengeId: Id.describe('The challenge.'),
  deckId: DeckId,
  nonce: Nonce,
});
export type AcceptChallengeInput = z.infer<typeof AcceptChallengeInput>;

export const RematchInput = inputShape('RematchInput', 'A match to play again.', {
  matchId: Id.describe("A finished match of the caller's."),
  deckId: DeckId.nullish().describe('Unless given, the list that the caller played the match with.'),
  nonce: Nonce.describe('Any text. It is mixed into the seed if this call starts the match.'),
});
export type RematchInput = z.infer<typeof RematchInput>;

export const OpenChallengesArgs = PageArgs.extend({
  format: FormatCode.nullish().describe('Only those of this format.'),
});
export type OpenChallengesArgs = z.infer<typeof OpenChallengesArgs>;

export const OwnChallengesArgs = PageArgs.extend({
  direction: enumShape('ChallengeDirection', 'Whose challenges.', {
    SENT: 'Those that the caller made.',
    RECEIVED: 'Those made to the caller by name.',
  })
    .nullish()
    .describe('Both, unless given.'),
  status: ChallengeStatus.nullish().describe('Only those of this status.'),
});
export type OwnChallengesArgs = z.infer<typeof OwnChallengesArgs>;
