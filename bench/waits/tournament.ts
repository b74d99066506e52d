import { until } from '../../scripts/support/until.js';
import type { SignedInHost } from '../ours/match-driver.js';
import { mapConcurrently } from '../support/concurrency.js';
import { cyclic } from '../support/cyclic.js';
import { under } from '../support/report.js';
import { timed } from '../support/timed.js';
import type { Disturbance, Server } from './disturbance.js';

const ENTRANTS = 1000;
const RUNNING = '{ me { matches(status: ACTIVE) { nodes { id } } } }';

/** A Swiss that is ready to start. */
export class Swiss {
  static async open(ours: Server, entrants: SignedInHost[], clubId?: string): Promise<Swiss> {
    const create =
      'mutation ($clubId: ID) { createTournament(input: { name: "Open", kind: SWISS, rounds: 20, clubId: $clubId }) { id } }';
    const { id } = await ours.ask<{ id: string }>(cyclic(entrants, 0), create, { clubId });
    await mapConcurrently(entrants.length, (index) => {
      const input = `{ tournamentId: "${id}", deckId: "${cyclic(ours.standard.deckIds, index)}" }`;
      return ours.ask(cyclic(entrants, index), `mutation { joinTournament(input: ${input}) { id } }`);
    });
    return new Swiss(ours, id, entrants);
  }

  private constructor(
    private readonly ours: Server,
    readonly id: string,
    private readonly entrants: SignedInHost[],
  ) {}

  /** Resolves when the first round's matches have started. */
  async start(): Promise<void> {
    await this.ours.ask(cyclic(this.entrants, 0), `mutation { startTournament(id: "${this.id}") { id } }`);
    await this.#untilAllPlay();
  }

  /** Ends all matches but one. What it returns ends that, and resolves when the next round's matches have started. */
  async nearlyFinishRound(): Promise<() => Promise<void>> {
    const running = await mapConcurrently(this.entrants.length, async (index) => {
      const host = cyclic(this.entrants, index);
      return [cyclic(await this.#matchesOf(host), 0), host] as const;
    });
    const concessions = [...new Map(running)].map(
      ([matchId, host]) =>
        () =>
          this.ours.ask(host, `mutation { concede(matchId: "${matchId}") { id } }`),
    );
    await mapConcurrently(concessions.length - 1, (index) => cyclic(concessions, index + 1)());
    await this.ours.waitUntilIdle();
    return async () => {
      await cyclic(concessions, 0)();
      await this.#untilAllPlay();
    };
  }

  /** Asks after one entrant at a time, which adds little to the load. */
  async #untilAllPlay(): Promise<void> {
    for (const host of this.entrants) {
      await until('the round', async () => (await this.#matchesOf(host)).length > 0, 100);
    }
  }

  async #matchesOf(host: SignedInHost): Promise<string[]> {
    const { matches } = await this.ours.ask<{ matches: { nodes: { id: string }[] } }>(host, RUNNING);
    return matches.nodes.map(({ id }) => id);
  }
}

const running = new WeakMap<Server, Swiss>();

/** Each round of the benchmark starts the next round of one Swiss. */
export const tournament: Disturbance = {
  figure: 'time until every entrant has seen their match, ms',
  target: under(10_000),
  async prepare(ours) {
    const begun = running.get(ours);
    if (begun) {
      const finishRound = await begun.nearlyFinishRound();
      return () => timed(finishRound);
    }
    const swiss = await Swiss.open(ours, await mapConcurrently(ENTRANTS, (index) => ours.signUp(`entrant${index}`)));
    running.set(ours, swiss);
    return () => timed(() => swiss.start());
  },
};
