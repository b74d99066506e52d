import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { MatchDriver } from '../ours/match-driver.js';
import { onCleanUp } from '../support/clean-up.js';
import { mapConcurrently } from '../support/concurrency.js';
import type { Server } from './disturbance.js';

/** Enough for about a minute. */
const MATCHES = 40;
const WARM_UP_MS = 3000;
const AT_REST_MS = 1000;

/** Starts the play. Any later message stops it. */
export interface PlayCommand {
  readonly port: number;
  readonly matches: Pick<MatchDriver, 'id' | 'hosts'>[];
}

/** Plays matches that have nothing to do with the load. It has a process of its own, so that the load's driver adds nothing to its waits. */
export class Bystander {
  static async start(ours: Server): Promise<Bystander> {
    const child = fork(new URL('bystander-process.ts', import.meta.url));
    onCleanUp(() => Promise.resolve(void child.kill('SIGKILL')));
    const bystander = new Bystander(ours, child);
    await bystander.#answer();
    return bystander;
  }

  readonly #exited = new AbortController();
  #unplayed: MatchDriver[] = [];

  private constructor(
    private readonly ours: Server,
    private readonly child: ChildProcess,
  ) {
    child.once('exit', () => this.#exited.abort());
  }

  async waitsAtRest(): Promise<number[]> {
    await this.waitsDuring(() => sleep(WARM_UP_MS));
    return (await this.waitsDuring(() => sleep(AT_REST_MS))).waits;
  }

  /** In milliseconds. */
  async waitsDuring<Result>(work: () => Promise<Result>): Promise<{ waits: number[]; result: Result }> {
    const { ours, child } = this;
    this.#unplayed.push(...(await mapConcurrently(MATCHES - this.#unplayed.length, () => ours.createMatch())));
    await ours.waitUntilIdle();

    const matches = this.#unplayed.map(({ id, hosts }) => ({ id, hosts }));
    child.send({ port: ours.server.http.port, matches } satisfies PlayCommand);
    await this.#answer();
    const result = await work();
    child.send('stop');
    const { waits, matchesBegun } = await this.#answer<PlayReport>();
    this.#unplayed = this.#unplayed.slice(matchesBegun);
    return { waits, result };
  }

  async #answer<Message>(): Promise<Message> {
    const [message] = (await once(this.child, 'message', { signal: this.#exited.signal })) as [Message];
    return message;
  }
}

export interface PlayReport {
  readonly waits: number[];
  readonly matchesBegun: number;
}
