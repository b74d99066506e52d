import { Parent } from '@nestjs/graphql';
import { Access } from '../../accounts/access.js';
import { Account } from '../../accounts/account.shapes.js';
import { Who, type Caller } from '../../accounts/caller.js';
import { Arg, Arguments, GraphField, GraphMutation, ResolverOf } from '../../platform/api/graphql/decorators.js';
import { PageArgs, type Page } from '../../platform/api/paging.js';
import { Vacations } from '../clocks/vacations.js';
import { MatchLists } from '../match-lists.js';
import type { Stop } from '../play/orders.js';
import { Plays } from '../play/plays.js';
import type { SeenMatch } from '../seen-match.js';
import { Stops } from './action.shapes.js';
import { MatchConnection, OwnMatchesArgs } from './match.shapes.js';
import { Vacation, VacationDays } from './vacation.shapes.js';

/** What concerns all of a Host's matches at once. */
@ResolverOf(Account)
export class CorrespondenceResolver {
  constructor(
    private readonly lists: MatchLists,
    private readonly plays: Plays,
    private readonly vacations: Vacations,
  ) {}

  @GraphField(MatchConnection, "The caller's matches, newest first.")
  matches(@Parent() { host }: Account, @Arguments(OwnMatchesArgs) args: OwnMatchesArgs): Promise<Page<SeenMatch>> {
    return this.lists.own(host, args);
  }

  @GraphField(MatchConnection, 'The matches that await the caller, soonest deadline first.')
  inbox(@Parent() { host }: Account, @Arguments(PageArgs) args: PageArgs): Promise<Page<SeenMatch>> {
    return this.lists.inbox(host, args);
  }

  @GraphField(Stops, 'The stops that new matches start with.')
  defaultStops(@Parent() { host }: Account): Promise<Stop[]> {
    return this.plays.defaultStops(host);
  }

  @GraphField(Vacation)
  vacation(@Parent() { host }: Account): Promise<Vacation> {
    return this.vacations.of(host);
  }

  @Access('play')
  @GraphMutation(Stops, 'Sets the stops that new matches start with. Running matches keep theirs.')
  setDefaultStops(@Who() caller: Caller, @Arg('stops', Stops) stops: Stop[]): Promise<Stop[]> {
    return this.plays.setDefaultStops(caller, stops);
  }

  @Access('play')
  @GraphMutation(Vacation, "Pauses the caller's clocks, where the terms allow it, until it is used up or they play.")
  startVacation(@Who() caller: Caller, @Arg('days', VacationDays) days?: number | null): Promise<Vacation> {
    return this.vacations.start(caller, days);
  }

  @Access('play')
  @GraphMutation(Vacation, "Ends the caller's vacation, if there is one.")
  endVacation(@Who() caller: Caller): Promise<Vacation> {
    return this.vacations.end(caller);
  }
}
