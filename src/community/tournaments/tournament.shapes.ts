import { z } from 'zod';
import { Host } from '../../accounts/account.shapes.js';
import { DeckEntry } from '../../catalogue/formats/entry.shapes.js';
import { FormatCode } from '../../catalogue/formats/format.shapes.js';
import { ClockInput, Terms } from '../../matches/terms.js';
import { connection, PageArgs } from '../../platform/api/paging.js';
import { CreationKey, DateTime, enumShape, Id, inputShape, line, shape } from '../../platform/api/shapes.js';
import { LADDER_REACH } from './rules/ladder.js';
import { MAX_SWISS_ROUNDS } from './rules/swiss.js';

export const TournamentKind = enumShape('TournamentKind', 'Who meets whom.', {
  ROUND_ROBIN: 'Everyone meets everyone once.',
  SWISS: 'Each round pairs equal scores.',
  KNOCKOUT: 'The loser is out.',
  LADDER: `It stands until it is ended. A Host challenges one up to ${LADDER_REACH} places above, and takes their place by winning.`,
});
export type TournamentKind = z.infer<typeof TournamentKind>;

export const TournamentStatus = enumShape('TournamentStatus', 'How far a tournament has come.', {
  SIGN_UP: 'It takes entrants, and has not started.',
  RUNNING: 'It is being played.',
  FINISHED: 'Play is over. Only a ruling can still change a result.',
  CANCELLED: 'It was called off.',
});
export type TournamentStatus = z.infer<typeof TournamentStatus>;

const Joining = enumShape('TournamentJoining', 'Who may join.', {
  OPEN: 'Anyone. It is listed.',
  LINK: 'Whoever has its id. It is not listed.',
  APPROVAL: 'Whoever the organiser accepts. It is listed.',
  CLUB: 'The members of its club. It is listed only there.',
});

const DeckLists = enumShape('TournamentDeckLists', "When anyone may read the entrants' decks.", {
  CLOSED: 'Never, not even the organiser.',
  FROM_START: 'Once it has started.',
  AT_END: 'Once it has finished.',
});

export const EntrantStatus = enumShape('EntrantStatus', "A Host's part in a tournament.", {
  WAITING: 'The organiser has not accepted them yet.',
  PLAYING: 'They take part, or did to the end.',
  WITHDRAWN: 'They left, or closed their account.',
  REMOVED: 'The organiser removed them, or their account was suspended.',
});
export type EntrantStatus = z.infer<typeof EntrantStatus>;

export const PairingOutcome = enumShape('PairingOutcome', 'How a pairing was decided.', {
  PLAYED: 'By its matches. Without a winner it is a draw.',
  BYE: 'Its one Host had no opponent.',
  FORFEIT: 'A Host had left or had no legal deck. Without a winner, neither scores.',
  RULED: 'By the organiser. Without a winner it is a draw.',
});
export type PairingOutcome = z.infer<typeof PairingOutcome>;

const Entrant = shape('Entrant', 'A Host in a tournament.', {
  host: Host,
  rank: z.int().describe('From 1, and never shared.'),
  points: z.number().describe('A win or a bye is 1, and a draw is a half.'),
  opponentsPoints: z.number().describe('The first tie-break of a Swiss: the points of all whom they have met.'),
  beatenPoints: z
    .number()
    .describe('The next, and that of a round robin: the points of those whom they beat, and half for a draw.'),
  seed: z.int().describe('The last tie-break: their place by rating at the start. On a ladder, their place now.'),
  status: EntrantStatus,
});

const TournamentPairing = shape('TournamentPairing', 'Two Hosts who meet in a round, or one with a bye.', {
  id: Id,
  round: z.int().describe('From 1.'),
  hosts: z.array(Host).describe('On a ladder, the challenger is first.'),
  matchId: Id.nullable().describe('Its latest match, if one has started. A private one opens only for its Hosts.'),
  matchIds: z.array(Id).describe('All its matches, oldest first.'),
  outcome: PairingOutcome.nullable().describe('Null until it is decided.'),
  winner: Host.nullable().describe('Null until it is decided, and for a draw.'),
  rulable: z.boolean().describe('Whether the organiser can rule on it now.'),
});

const Ruling = shape('Ruling', 'Something that the organiser did.', {
  at: DateTime.describe('When.'),
  by: Host.describe('Which organiser, of whom a club can have several.'),
  text: z.string().describe('What, as a sentence.'),
  hosts: z.array(Host).describe('Whom it concerns. For a result, any winner is first.'),
  reason: z.string().nullable().describe("In the organiser's words."),
});

const ClubLabel = shape('ClubLabel', 'The club that a tournament belongs to.', {
  id: Id,
  name: z.string().describe('What it is called.'),
});

const choices = {
  description: z.string().trim().max(4000).describe('Plain text.'),
  joining: Joining,
  deckLists: DeckLists,
  lockedDecks: z.boolean().describe('If not, an entrant may register another deck for the matches yet to start.'),
  paced: z.boolean().describe('Whether a round robin starts each round only when the one before is over.'),
  bestOf: z.int().describe('1 or, in a knockout, 3.'),
};

export const TournamentSummary = shape('TournamentSummary', 'A tournament, without its entrants and pairings.', {
  id: Id,
  name: z.string().describe('What its organiser calls it.'),
  organiser: Host.describe("Who made it, and runs it unless a club's organisers do. They see no Hand."),
  club: ClubLabel.nullable().describe('Null if it has none, or that has closed.'),
  kind: TournamentKind,
  status: TournamentStatus,
  ...choices,
  terms: Terms.describe('Those of its matches.'),
  release: z.int().nullable().describe('The catalogue release that it is pinned to, if any.'),
  rounds: z.int().nullable().describe('Null for a ladder, and before the start unless it was given.'),
  round: z.int().describe('The last that has been paired; 0 before the start.'),
  entrantCount: z.int().describe('Those who take part.'),
  pausedUntil: DateTime.nullable().describe('If it is paused, when that ends at the latest.'),
  startedAt: DateTime.nullable().describe('When it started.'),
  finishedAt: DateTime.nullable().describe('When it finished or was called off.'),
});
export type TournamentSummary = z.infer<typeof TournamentSummary>;

