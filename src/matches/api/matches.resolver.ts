import { Resolver } from '@nestjs/graphql';
import { Access } from '../../accounts/access.js';
import { Who, type Caller } from '../../accounts/caller.js';
import { Arg, Arguments, GraphMutation, GraphQuery, Input } from '../../platform/api/graphql/decorators.js';
import type { Page } from '../../platform/api/paging.js';
import { Id } from '../../platform/api/shapes.js';
import { MatchLists } from '../match-lists.js';
import { Matches } from '../matches.service.js';
import { Finisher } from '../play/finisher.js';
import type { PlanStep } from '../play/orders.js';
import { Plays } from '../play/plays.js';
import type { SeenMatch } from '../seen-match.js';
import { Forecast, PlanInput, PlayInput, SetOrdersInput } from './action.shapes.js';
import { Match, MatchConnection, PublicMatchesArgs } from './match.shapes.js';

@Resolver()
export class MatchesResolver {
  constructor(
    private readonly matches: Matches,
    private readonly lists: MatchLists,
    private readonly plays: Plays,
    private readonly finisher: Finisher,
  ) {}

  @Access('viewer')
  @GraphQuery(Match.nullable(), "One of the caller's matches, or a public one.")
  match(@Who() caller: Caller | null, @Arg('id', Id) id: string): Promise<SeenMatch | null> {
    return this.matches.open(id, caller);
  }

  @Access('viewer')
  @GraphQuery(MatchConnection, 'The matches that anyone may watch, newest first.')
  publicMatches(
    @Who() caller: Caller | null,
    @Arguments(PublicMatchesArgs) args: PublicMatchesArgs,
  ): Promise<Page<SeenMatch>> {
    return this.lists.public(caller, args);
  }

  @Access('read')
  @GraphQuery(
    Forecast,
    "The prompt and options that would follow some steps if the opponent only passed, for building a plan. It works from the caller's view alone, and changes nothing.",
  )
  forecast(
    @Who() caller: Caller,
    @Arg('matchId', Id) id: string,
    @Arg('steps', PlanInput) steps: PlanStep[],
  ): Promise<Forecast> {
    return this.matches.forecast(caller, id, steps);
  }

  @Access('play')
  @GraphMutation(
    Match,
    "Answers once the action is committed. Safe to retry: if the action logged after `version` is the caller's and equals this one, the current match is returned and nothing changes. Refusals, in this order: STALE_VERSION, MATCH_OVER, NOT_YOUR_MOVE, ILLEGAL_ACTION.",
  )
  play(@Who() caller: Caller, @Input(PlayInput) input: PlayInput): Promise<SeenMatch> {
    return this.plays.play(caller, input);
  }

  @Access('play')
  @GraphMutation(
    Match,
    'Private: changes neither the version nor anything the opponent sees. Applies from the next prompt on.',
  )
  setOrders(@Who() caller: Caller, @Input(SetOrdersInput) input: SetOrdersInput): Promise<SeenMatch> {
    return this.plays.setOrders(caller, input);
  }

  @Access('play')
  @GraphMutation(Match, 'Loses the match, whoever is asked. Safe to retry.')
  concede(@Who() caller: Caller, @Arg('matchId', Id) id: string): Promise<SeenMatch> {
    return this.finisher.concede(caller, id);
  }

  @Access('play')
  @GraphMutation(Match, 'Offers a draw. If the opponent has offered one too, it is agreed.')
  offerDraw(@Who() caller: Caller, @Arg('matchId', Id) id: string): Promise<SeenMatch> {
    return this.finisher.offerDraw(caller, id);
  }

  @Access('play')
  @GraphMutation(Match, "Accepts the opponent's offer of a draw; CONFLICT if there is none.")
  acceptDraw(@Who() caller: Caller, @Arg('matchId', Id) id: string): Promise<SeenMatch> {
    return this.finisher.acceptDraw(caller, id);
  }

  @Access('play')
  @GraphMutation(Match, "Declines the opponent's offer of a draw, or takes back the caller's own.")
  declineDraw(@Who() caller: Caller, @Arg('matchId', Id) id: string): Promise<SeenMatch> {
    return this.finisher.declineDraw(caller, id);
  }
}
