import assert from 'node:assert/strict';
import { SEATS, type Action, type Seat } from '../../src/engine/index.js';
import type { Forecast } from '../../src/matches/api/action.shapes.js';
import type { MatchEvent } from '../../src/matches/api/event.shapes.js';
import type { MatchWithTable } from '../../src/matches/api/match.shapes.js';
import { required } from '../support/required.js';
import { simpleActions } from '../support/simple-actions.js';
import type { Caller } from './api.js';
import type { SentMove } from './layout.js';

/** A match played over REST. The bot's seat has no caller. */
export class Duel {
  readonly moves: SentMove[] = [];

  constructor(
    readonly id: string,
    private readonly seats: Partial<Record<Seat, Caller>>,
  ) {}

  get path(): string {
    return `/matches/${this.id}`;
  }

  get hosts(): Caller[] {
    return SEATS.flatMap((seat) => this.seats[seat] ?? []);
  }

  host(seat: Seat = this.seats.FIRST ? 'FIRST' : 'SECOND'): Caller {
    return required(this.seats[seat], `a person in the ${seat} seat`);
  }

  seenBy(seat?: Seat): Promise<MatchWithTable> {
    return this.host(seat).get(this.path);
  }

  async events(): Promise<MatchEvent[]> {
    return (await this.host().get<{ nodes: MatchEvent[] }>(`${this.path}/events`)).nodes;
  }

  async setOrders(seat: Seat, orders: object): Promise<void> {
    const { version } = await this.seenBy(seat);
    await this.host(seat).send('PATCH', `${this.path}/orders`, { version, orders });
  }

  /** Saves a plan only if a forecast plays all of it, so that no choice can come between. Returns whether it did. */
  async setPlanIfForeseen(seat: Seat, plan: object[]): Promise<boolean> {
    const { stepsLeft } = await this.host(seat).post<Forecast>(`${this.path}/forecast`, { steps: plan });
    if (stepsLeft === 0) await this.setOrders(seat, { plan });
    return stepsLeft === 0;
  }

  /** Plays until the match, as whoever is asked sees it, is as wanted. Returns false if it ends first. */
  async playUntil(
    isWanted: (match: MatchWithTable) => boolean | Promise<boolean>,
    choose = variedAction,
  ): Promise<boolean> {
    let match = await this.seenBy();
    while (match.awaiting) {
      const host = this.host(match.awaiting);
      if (match.you !== match.awaiting) match = await this.seenBy(match.awaiting);
      if (await isWanted(match)) return true;
      const move = { version: match.version, action: choose(match) };
      match = await host.post(`${this.path}/actions`, move);
      this.moves.push({ username: host.username, ...move });
    }
    return false;
  }

  async playOut(): Promise<void> {
    await this.playUntil(() => false);
  }

  /** Passes for the opponent of a Host who has a plan, until all of it has been played. */
  async letPlansRun(): Promise<void> {
    for (const seat of SEATS) {
      const orders = async (): Promise<MatchWithTable['orders']> => (await this.seenBy(seat)).orders;
      const isDone = async (): Promise<boolean> => (await orders())?.plan.length === 0;
      if (await isDone()) continue;
      await this.playUntil(isDone, passiveAction);
      assert.equal((await orders())?.droppedPlan, null, 'A saved plan was dropped. Record again.');
    }
  }
}

/** Blocks and responds whenever it can, and activates an Input at every other chance. */
function variedAction({ prompt, version }: MatchWithTable): Action {
  const options = required(prompt?.options, 'options for the Host who is asked');
  const [antiVirus] = options.block?.antiViruses ?? [];
  if (options.block && antiVirus) return { block: { antiVirus, viruses: options.block.viruses } };

  const [input] = options.activate;
  if (input && (prompt?.kind === 'RESPOND' || (prompt?.kind === 'DRAW' && version % 2 === 0))) {
    const pay = input.payWith.slice(0, input.cost);
    return { activate: { input: input.ref, pay, targets: input.targets.flatMap(({ refs }) => refs.slice(0, 1)) } };
  }
  return required(simpleActions(options)[0], 'a legal action');
}

function passiveAction({ prompt }: MatchWithTable): Action {
  const [virus] = prompt?.options?.free ?? [];
  return virus ? { free: { virus } } : { pass: true };
}
