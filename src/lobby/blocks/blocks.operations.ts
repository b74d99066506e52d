import { SoughtName } from '../../accounts/account.shapes.js';
import type { Caller } from '../../accounts/auth/caller.js';
import { Mutation, Operations, Query } from '../../accounts/operation.js';
import { PageArgs, type Page } from '../../platform/api/paging.js';
import { Done } from '../../platform/api/shapes.js';
import { BlockedHost, BlockedHostConnection } from './block.shapes.js';
import { BlocksService } from './blocks.service.js';

@Operations('Blocks')
export class BlocksOperations {
  constructor(private readonly blocks: BlocksService) {}

  @Query({
    access: 'read',
    route: 'GET me/blocks',
    args: PageArgs,
    output: BlockedHostConnection,
    description: 'The Hosts whom the caller has blocked.',
  })
  blockedHosts(args: PageArgs, caller: Caller): Promise<Page<BlockedHost>> {
    return this.blocks.page(caller, args);
  }

  @Mutation({
    access: 'play',
    route: 'PUT me/blocks/:username',
    args: { username: SoughtName },
    output: BlockedHost,
    description: 'Ends the open challenges between the caller and a Host, and lets no new match start.',
  })
  blockHost({ username }: { username: string }, caller: Caller): Promise<BlockedHost> {
    return this.blocks.block(caller, username);
  }

  @Mutation({
    access: 'play',
    route: 'DELETE me/blocks/:username',
    args: { username: SoughtName },
    output: Done,
    description: "Lifts the caller's block of a Host, if there is one.",
  })
  unblockHost({ username }: { username: string }, caller: Caller): Promise<true> {
    return this.blocks.unblock(caller, username);
  }
}
