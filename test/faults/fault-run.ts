import { setTimeout as sleep } from 'node:timers/promises';
import { until, WAIT_TIMEOUT_MS } from '../../scripts/support/until.js';
import {
  checkActions,
  checkNotices,
  checkPushes,
  checkRatings,
  checkReplays,
  checkTimeOuts,
  expectedNotices,
} from './checks.js';
import { SCENARIOS } from './match-driver.js';
import { Load } from './load.js';
import { startReceiver } from './receiver.js';
import { Report } from './report.js';
import { readStored } from './stored.js';

/** How often each scenario is seen before the first fault, so that no run is too short to have them all. */
const WARM_UP = 3;

/** One installation under load: rounds of faults, and then the checks. */
export class FaultRun {
  #expected;

  constructor(title, faults, random) {
    Object.assign(this, { faults, random, report: new Report(title) });
    for (const { name } of faults) this.report.count(`rounds of: ${name}`, 0);
    for (const what of faults.flatMap(({ exercises }) => exercises)) this.report.count(what, 0);
  }

  async play(install, rounds) {
    const { faults, report, random } = this;
    console.log(`\n${report.title}`);
    this.installation = await install(report);
    this.receiver = await startReceiver();
    this.load = new Load(this.installation.servers, report, random.fork());
    await this.load.start(this.receiver.url);
    this.load.atFullSpeed = true;
    await until('play to get going', () =>
      Object.values(SCENARIOS).every((scenario) => report.counted(scenario) >= WARM_UP),
    );

    try {
      for (let round = 0; round < rounds; round++) {
        const fault = faults[round % faults.length];
        const began = performance.now();
        await this.#round(fault);
        console.log(`${String(round + 1).padStart(8)}  ${fault.name}, ${secondsSince(began)} s`);
      }
    } catch (error) {
      report.fail('A round did not end', error.message);
    }
    await this.load.end();
    this.#expected = expectedNotices((await this.installation.readStored()).matches);
  }

  async verify() {
    const { installation, load, receiver, report } = this;
    await this.#awaitNotices();
    await Promise.all(installation.servers.map((server) => server.stop()));

    const { matches, ratings } = await readStored(installation.env);
    checkActions(load.drivers, matches, report);
    checkTimeOuts(load.drivers, matches, report);
    checkRatings(ratings, matches, report);
    checkNotices(receiver.received, matches, report);
    checkPushes(load.drivers, report);
    await checkReplays(installation.env, report);
    await installation.close();
  }

  async #round(fault) {
    const { installation, load, random, report } = this;
    // No think time just before a fault, so that it finds requests at every stage.
    load.atFullSpeed = true;
    await sleep(300 + random.below(300));
    const injected = fault.inject(this);
    load.atFullSpeed = false;
    await injected;

    const restoredAt = performance.now();
    // Or a slow request could be cut short in every round, and never be answered.
    await Promise.allSettled(load.client.unanswered);
    for (const server of installation.servers) {
      await until(
        `${server.name} to play and push again`,
        () => Math.min(server.playedAt, server.pushedAt) > restoredAt,
      );
    }
    report.count(`rounds of: ${fault.name}`);
  }

  /** A job that a fault orphaned is retried within 80 seconds, so only a longer silence means that no more will come. */
  async #awaitNotices() {
    const { received } = this.receiver;
    const began = performance.now();
    let [missing, lastReceivedAt] = [this.#expected, began];
    while (missing.length > 0 && performance.now() - lastReceivedAt < WAIT_TIMEOUT_MS) {
      const stillMissing = missing.filter((name) => !received.has(name));
      if (stillMissing.length < missing.length) lastReceivedAt = performance.now();
      missing = stillMissing;
      await sleep(200);
    }
    console.log(`${this.report.title}: waited ${secondsSince(began)} s for the last notices.`);
  }
}

function secondsSince(moment) {
  return ((performance.now() - moment) / 1000).toFixed(1);
}
