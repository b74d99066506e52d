import { SoughtName, type Host } from '../../accounts/account.shapes.js';
import type { Caller } from '../../accounts/auth/caller.js';
import { AccountField, Mutation, Operations } from '../../accounts/operation.js';
import { PageArgs, type Page } from '../../platform/api/paging.js';
import { Count, shape } from '../../platform/api/shapes.js';
import { VacationsService } from '../clocks/vacations.service.js';
import { MatchListsService } from '../match-lists.service.js';
import type { Stop } from '../play/orders.js';
import { PlayService } from '../play/play.service.js';
import type { SeenMatch } from '../view/seen-match.js';
import { Stops } from './action.shapes.js';
import { HeadToHead, MatchConnection, OwnMatchesArgs } from './match.shapes.js';
import { Vacation, VACATION_DESCRIPTION, VacationDays } from './vacation.shapes.js';

const STOPS_ANSWER = {
  shape: shape('DefaultStops', 'The stops that new matches start with.', { stops: Stops }),
  from: (stops: Stop[]) => ({ stops }),
};

const COUNT_ANSWER = {
  shape: shape('InboxCount', 'How many matches await the caller.', { count: Count.describe('From 0.') }),
  from: (count: number) => ({ count }),
};

/** What concerns all of a Host's matches at once. */
@Operations('Correspondence')
export class CorrespondenceOperations {
  constructor(
    private readonly lists: MatchListsService,
    private readonly plays: PlayService,
    private readonly vacations: VacationsService,
  ) {}

  @AccountField({
    access: 'read',
    route: 'GET me/matches',
    name: 'matches',
    args: OwnMatchesArgs,
    output: MatchConnection,
    description: "The caller's matches, newest first.",
  })
  ownMatches(args: OwnMatchesArgs, host: Host): Promise<Page<SeenMatch>> {
    return this.lists.own(host, args);
  }

  @AccountField({
    access: 'read',
    route: 'GET me/inbox',
    args: PageArgs,
    output: MatchConnection,
    description: 'The matches that await the caller, soonest deadline first.',
  })
  inbox(args: PageArgs, host: Host): Promise<Page<SeenMatch>> {
    return this.lists.inbox(host, args);
  }

  @AccountField({
    access: 'read',
    route: 'GET me/inbox/count',
    output: Count,
    description: 'How many matches await the caller.',
    rest: { answer: COUNT_ANSWER },
  })
  inboxCount(host: Host): Promise<number> {
    return this.lists.inboxCount(host);
  }

  @AccountField({
    access: 'read',
    route: 'GET me/head-to-head/:opponent',
    args: { opponent: SoughtName },
    output: HeadToHead,
    description: "The caller's results against one Host.",
  })
  headToHead({ opponent }: { opponent: string }, host: Host): Promise<HeadToHead> {
    return this.lists.headToHead(host, opponent);
  }

  @AccountField({
    access: 'read',
    route: 'GET me/default-stops',
    output: Stops,
    description: 'The stops that new matches start with.',
    rest: { answer: STOPS_ANSWER },
  })
  defaultStops(host: Host): Promise<Stop[]> {
    return this.plays.defaultStops(host);
  }

  @AccountField({
    access: 'read',
    route: 'GET me/vacation',
    output: Vacation,
    description: VACATION_DESCRIPTION,
    rest: { summary: "The caller's vacation" },
  })
  vacation(host: Host): Promise<Vacation> {
    return this.vacations.of(host);
  }

  @Mutation({
    access: 'play',
    route: 'PUT me/default-stops',
    args: { stops: Stops },
    output: Stops,
    description: 'Sets the stops that new matches start with. Running matches keep theirs.',
    rest: { body: 'DefaultStopsBody', answer: STOPS_ANSWER },
  })
  setDefaultStops({ stops }: { stops: Stop[] }, caller: Caller): Promise<Stop[]> {
    return this.plays.setDefaultStops(caller, stops);
  }

  @Mutation({
    access: 'play',
    route: 'POST me/vacation',
    args: { days: VacationDays },
    output: Vacation,
    description: "Pauses the caller's clocks, where the terms allow it, until it is used up or they play.",
    rest: { body: 'VacationBody' },
  })
  startVacation({ days }: { days?: number | null }, caller: Caller): Promise<Vacation> {
    return this.vacations.start(caller, days);
  }

  @Mutation({
    access: 'play',
    route: 'DELETE me/vacation',
    output: Vacation,
    description: "Ends the caller's vacation, if there is one.",
  })
  endVacation(caller: Caller): Promise<Vacation> {
    return this.vacations.end(caller);
  }
}
