import { Injectable } from '@nestjs/common';
import type { Action, View } from '../../engine/index.js';

/** Answers a prompt from its seat's view alone. */
export type StandIn = (view: View) => Action;

/**
 * The Hosts that the server plays for. Like standing orders, a bot answers in the commit of the action that asks it.
 */
@Injectable()
export class StandIns {
  private readonly byHost = new Map<string, StandIn>();

  register(hostId: string, standIn: StandIn): void {
    this.byHost.set(hostId, standIn);
  }

  for(hostId: string): StandIn | undefined {
    return this.byHost.get(hostId);
  }
}
