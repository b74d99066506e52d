import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../../scripts/support/until.js';
import type { SignedInHost } from '../ours/match-driver.js';
import { mapConcurrently } from '../support/concurrency.js';
import { cyclic } from '../support/cyclic.js';
import { median } from '../support/statistics.js';
import { timed } from '../support/timed.js';
import type { Disturbance, Server } from './disturbance.js';
import { post, requireSuccess } from './post.js';
import { exchange, openSocket } from './socket.js';
import { Swiss } from './tournament.js';

const MEMBERS = 1000;
const ONLINE = 200;
const ROUNDS_PLAYED = 3;
const READERS_PER_SECOND = 10;
const SECONDS = 5;

interface Club {
  readonly id: string;
  readonly swiss: Swiss;
  readonly members: SignedInHost[];
}

let club: Club;

/** A full club, whose members have played some rounds of a Swiss. */
async function storeClub(ours: Server): Promise<void> {
  const members = await mapConcurrently(MEMBERS, (index) => ours.signUp(`member${index}`));
  const create = 'mutation { createClub(input: { name: "Club", open: true }) { id } }';
  const { id } = await ours.ask<{ id: string }>(cyclic(members, 0), create);
  await mapConcurrently(MEMBERS, (index) =>
    ours.ask(cyclic(members, index), `mutation { joinClub(input: { clubId: "${id}" }) { id } }`),
  );
  const swiss = await Swiss.open(ours, members, id);
  await swiss.start();
  for (let round = 1; round <= ROUNDS_PLAYED; round++) await (await swiss.nearlyFinishRound())();
  club = { id, swiss, members };
}

/** Those who are online follow the room and their unread rooms, each on a socket of their own. */
export const announcement: Disturbance = {
  figure: 'time until every member has it unread, ms',
  store: storeClub,
  async prepare(ours) {
    const { id, members } = club;
    const room = `kind: ANNOUNCEMENTS, id: "${id}"`;
    await mapConcurrently(MEMBERS, (index) =>
      ours.ask(cyclic(members, index), `mutation { markRoom(input: { ${room}, readThrough: 1000 }) { muted } }`),
    );
    const queries = [
      `subscription { roomUpdated(${room}) { messages { text author { username } } } }`,
      'subscription { unreadRoomsUpdated { rooms { name unread } } }',
    ];
    let heard = 0;
    const sockets = await mapConcurrently(ONLINE, async (index) => {
      const socket = await openSocket(ours, cyclic(members, index + 1).token);
      for (const [place, query] of queries.entries()) {
        const answer = await exchange(socket, { type: 'subscribe', id: String(place), payload: { query } });
        if (!answer.includes('"data"')) throw new Error(`A member was refused: ${answer}`);
      }
      return socket.on('message', () => (heard += 1));
    });
    const hasUnread = async (host: SignedInHost): Promise<boolean> =>
      (await ours.ask<{ rooms: object[] }>(host, '{ unreadRooms { rooms { id } } }')).rooms.length > 0;

    return async () => {
      const time = await timed(async () => {
        await ours.ask(cyclic(members, 0), `mutation { sendToRoom(input: { ${room}, text: "Friday" }) { id } }`);
        await until('the pushes', () => heard >= 2 * ONLINE, 20);
        for (const host of members.slice(-20)) await until('the unread marks', () => hasUnread(host), 100);
      });
      for (const socket of sockets) socket.terminate();
      return time;
    };
  },
};

/** Visitors read the whole tournament and the club's leaderboard, whether or not the earlier ones have been answered. */
export const standings: Disturbance = {
  figure: 'median time for both, ms',
  store: storeClub,
  prepare(ours) {
    const query = `{
      tournament(id: "${club.swiss.id}") {
        entrants { rank points opponentsPoints beatenPoints status host { id username } }
        pairings { id round matchId outcome rulable hosts { id username } winner { id } }
      }
      clubLeaderboard(clubId: "${club.id}") { nodes { rank points rating host { username } } }
    }`;
    const read = async (index: number): Promise<number> => {
      await sleep((1000 * index) / READERS_PER_SECOND);
      return timed(() => post(ours, { query }).then(requireSuccess));
    };
    const reads = (): Promise<number>[] =>
      Array.from({ length: READERS_PER_SECOND * SECONDS }, (_, index) => read(index));
    return Promise.resolve(async () => median(await Promise.all(reads())));
  },
};