export const Tournament = shape('Tournament', 'A tournament, as anyone who has its id may see it.', {
  ...TournamentSummary.shape,
  youOrganise: z.boolean().describe('Whether the caller runs it.'),
  entrants: z.array(Entrant).describe('By rank.'),
  pairings: z.array(TournamentPairing).describe('By round, and in a knockout from the top of the bracket down.'),
  applicants: z.array(Host).describe('Who waits to be accepted. Only the organiser sees others than themselves.'),
  challengeable: z.array(Host).describe('On a ladder, whom the caller can challenge now.'),
  rulings: z.array(Ruling).describe('Oldest first.'),
});
export type Tournament = z.infer<typeof Tournament>;

export const TournamentConnection = connection(
  'TournamentSummary',
  TournamentSummary,
  'One page of tournaments, newest first.',
);

export const TournamentsArgs = PageArgs.extend({
  status: TournamentStatus.nullish().describe('Only those of this status.'),
});
export type TournamentsArgs = z.infer<typeof TournamentsArgs>;

export const EntrantDeck = shape('EntrantDeck', 'The deck that an entrant has registered.', {
  name: z.string().describe('What they call it.'),
  entries: z.array(DeckEntry).describe('Its cards.'),
});
export type EntrantDeck = z.infer<typeof EntrantDeck>;

export const CreateTournamentInput = inputShape('CreateTournamentInput', 'A tournament to run.', {
  name: line(80).describe('Up to 80 characters.'),
  kind: TournamentKind,
  rounds: z
    .int()
    .min(1)
    .max(MAX_SWISS_ROUNDS)
    .nullish()
    .describe('For a Swiss. Unless given, enough to leave one winner.'),
  format: FormatCode.nullish().describe('Standard, unless given.'),
  clock: ClockInput.nullish().describe('Unless given, that of a challenge.'),
  rated: z.boolean().nullish().describe('False unless given.'),
  public: z.boolean().nullish().describe('Whether anyone may watch its matches. False unless given.'),
  vacation: z.boolean().nullish().describe('False rules out pausing for vacation.'),
  weekendPause: z.boolean().nullish().describe("True pauses each Host's clock over their weekend."),
  takeBacks: z.boolean().nullish().describe('False rules out taking an action back.'),
  description: choices.description.nullish(),
  joining: Joining.nullish().describe('Unless given, CLUB if it has one, and otherwise LINK.'),
  clubId: Id.nullish().describe('A club that the caller organises. It needs the scope `CLUBS` too.'),
  creationKey: CreationKey,
  deckLists: DeckLists.nullish().describe('CLOSED unless given.'),
  lockedDecks: z.boolean().nullish().describe('True unless given, but false on a ladder.'),
  pinned: z.boolean().nullish().describe("Whether it keeps today's cards. True unless given, but false on a ladder."),
  paced: choices.paced.nullish(),
  bestOf: z
    .int()
    .refine((matches) => matches === 1 || matches === 3, 'Must be 1 or 3')
    .nullish()
    .describe('For a knockout: 1 unless given, or 3.'),
});
export type CreateTournamentInput = z.infer<typeof CreateTournamentInput>;

const tournamentId = Id.describe('The tournament.');
const hostId = Id.describe('The entrant.');
const reason = line(300).nullish().describe('For the record, which anyone who sees the tournament can read.');

export const JoinTournamentInput = inputShape('JoinTournamentInput', 'A deck to enter with.', {
  tournamentId,
  deckId: Id.describe("One of the caller's decks, or a starter deck. Its list is copied."),
});
export type JoinTournamentInput = z.infer<typeof JoinTournamentInput>;

export const EntrantInput = inputShape('EntrantInput', 'An entrant of a tournament.', { tournamentId, hostId });
export type EntrantInput = z.infer<typeof EntrantInput>;

export const RemoveEntrantInput = inputShape('RemoveEntrantInput', 'An entrant to remove.', {
  tournamentId,
  hostId,
  reason,
});
export type RemoveEntrantInput = z.infer<typeof RemoveEntrantInput>;

export const GiveEntrantTimeInput = inputShape('GiveEntrantTimeInput', "Time for an entrant's running matches.", {
  tournamentId,
  hostId,
  seconds: z
    .int()
    .min(1)
    .max(28 * 86_400)
    .describe('At most 28 days.'),
  creationKey: CreationKey,
  reason,
});
export type GiveEntrantTimeInput = z.infer<typeof GiveEntrantTimeInput>;

export const PauseTournamentInput = inputShape('PauseTournamentInput', 'A pause, in place of any before.', {
  tournamentId,
  days: z.int().min(0).max(28).describe('For how long, up to 28. With 0, play goes on.'),
  reason,
});
export type PauseTournamentInput = z.infer<typeof PauseTournamentInput>;

export const RulePairingInput = inputShape('RulePairingInput', "The organiser's result for a pairing.", {
  tournamentId,
  pairingId: Id.describe('The pairing.'),
  winnerId: Id.nullable().describe('One of its Hosts, or null for a draw, which a knockout cannot have.'),
  reason,
});
export type RulePairingInput = z.infer<typeof RulePairingInput>;
