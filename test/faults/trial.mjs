import { setTimeout as sleep } from 'node:timers/promises';
import {
  checkActions,
  checkNotices,
  checkPushes,
  checkRatings,
  checkReplays,
  checkTimeOuts,
  noticesOwed,
} from './checks.mjs';
import { HABITS } from './duel.mjs';
import { Load } from './load.mjs';
import { PATIENCE_MS, until } from './patience.mjs';
import { startReceiver } from './receiver.mjs';
import { Report } from './report.mjs';
import { readStored } from './stored.mjs';

/** How often each habit is seen before the first fault, so that no run is too short to have them all. */
const WARM_UP = 3;

/** One installation under load: rounds of faults, and then the checks. */
export class Trial {
  #owed;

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
    this.load.hurried = true;
    await until('play to get going', () => Object.values(HABITS).every((habit) => report.counted(habit) >= WARM_UP));

    try {
      for (let round = 0; round < rounds; round++) {
        const fault = faults[round % faults.length];
        const began = performance.now();
        await this.#round(fault);
        console.log(`${String(round + 1).padStart(8)}  ${fault.name}, ${secondsSince(began)} s`);
      }
    } catch (error) {
      report.breach('A round did not end', error.message);
    }
    await this.load.end();
    this.#owed = noticesOwed((await this.installation.peek()).matches);
  }

  async judge() {
    const { installation, load, receiver, report } = this;
    await this.#awaitNotices();
    await Promise.all(installation.servers.map((server) => server.stop()));

    const { matches, ratings } = await readStored(installation.env);
    checkActions(load.duels, matches, report);
    checkTimeOuts(load.duels, matches, report);
    checkRatings(ratings, matches, report);
    checkNotices(receiver.heard, matches, report);
    checkPushes(load.duels, report);
    await checkReplays(installation.env, report);
    await installation.close();
  }

  async #round(fault) {
    const { installation, load, random, report } = this;
    // Nobody stops to think just before a fault, so that it finds requests at every stage.
    load.hurried = true;
    await sleep(300 + random.below(300));
    const struck = fault.strike(this);
    load.hurried = false;
    await struck;

    const mendedAt = performance.now();
    for (const server of installation.servers) {
      await until(`${server.name} to play and push again`, () => Math.min(server.playedAt, server.pushedAt) > mendedAt);
    }
    report.count(`rounds of: ${fault.name}`);
  }

  /** A job that a fault orphaned is retried within 80 seconds, so only a longer silence means that no more will come. */
  async #awaitNotices() {
    const { heard } = this.receiver;
    const began = performance.now();
    let [missing, lastHeardAt] = [this.#owed, began];
    while (missing.length > 0 && performance.now() - lastHeardAt < PATIENCE_MS) {
      const stillMissing = missing.filter((name) => !heard.has(name));
      if (stillMissing.length < missing.length) lastHeardAt = performance.now();
      missing = stillMissing;
      await sleep(200);
    }
    console.log(`${this.report.title}: waited ${secondsSince(began)} s for the last notices.`);
  }
}

function secondsSince(moment) {
  return ((performance.now() - moment) / 1000).toFixed(1);
}
