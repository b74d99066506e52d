// What the clients saw, against what is stored.
import { execFile } from 'node:child_process';
import { isDeepStrictEqual, promisify } from 'node:util';
import { BUILT_SERVER } from '../../scripts/support/server-process.js';
import { noticeName } from './receiver.js';

export function checkActions(drivers, matches, report) {
  const logs = new Map(matches.map(({ id, log }) => [id, log]));
  for (const { id, sent, races } of drivers) {
    if (!logs.has(id)) report.fail('An acknowledged match is not stored', id);
    const requested = (logs.get(id) ?? []).filter(({ origin }) => origin === 'REQUEST');
    logs.delete(id);

    // Every request was repeated until it got a yes or a no, so the two lists must be the same.
    const acknowledged = sent.filter((entry) => entry.acknowledged);
    for (const entry of acknowledged) {
      if (requested.some((logged) => isLoggedAs(entry, logged))) continue;
      report.fail('An acknowledged action is not in the log at its version', describe(id, entry));
    }
    for (const logged of requested) {
      if (acknowledged.some((entry) => isLoggedAs(entry, logged))) continue;
      report.fail(
        'A logged action was never sent, or was refused',
        describe(id, { ...logged, version: logged.sequence - 1 }),
      );
    }
    for (const racers of races) {
      const winners = racers.filter((entry) => entry.acknowledged).length;
      if (winners !== 1)
        report.fail('A race did not have one winner', `${winners} at version ${racers[0].version} of ${id}`);
    }
    report.count('acknowledged actions', acknowledged.length);
  }
  for (const id of logs.keys()) report.fail('A stored match was never acknowledged', id);

  // Here a plan answers only after an upload, and a reaction never does.
  const afterUpload = matches.flatMap(({ log }) =>
    log.flatMap(({ origin }, place) => (origin === 'PLAN' ? ['upload' in log[place - 1].action] : [])),
  );
  report.count('actions played by a plan', afterUpload.filter(Boolean).length);
  report.count('actions played by a reaction', afterUpload.filter((follows) => !follows).length);
  report.count('matches', matches.length);
}

function isLoggedAs({ seat, version, action }, logged) {
  return logged.sequence === version + 1 && logged.seat === seat && isDeepStrictEqual(logged.action, action);
}

function describe(matchId, { seat, version, action }) {
  return `${seat}'s ${JSON.stringify(action)} at version ${version} of ${matchId}`;
}

/** No match on a short clock is played for long enough to end in any other way. */
export function checkTimeOuts(drivers, matches, report) {
  const left = new Set(drivers.filter(({ hasShortClock }) => hasShortClock).map(({ id }) => id));
  for (const { id, log } of matches) {
    const timeOuts = log.filter(({ origin }) => origin === 'CLOCK').length;
    const due = left.has(id) ? 1 : 0;
    if (timeOuts !== due) report.fail('A time-out was not applied once', `${id} has ${timeOuts}, not ${due}`);
    report.count('time-outs', timeOuts);
  }
}

export function checkRatings(ratings, matches, report) {
  const rated = matches.filter((match) => match.rated && match.winner);
  for (const hostId of new Set(matches.flatMap(({ hosts }) => Object.values(hosts)))) {
    const { rating, wins = 0, losses = 0, changes = [] } = ratings.find((row) => row.hostId === hostId) ?? {};
    const own = rated.filter(({ hosts }) => Object.values(hosts).includes(hostId));
    const won = own.filter(({ hosts, winner }) => hosts[winner] === hostId).length;

    const applied = [wins, losses, changes.map((change) => change.match_id).sort()];
    if (!isDeepStrictEqual(applied, [won, own.length - won, own.map(({ id }) => id).sort()])) {
      const found = `${wins}-${losses} in ${changes.length} changes`;
      report.fail('A rating was not applied once', `${hostId} has ${found}, not ${won}-${own.length - won}`);
    }
    if (changes.some(({ after }, place) => after !== (changes[place + 1]?.before ?? rating))) {
      report.fail('A change of rating did not start from the one before', hostId);
    }
  }
  report.count('rated results', rated.length);
}

export function expectedNotices(matches) {
  return matches.flatMap(({ id, hosts, version, log }) => [
    ...Object.values(hosts).map((hostId) => noticeName('MATCH_STARTED', id, 0, hostId)),
    noticeName('YOUR_MOVE', id, 0, hosts.FIRST),
    ...log
      .filter((entry) => entry.handed_to)
      .map((entry) => noticeName('YOUR_MOVE', id, entry.sequence, hosts[entry.handed_to])),
    ...Object.values(hosts).map((hostId) => noticeName('MATCH_OVER', id, version, hostId)),
  ]);
}

/** A call may be repeated, but only under the id by which a receiver knows it for a repeat. */
export function checkNotices(received, matches, report) {
  const expected = new Set(expectedNotices(matches));
  for (const name of expected) if (!received.has(name)) report.fail('A notice never arrived', name);
  for (const [name, ids] of received) {
    if (!expected.has(name)) report.fail('A notice told of something that is not in the log', name);
    if (ids.size > 1) report.fail('A notice came under more than one id', name);
  }
  report.count('notices received', received.size);
}

export function checkPushes(drivers, report) {
  for (const { id, pushed, events } of drivers) {
    for (const received of pushed) {
      if (!isDeepStrictEqual(received, events)) {
        report.fail(
          "A subscription's events differ from the match's",
          `${received.length} against ${events?.length} in ${id}`,
        );
      }
      report.count('events pushed', received.length);
    }
  }
}

export async function checkReplays(env, report) {
  try {
    const { stdout } = await promisify(execFile)(process.execPath, [BUILT_SERVER, 'verify'], { env });
    report.count('matches replayed by system-ccg verify', Number(stdout.match(/(\d+) match(es)? replayed/)[1]));
  } catch (error) {
    report.fail('A match row differs from its replay', error.stdout || error.message);
  }
}
