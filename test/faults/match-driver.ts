import { setTimeout as sleep } from 'node:timers/promises';
import { simpleActions } from '../../scripts/support/simple-actions.js';
import { until } from '../../scripts/support/until.js';
import * as operations from './operations.js';

const PASS = { pass: true };
const END_THE_UPLOADS = { plan: [{ at: 'UPLOAD', action: PASS }] };
const REACTIONS = [
  { at: 'DRAW', action: PASS },
  ...['BLOCK', 'DAMAGE'].map((at) => ({ at, lethal: false, action: PASS })),
];
const MAX_THINK_TIME_MS = 250;

export const SCENARIOS = {
  races: 'races between two actions',
  repeats: 'acknowledged actions sent again',
  plans: 'plans set',
  takeBacks: 'actions taken back',
};

/** One match as its two Hosts play it, with all that they sent and were told. */
export class MatchDriver {
  /** Each with its `seat`, `action`, the `version` that it answers, and whether it was `acknowledged`. */
  sent = [];
  /** Pairs from `sent`. */
  races = [];
  /** For each subscription, the events that it pushed; and all the events, as read once the match was over. */
  pushed = [];
  events;

  constructor(load, random, { id, you }, challenger, acceptor, hasShortClock) {
    Object.assign(this, { load, client: load.client, random, id, hasShortClock });
    this.hosts = you === 'FIRST' ? { FIRST: acceptor, SECOND: challenger } : { FIRST: challenger, SECOND: acceptor };
  }

  /** Plays up to `moves` actions. A match that is not over by then is conceded or, on a short clock, left. */
  async play(moves) {
    let match = await this.#read('FIRST');
    while (!match.result && this.sent.length < moves && !this.load.ending) {
      if (match.awaiting !== match.you) {
        match = await this.#read(match.awaiting);
        continue;
      }
      const thinkTime = this.random.below(MAX_THINK_TIME_MS);
      if (!this.load.atFullSpeed) await sleep(thinkTime);
      match = (await this.#move(match)) ?? (await this.#read(match.you));
    }
    if (match.result) return;
    if (this.hasShortClock) await until('a time-out', async () => (await this.#read('FIRST')).result, 250);
    else await this.#send(match, { end: 'CONCEDED' }, operations.concede(this.id));
  }

  #read(seat) {
    return this.client.get(this.hosts[seat], operations.readMatch(this.id));
  }

  /** The match after the move, unless it was refused. */
  async #move(match) {
    const choices = simpleActions(match.prompt.options);
    // On a short clock, both racers could rightly lose to the time-out.
    const mayRace = choices.length > 1 && !this.hasShortClock;
    if (mayRace && (this.load.racing || this.random.oneIn(10))) return this.#race(match, choices);

    const [action] = choices;
    const planned = action.upload && this.random.oneIn(2);
    const orders = planned ? { ...END_THE_UPLOADS, reactions: REACTIONS } : undefined;
    const operation = operations.play(this.id, { version: match.version, action, orders });
    const { after } = await this.#send(match, action, operation);
    if (after && orders) this.load.report.count(SCENARIOS.plans);
    if (after && this.random.oneIn(10)) {
      await this.client.get(this.hosts[match.you], operation);
      this.load.report.count(SCENARIOS.repeats);
    }
    return after?.canTakeBack && this.random.oneIn(5) ? this.#takeBack(after, match.version) : after;
  }

  async #takeBack(match, to) {
    const { after } = await this.#send(match, { takeBack: { to } }, operations.takeBack(this.id, match.version));
    if (after) this.load.report.count(SCENARIOS.takeBacks);
    return after;
  }

  async #race(match, choices) {
    const { servers, report } = this.load;
    const racers = await Promise.all(
      this.random.pickTwo(choices).map((action, place) => {
        const operation = operations.play(this.id, { version: match.version, action });
        return this.#send(match, action, operation, servers[place % servers.length]);
      }),
    );
    this.races.push(racers.map(({ entry }) => entry));
    report.count(SCENARIOS.races);
    return racers.find(({ after }) => after)?.after;
  }

  async #send({ you: seat, version }, action, operation, first) {
    const entry = { seat, version, action, acknowledged: false };
    this.sent.push(entry);
    const { data, code, server, sentAt } = await this.client.sendUntilAnswered(this.hosts[seat], operation, first);
    if (data) {
      entry.acknowledged = true;
      server.playedAt = sentAt;
    } else if (code !== 'STALE_VERSION') {
      this.load.report.fail('An action was wrongly refused', `${code} at version ${version} of ${this.id}`);
    }
    return { entry, after: data };
  }
}
