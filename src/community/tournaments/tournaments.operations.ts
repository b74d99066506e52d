import { setTimeout as sleep } from 'node:timers/promises';
import type { Host } from '../../accounts/account.shapes.js';
import { requirePermission } from '../../accounts/auth/access.js';
import type { Caller } from '../../accounts/auth/caller.js';
import { AccountField, Mutation, Operations, Query } from '../../accounts/operation.js';
import { Costs } from '../../platform/api/graphql/decorators.js';
import type { Page } from '../../platform/api/paging.js';
import { Id } from '../../platform/api/shapes.js';
import { SECOND } from '../../platform/time/durations.js';
import { EntriesService } from './entries.service.js';
import { MAX_UNFINISHED, OrganisingService } from './organising.service.js';
import { TournamentDirector } from './tournament-director.js';
import { TournamentViews } from './tournament-views.js';
import {
  CreateTournamentInput,
  EntrantDeck,
  EntrantInput,
  GiveEntrantTimeInput,
  JoinTournamentInput,
  PauseTournamentInput,
  RemoveEntrantInput,
  RulePairingInput,
  Tournament,
  TournamentConnection,
  TournamentsArgs,
  type TournamentSummary,
} from './tournament.shapes.js';

/** An answer waits this long for the matches that its change starts. The rest start after it. */
const WAIT_FOR_MATCHES = 5 * SECOND;

const CHANGE = { access: 'community', output: Tournament } as const;
const params = { id: 'tournamentId' };

@Operations('Tournaments')
export class TournamentsOperations {
  constructor(
    private readonly views: TournamentViews,
    private readonly entries: EntriesService,
    private readonly organising: OrganisingService,
    private readonly director: TournamentDirector,
  ) {}

  // Its lists are not paged, and may run to megabytes.
  @Costs({ points: 100_000 })
  @Query({
    access: 'viewer',
    route: 'GET tournaments/:id',
    args: { id: Id },
    output: Tournament.nullable(),
    description: 'A tournament, for anyone who has its id.',
  })
  tournament({ id }: { id: string }, caller: Caller | null): Promise<Tournament | null> {
    return this.views.find(id, caller);
  }

  @Query({
    access: 'anyone',
    route: 'GET tournaments',
    args: TournamentsArgs,
    output: TournamentConnection,
    description: 'The tournaments that anyone may join or apply to.',
  })
  tournaments(args: TournamentsArgs): Promise<Page<TournamentSummary>> {
    return this.views.listed(args);
  }

  @AccountField({
    access: 'read',
    route: 'GET me/tournaments',
    name: 'tournaments',
    args: TournamentsArgs,
    output: TournamentConnection,
    description: 'The tournaments that the caller runs or has entered.',
  })
  ownTournaments(args: TournamentsArgs, host: Host): Promise<Page<TournamentSummary>> {
    return this.views.own(host, args);
  }

  @Query({
    access: 'viewer',
    route: 'GET tournaments/:id/entrants/:hostId/deck',
    args: EntrantInput.shape,
    output: EntrantDeck.nullable(),
    description: "An entrant's deck, if it is the caller's or the lists are open.",
    rest: { params },
  })
  entrantDeck(args: EntrantInput, caller: Caller | null): Promise<EntrantDeck | null> {
    return this.views.deckOf(args, caller);
  }

  @Mutation({
    ...CHANGE,
    route: 'POST tournaments',
    input: CreateTournamentInput,
    description: `The caller becomes its organiser, and need not play. A Host may run ${MAX_UNFINISHED} at once.`,
    rest: { status: 201 },
  })
  async createTournament(input: CreateTournamentInput, caller: Caller): Promise<Tournament> {
    if (input.clubId) requirePermission(caller, 'clubs');
    return this.views.require(await this.organising.create(caller, input), caller);
  }

  @Mutation({
    ...CHANGE,
    route: 'PUT tournaments/:id/entry',
    input: JoinTournamentInput,
    description: 'Joins, applies, or registers another deck. It needs `PLAY` too.',
    rest: { params, body: 'JoinTournamentBody' },
  })
  async joinTournament(input: JoinTournamentInput, caller: Caller): Promise<Tournament> {
    requirePermission(caller, 'play');
    await this.entries.join(caller, input);
    return this.views.require(input.tournamentId, caller);
  }

