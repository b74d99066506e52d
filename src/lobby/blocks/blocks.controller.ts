import { Delete, Get, Put } from '@nestjs/common';
import { Access } from '../../accounts/access.js';
import { SoughtName } from '../../accounts/account.shapes.js';
import { Who, type Caller } from '../../accounts/caller.js';
import { PageArgs, type Page } from '../../platform/api/paging.js';
import { Answers, AnswersNothing, PathParam, QueryParams, RestController } from '../../platform/api/rest/decorators.js';
import { BlockedHost, BlockedHostConnection } from './block.shapes.js';
import { Blocks } from './blocks.service.js';

@RestController('Blocks')
export class BlocksController {
  constructor(private readonly blocks: Blocks) {}

  @Access('read')
  @Get('me/blocks')
  @Answers(BlockedHostConnection, 'List the Hosts whom the caller has blocked')
  blockedHosts(@Who() caller: Caller, @QueryParams(PageArgs) args: PageArgs): Promise<Page<BlockedHost>> {
    return this.blocks.page(caller, args);
  }

  @Access('play')
  @Put('me/blocks/:username')
  @Answers(BlockedHost, 'End the open challenges between the caller and a Host, and let no new match start')
  blockHost(@Who() caller: Caller, @PathParam('username', SoughtName) username: string): Promise<BlockedHost> {
    return this.blocks.block(caller, username);
  }

  @Access('play')
  @Delete('me/blocks/:username')
  @AnswersNothing("Lift the caller's block of a Host, if there is one")
  async unblockHost(@Who() caller: Caller, @PathParam('username', SoughtName) username: string): Promise<void> {
    await this.blocks.unblock(caller, username);
  }
}
