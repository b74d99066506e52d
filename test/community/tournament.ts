import { TournamentDirector } from '../../src/community/tournaments/tournament-director.js';
import { Duel, starterDeckId } from '../support/play.js';
import type { TestServer } from '../support/server.js';

/** A tournament that `size` Hosts have joined, in the order of their seeds. */
export async function joinedTournament(server: TestServer, size: number, input: object) {
  const [organiser, ...hosts] = await Promise.all(Array.from({ length: size + 1 }, () => server.signUp()));
  const deckId = await starterDeckId(organiser);
  const { id } = (await organiser.post('/tournaments', { name: 'Cup', ...input }).expect(201)).body;
  const path = `/tournaments/${id}`;
  for (const host of hosts) {
    await host.put(`${path}/entry`, { deckId }).expect(200);
    await server.pass(1);
  }
  const hostOf = ({ username }) => hosts.find((host) => host.username === username);

  /** Once the server has done what is due. */
  async function read(viewer = organiser) {
    await server.inside(TournamentDirector).run();
    return (await viewer.get(path).expect(200)).body;
  }
  const open = async () => (await read()).pairings.filter(({ outcome }) => outcome === null);

  async function duelOf({ matchId, hosts: pair }) {
    const { body } = await hostOf(pair[0]).get(`/matches/${matchId}`).expect(200);
    return new Duel(matchId, hostOf(body.hosts[0]), hostOf(body.hosts[1]));
  }

  return {
    ...{ id, path, organiser, hosts, deckId, read, open, duelOf },
    start: async () => (await organiser.post(`${path}/start`).expect(200)).body,
    /** Entrants as their places in `hosts`. */
    placeOf: (host) => hosts.indexOf(hostOf(host)),
    lose: (pairing, place = 1) => hostOf(pairing.hosts[place]).post(`/matches/${pairing.matchId}/concede`).expect(200),
    async draw({ matchId, hosts: pair }) {
      for (const host of pair) await hostOf(host).post(`/matches/${matchId}/draw-offer`).expect(200);
    },
  };
}
