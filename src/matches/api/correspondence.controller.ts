import { Delete, Get, Post, Put } from '@nestjs/common';
import { Access } from '../../accounts/access.js';
import { Who, type Caller } from '../../accounts/caller.js';
import { PageArgs, type Page } from '../../platform/api/paging.js';
import { Answers, JsonBody, QueryParams, RestController } from '../../platform/api/rest/decorators.js';
import { shape } from '../../platform/api/shapes.js';
import { Vacations } from '../clocks/vacations.js';
import { MatchLists } from '../match-lists.js';
import { Plays } from '../play/plays.js';
import type { SeenMatch } from '../seen-match.js';
import { DefaultStops } from './action.shapes.js';
import { MatchConnection, OwnMatchesArgs } from './match.shapes.js';
import { Vacation, VacationBody } from './vacation.shapes.js';

const StopsAnswer = shape('DefaultStops', 'The stops that new matches start with.', DefaultStops.shape);

@RestController('Correspondence')
export class CorrespondenceController {
  constructor(
    private readonly lists: MatchLists,
    private readonly plays: Plays,
    private readonly vacations: Vacations,
  ) {}

  @Access('read')
  @Get('me/matches')
  @Answers(MatchConnection, "List the caller's matches, newest first")
  ownMatches(@Who() caller: Caller, @QueryParams(OwnMatchesArgs) args: OwnMatchesArgs): Promise<Page<SeenMatch>> {
    return this.lists.own(caller, args);
  }

  @Access('read')
  @Get('me/inbox')
  @Answers(MatchConnection, 'List the matches that await the caller, soonest deadline first')
  inbox(@Who() caller: Caller, @QueryParams(PageArgs) args: PageArgs): Promise<Page<SeenMatch>> {
    return this.lists.inbox(caller, args);
  }

  @Access('read')
  @Get('me/default-stops')
  @Answers(StopsAnswer, 'Read the stops that new matches start with')
  async defaultStops(@Who() caller: Caller): Promise<DefaultStops> {
    return { stops: await this.plays.defaultStops(caller) };
  }

  @Access('play')
  @Put('me/default-stops')
  @Answers(StopsAnswer, 'Set the stops that new matches start with')
  async setDefaultStops(@Who() caller: Caller, @JsonBody(DefaultStops) { stops }: DefaultStops): Promise<DefaultStops> {
    return { stops: await this.plays.setDefaultStops(caller, stops) };
  }

  @Access('read')
  @Get('me/vacation')
  @Answers(Vacation, "Read the caller's vacation")
  vacation(@Who() caller: Caller): Promise<Vacation> {
    return this.vacations.of(caller);
  }

  @Access('play')
  @Post('me/vacation')
  @Answers(Vacation, "Pause the caller's clocks until the vacation is used up or they play")
  startVacation(@Who() caller: Caller, @JsonBody(VacationBody) { days }: VacationBody): Promise<Vacation> {
    return this.vacations.start(caller, days);
  }

  @Access('play')
  @Delete('me/vacation')
  @Answers(Vacation, "End the caller's vacation")
  endVacation(@Who() caller: Caller): Promise<Vacation> {
    return this.vacations.end(caller);
  }
}
