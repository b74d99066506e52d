import { Injectable } from '@nestjs/common';
import type { Action, Deductions, View } from '../../engine/index.js';
import type { BotLevel } from '../terms.js';

/** Answers prompts from what its seat may know, and nothing else. */
export interface Bot {
  /** Like a standing order, in the commit of the action that asks it. Null if at this level it must `think`. */
  answer(view: View, level?: BotLevel): Action | null;
  /** Outside any commit. Null if the server is stopping. */
  think(view: View, deductions: Deductions): Promise<Action | null>;
}

/** The Hosts that the server plays for. */
@Injectable()
export class BotRegistry {
  private readonly byHost = new Map<string, Bot>();

  register(hostId: string, bot: Bot): void {
    this.byHost.set(hostId, bot);
  }

  for(hostId: string): Bot | undefined {
    return this.byHost.get(hostId);
  }

  hostIds(): string[] {
    return [...this.byHost.keys()];
  }
}
