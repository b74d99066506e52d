import { Resolver } from '@nestjs/graphql';
import { Access } from '../../accounts/access.js';
import { SoughtName } from '../../accounts/account.shapes.js';
import { Who, type Caller } from '../../accounts/caller.js';
import { Arg, Arguments, Done, GraphMutation, GraphQuery } from '../../platform/api/graphql/decorators.js';
import { PageArgs, type Page } from '../../platform/api/paging.js';
import { BlockedHost, BlockedHostConnection } from './block.shapes.js';
import { Blocks } from './blocks.service.js';

@Resolver()
export class BlocksResolver {
  constructor(private readonly blocks: Blocks) {}

  @Access('read')
  @GraphQuery(BlockedHostConnection, 'The Hosts whom the caller has blocked.')
  blockedHosts(@Who() caller: Caller, @Arguments(PageArgs) args: PageArgs): Promise<Page<BlockedHost>> {
    return this.blocks.page(caller, args);
  }

  @Access('play')
  @GraphMutation(BlockedHost, 'Ends the open challenges between the caller and a Host, and lets no new match start.')
  blockHost(@Who() caller: Caller, @Arg('username', SoughtName) username: string): Promise<BlockedHost> {
    return this.blocks.block(caller, username);
  }

  @Access('play')
  @GraphMutation(Done, "Lifts the caller's block of a Host, if there is one.")
  unblockHost(@Who() caller: Caller, @Arg('username', SoughtName) username: string): Promise<true> {
    return this.blocks.unblock(caller, username);
  }
}
