import type { Caller } from '../../accounts/auth/caller.js';
import { Mutation, Operations, Query } from '../../accounts/operation.js';
import { PageArgs, type Page } from '../../platform/api/paging.js';
import { Id } from '../../platform/api/shapes.js';
import { Playtest, PlaytestConnection, PlaytestInput } from './playtest.shapes.js';
import { PlaytestsService } from './playtests.service.js';

@Operations('Playtests')
export class PlaytestsOperations {
  constructor(private readonly service: PlaytestsService) {}

  @Query({
    access: 'edit-cards',
    route: 'GET admin/playtests',
    args: PageArgs,
    output: PlaytestConnection,
    description: "Editors: everyone's playtests, newest first.",
  })
  playtests(args: PageArgs): Promise<Page<Playtest>> {
    return this.service.page(args);
  }

  @Query({
    access: 'edit-cards',
    route: 'GET admin/playtests/:id',
    args: { id: Id },
    output: Playtest.nullable(),
    description: "Editors: a playtest's progress or report.",
  })
  playtest({ id }: { id: string }): Promise<Playtest | null> {
    return this.service.find(id);
  }

  @Mutation({
    access: 'edit-cards',
    route: 'POST admin/playtests',
    input: PlaytestInput,
    output: Playtest,
    description: 'Editors: starts a playtest with the draft as it is now. Ask `playtest` for its progress.',
    rest: { status: 201 },
  })
  startPlaytest(input: PlaytestInput, caller: Caller): Promise<Playtest> {
    return this.service.start(caller, input);
  }

  @Mutation({
    access: 'edit-cards',
    route: 'POST admin/playtests/:id/cancel',
    args: { id: Id },
    output: Playtest,
    description: 'Editors: cancels a playtest. CONFLICT if it has finished or failed.',
  })
  cancelPlaytest({ id }: { id: string }, caller: Caller): Promise<Playtest> {
    return this.service.cancel(caller, id);
  }
}
