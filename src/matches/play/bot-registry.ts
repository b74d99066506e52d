import { Injectable } from '@nestjs/common';
import type { Action, View } from '../../engine/index.js';

/** Answers a prompt from its seat's view alone. */
export type Bot = (view: View) => Action;

/**
 * The Hosts that the server plays for. Like standing orders, a bot answers in the commit of the action that asks it.
 */
@Injectable()
export class BotRegistry {
  private readonly byHost = new Map<string, Bot>();

  register(hostId: string, bot: Bot): void {
    this.byHost.set(hostId, bot);
  }

  for(hostId: string): Bot | undefined {
    return this.byHost.get(hostId);
  }
}
