import { Resolver } from '@nestjs/graphql';
import { Access } from '../../accounts/access.js';
import { Who, type Caller } from '../../accounts/caller.js';
import { Arg, Arguments, GraphMutation, GraphQuery, Input } from '../../platform/api/graphql/decorators.js';
import { PageArgs, type Page } from '../../platform/api/paging.js';
import { Id } from '../../platform/api/shapes.js';
import { Playtest, PlaytestConnection, PlaytestInput } from './playtest.shapes.js';
import { Playtests } from './playtests.service.js';

@Resolver()
export class PlaytestsResolver {
  constructor(private readonly service: Playtests) {}

  @Access('edit-cards')
  @GraphQuery(PlaytestConnection, "Editors: everyone's playtests, newest first.")
  playtests(@Arguments(PageArgs) args: PageArgs): Promise<Page<Playtest>> {
    return this.service.page(args);
  }

  @Access('edit-cards')
  @GraphQuery(Playtest.nullable(), "Editors: a playtest's progress or report.")
  playtest(@Arg('id', Id) id: string): Promise<Playtest | null> {
    return this.service.find(id);
  }

  @Access('edit-cards')
  @GraphMutation(Playtest, 'Editors: starts a playtest with the draft as it is now. Ask `playtest` for its progress.')
  startPlaytest(@Who() caller: Caller, @Input(PlaytestInput) input: PlaytestInput): Promise<Playtest> {
    return this.service.start(caller, input);
  }

  @Access('edit-cards')
  @GraphMutation(Playtest, 'Editors: cancels a playtest. CONFLICT if it has finished or failed.')
  cancelPlaytest(@Who() caller: Caller, @Arg('id', Id) id: string): Promise<Playtest> {
    return this.service.cancel(caller, id);
  }
}
