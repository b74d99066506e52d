import { Get, Post } from '@nestjs/common';
import { Access } from '../../accounts/access.js';
import { Who, type Caller } from '../../accounts/caller.js';
import { PageArgs, type Page } from '../../platform/api/paging.js';
import { Answers, JsonBody, PathParam, QueryParams, RestController } from '../../platform/api/rest/decorators.js';
import { Playtest, PlaytestConnection, PlaytestInput } from './playtest.shapes.js';
import { Playtests } from './playtests.service.js';

@RestController('Playtests')
export class PlaytestsController {
  constructor(private readonly service: Playtests) {}

  @Access('edit-cards')
  @Get('admin/playtests')
  @Answers(PlaytestConnection, "List everyone's playtests, newest first")
  playtests(@QueryParams(PageArgs) args: PageArgs): Promise<Page<Playtest>> {
    return this.service.page(args);
  }

  @Access('edit-cards')
  @Get('admin/playtests/:id')
  @Answers(Playtest, "Read a playtest's progress or report")
  playtest(@PathParam('id') id: string): Promise<Playtest | null> {
    return this.service.find(id);
  }

  @Access('edit-cards')
  @Post('admin/playtests')
  @Answers(Playtest, 'Start a playtest with the draft as it is now', 201)
  startPlaytest(@Who() caller: Caller, @JsonBody(PlaytestInput) input: PlaytestInput): Promise<Playtest> {
    return this.service.start(caller, input);
  }

  @Access('edit-cards')
  @Post('admin/playtests/:id/cancel')
  @Answers(Playtest, 'Cancel a playtest that is queued or running')
  cancelPlaytest(@Who() caller: Caller, @PathParam('id') id: string): Promise<Playtest> {
    return this.service.cancel(caller, id);
  }
}
