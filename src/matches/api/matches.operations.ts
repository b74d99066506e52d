import type { Caller } from '../../accounts/auth/caller.js';
import { FieldRoute, Mutation, Operations, Query } from '../../accounts/operation.js';
import type { Page } from '../../platform/api/paging.js';
import { Id } from '../../platform/api/shapes.js';
import { viewTag } from '../live/view-tag.js';
import { MatchListsService } from '../match-lists.service.js';
import { MatchesService } from '../matches.service.js';
import { MatchFinisher } from '../play/match-finisher.js';
import type { PlanStep } from '../play/orders.js';
import { PlayService } from '../play/play.service.js';
import type { ReactionOffer as Offer } from '../play/reaction-offers.js';
import type { SeenMatch } from '../view/seen-match.js';
import { Forecast, PlanInput, PlayInput, ReactionOffer, SetOrdersInput, TakeBackInput } from './action.shapes.js';
import { EventArgs, MatchEventConnection, type MatchEvent } from './event.shapes.js';
import { ANSWER_WITH_TABLE, Match, MatchConnection, PastVersion, PublicMatchesArgs } from './match.shapes.js';
import { Table } from './table.shapes.js';

@Operations('Matches')
export class MatchesOperations {
  constructor(
    private readonly matches: MatchesService,
    private readonly lists: MatchListsService,
    private readonly plays: PlayService,
    private readonly finisher: MatchFinisher,
  ) {}

  @Query({
    access: 'viewer',
    route: 'GET matches/:id',
    args: { id: Id },
    output: Match.nullable(),
    description: "One of the caller's matches, or a public one.",
    rest: { missing: 'match', etag: viewTag, answer: ANSWER_WITH_TABLE },
  })
  match({ id }: { id: string }, caller: Caller | null): Promise<SeenMatch | null> {
    return this.matches.open(id, caller);
  }

  @Query({
    access: 'viewer',
    route: 'GET matches',
    args: PublicMatchesArgs,
    output: MatchConnection,
    description: 'The matches that anyone may watch, newest first.',
  })
  publicMatches(args: PublicMatchesArgs, caller: Caller | null): Promise<Page<SeenMatch>> {
    return this.lists.public(caller, args);
  }

  @Query({
    access: 'read',
    route: 'POST matches/:id/forecast',
    args: { matchId: Id, steps: PlanInput },
    output: Forecast,
    description:
      "The prompt and options that would follow some steps if the opponent only passed, for building a plan. It works from the caller's view alone, and changes nothing.",
    rest: { params: { id: 'matchId' }, body: 'ForecastBody' },
  })
  forecast({ matchId, steps }: { matchId: string; steps: PlanStep[] }, caller: Caller): Promise<Forecast> {
    return this.matches.forecast(caller, matchId, steps);
  }

  @Mutation({
    access: 'play',
    route: 'POST matches/:id/actions',
    input: PlayInput,
    output: Match,
    description:
      "Answers once the action is committed. Safe to retry: if the action logged after `version` is the caller's and equals this one, the current match is returned and nothing changes. Refusals, in this order: STALE_VERSION, MATCH_OVER, NOT_YOUR_MOVE, ILLEGAL_ACTION.",
    rest: { summary: 'Play an action', params: { id: 'matchId' }, body: 'PlayBody', answer: ANSWER_WITH_TABLE },
  })
  play(input: PlayInput, caller: Caller): Promise<SeenMatch> {
    return this.plays.play(caller, input);
  }

  @Mutation({
    access: 'play',
    route: 'POST matches/:id/take-backs',
    input: TakeBackInput,
    output: Match,
    description:
      "Undoes the caller's last action, with what their orders played after it, if they have learnt nothing since; ILLEGAL_ACTION otherwise. It is an entry in the log, so the version rises. Safe to retry.",
    rest: {
      summary: 'Take an action back',
      params: { id: 'matchId' },
      body: 'TakeBackBody',
      answer: ANSWER_WITH_TABLE,
    },
  })
  takeBack(input: TakeBackInput, caller: Caller): Promise<SeenMatch> {
    return this.plays.takeBack(caller, input);
  }

  @Mutation({
    access: 'play',
    route: 'PATCH matches/:id/orders',
    input: SetOrdersInput,
    output: Match,
    description:
      'Private: changes neither the version nor anything the opponent sees. Applies from the next prompt on.',
    rest: { summary: "Change the caller's standing orders", params: { id: 'matchId' }, body: 'SetOrdersBody' },
  })
  setOrders(input: SetOrdersInput, caller: Caller): Promise<SeenMatch> {
    return this.plays.setOrders(caller, input);
  }

  @Mutation({
    access: 'play',
    route: 'POST matches/:id/concede',
    args: { matchId: Id },
    output: Match,
    description: 'Loses the match, whoever is asked. Safe to retry.',
    rest: { params: { id: 'matchId' } },
  })
  concede({ matchId }: { matchId: string }, caller: Caller): Promise<SeenMatch> {
    return this.finisher.concede(caller, matchId);
  }

  @Mutation({
    access: 'play',
    route: 'POST matches/:id/draw-offer',
    args: { matchId: Id },
    output: Match,
    description:
      'Offers a draw. If the opponent has offered one too, it is agreed. CONFLICT for a second offer before the match has moved on.',
    rest: { params: { id: 'matchId' } },
  })
  offerDraw({ matchId }: { matchId: string }, caller: Caller): Promise<SeenMatch> {
    return this.finisher.offerDraw(caller, matchId);
  }

  @Mutation({
    access: 'play',
    route: 'POST matches/:id/draw-offer/accept',
    args: { matchId: Id },
    output: Match,
    description: "Accepts the opponent's offer of a draw; CONFLICT if there is none.",
    rest: { params: { id: 'matchId' } },
  })
  acceptDraw({ matchId }: { matchId: string }, caller: Caller): Promise<SeenMatch> {
    return this.finisher.acceptDraw(caller, matchId);
  }

  @Mutation({
    access: 'play',
    route: 'DELETE matches/:id/draw-offer',
    args: { matchId: Id },
    output: Match,
    description: "Declines the opponent's offer of a draw, or takes back the caller's own.",
    rest: { params: { id: 'matchId' } },
  })
  declineDraw({ matchId }: { matchId: string }, caller: Caller): Promise<SeenMatch> {
    return this.finisher.declineDraw(caller, matchId);
  }

  @FieldRoute({
    access: 'viewer',
    route: 'GET matches/:id/events',
    args: EventArgs.extend({ id: Id }),
    output: MatchEventConnection,
    description: 'What happened in a match, oldest first.',
  })
  async matchEvents({ id, ...args }: EventArgs & { id: string }, caller: Caller | null): Promise<Page<MatchEvent>> {
    return (await this.matches.require(id, caller)).events(args);
  }

  @FieldRoute({
    access: 'viewer',
    route: 'GET matches/:id/reaction-offers',
    args: { id: Id },
    output: ReactionOffer.array(),
    description: "Reactions that suit the caller's Hand and Desktop, narrowest first.",
  })
  async reactionOffers({ id }: { id: string }, caller: Caller | null): Promise<Offer[]> {
    return (await this.matches.require(id, caller)).reactionOffers();
  }

  @FieldRoute({
    access: 'viewer',
    route: 'GET matches/:id/versions/:version',
    args: { id: Id, version: PastVersion },
    output: Table,
    description: 'The table as it stood at an earlier version.',
  })
  async tableAt({ id, version }: { id: string; version: number }, caller: Caller | null): Promise<Table> {
    return (await this.matches.require(id, caller)).tableAt(version);
  }
}