  @Mutation({
    ...CHANGE,
    route: 'DELETE tournaments/:id/entry',
    args: { id: Id },
    description: "Withdraws. The caller's running matches are conceded, and later ones forfeited. It needs `PLAY` too.",
  })
  leaveTournament({ id }: { id: string }, caller: Caller): Promise<Tournament> {
    requirePermission(caller, 'play');
    return this.after(this.entries.leave(caller, id), id, caller);
  }

  @Mutation({
    ...CHANGE,
    route: 'POST tournaments/:id/challenges',
    input: EntrantInput,
    description: 'Starts a match against a Host a little higher on a ladder. It needs `PLAY` too.',
    rest: { params, body: 'LadderChallengeBody' },
  })
  challengeOnLadder(input: EntrantInput, caller: Caller): Promise<Tournament> {
    requirePermission(caller, 'play');
    return this.after(this.entries.challenge(caller, input), input.tournamentId, caller);
  }

  @Mutation({
    ...CHANGE,
    route: 'POST tournaments/:id/start',
    args: { id: Id },
    description: 'For its organiser: seeds the entrants and starts the first matches. Safe to retry.',
  })
  startTournament({ id }: { id: string }, caller: Caller): Promise<Tournament> {
    return this.after(this.organising.start(caller, id), id, caller);
  }

  @Mutation({
    ...CHANGE,
    route: 'POST tournaments/:id/end',
    args: { id: Id },
    description:
      'For its organiser: finishes a ladder, or calls any other tournament off. Running matches are aborted.',
  })
  endTournament({ id }: { id: string }, caller: Caller): Promise<Tournament> {
    return this.after(this.organising.end(caller, id), id, caller);
  }

  @Mutation({
    ...CHANGE,
    route: 'POST tournaments/:id/acceptances',
    input: EntrantInput,
    description: 'For its organiser: accepts an applicant.',
    rest: { params, body: 'AcceptEntrantBody' },
  })
  acceptEntrant(input: EntrantInput, caller: Caller): Promise<Tournament> {
    return this.after(this.entries.accept(caller, input), input.tournamentId, caller);
  }

  @Mutation({
    ...CHANGE,
    route: 'POST tournaments/:id/removals',
    input: RemoveEntrantInput,
    description: 'For its organiser: turns an applicant down, or removes an entrant, who forfeits what is left.',
    rest: { params, body: 'RemoveEntrantBody' },
  })
  removeEntrant(input: RemoveEntrantInput, caller: Caller): Promise<Tournament> {
    return this.after(this.organising.remove(caller, input), input.tournamentId, caller);
  }

  @Mutation({
    ...CHANGE,
    route: 'POST tournaments/:id/time',
    input: GiveEntrantTimeInput,
    description: "For its organiser: adds to an entrant's bank in each of their running matches.",
    rest: { params, body: 'GiveEntrantTimeBody' },
  })
  giveEntrantTime(input: GiveEntrantTimeInput, caller: Caller): Promise<Tournament> {
    return this.after(this.organising.giveTime(caller, input), input.tournamentId, caller);
  }

  @Mutation({
    ...CHANGE,
    route: 'PUT tournaments/:id/pause',
    input: PauseTournamentInput,
    description: 'For its organiser: stops its clocks, and starts no match meanwhile. Hosts may still move.',
    rest: { params, body: 'PauseTournamentBody' },
  })
  pauseTournament(input: PauseTournamentInput, caller: Caller): Promise<Tournament> {
    return this.after(this.organising.pause(caller, input), input.tournamentId, caller);
  }

  @Mutation({
    ...CHANGE,
    route: 'POST tournaments/:id/rulings',
    input: RulePairingInput,
    description:
      "For its organiser: decides a pairing, and aborts its running match. A finished match's rating stands.",
    rest: { params, body: 'RulePairingBody' },
  })
  rulePairing(input: RulePairingInput, caller: Caller): Promise<Tournament> {
    return this.after(this.organising.rule(caller, input), input.tournamentId, caller);
  }

  private async after(change: Promise<void>, id: string, caller: Caller): Promise<Tournament> {
    await change;
    await Promise.race([this.director.advance(id), sleep(WAIT_FOR_MATCHES, undefined, { ref: false })]);
    return this.views.require(id, caller);
  }
}
