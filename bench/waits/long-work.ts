import { until } from '../../scripts/support/until.js';
import { chooseAction } from '../ours/choose-action.js';
import type { SignedInHost } from '../ours/match-driver.js';
import { CHALLENGE, OPEN, PLAY, type SeenTable } from '../ours/operations.js';
import { mapConcurrently } from '../support/concurrency.js';
import { cyclic } from '../support/cyclic.js';
import { sum } from '../support/statistics.js';
import type { Disturbance, Server } from './disturbance.js';
import { Swiss } from './tournament.js';

const BOT_MATCHES = 16;
const ENTRANTS = 64;
const SECONDS = 10;

/** Matches against the hard bot, a deck search and the start of a Swiss, all at once. */
export const longWork: Disturbance = {
  figure: 'actions sent against the bots',
  async prepare(ours, round) {
    const admin = await ours.admin();
    const entrants = await mapConcurrently(ENTRANTS, (index) => ours.signUp(`entrant${round}x${index}`));
    const swiss = await Swiss.open(ours, entrants);
    return async () => {
      const end = AbortSignal.timeout(1000 * SECONDS);
      const search = await ours.ask<{ id: string }>(
        admin,
        'mutation { startDeckSearch(input: { seconds: 60 }) { id } }',
      );
      const duels = mapConcurrently(BOT_MATCHES, (index) => playHardBot(ours, cyclic(ours.hosts, index), end));
      const [sent] = await Promise.all([duels, swiss.start()]);
      await ours.ask(admin, `mutation { cancelDeckSearch(id: "${search.id}") { id } }`);
      return sum(sent);
    };
  },
};

/** Returns how many actions it sent. */
async function playHardBot(ours: Server, host: SignedInHost, end: AbortSignal): Promise<number> {
  const input = { deckId: cyclic(ours.standard.deckIds, 0), opponent: 'bot', botLevel: 'HARD' };
  const { matchId } = await ours.ask<{ matchId: string }>(host, CHALLENGE, { input });
  const whenAsked = async (): Promise<SeenTable | false> => {
    const seen = await ours.ask<SeenTable>(host, OPEN, { id: matchId });
    return (end.aborted || seen.awaiting === null || seen.awaiting === seen.you) && seen;
  };
  for (let sent = 0; ; sent++) {
    const seen = await until('the bot', whenAsked, 250);
    if (end.aborted || seen.awaiting === null) return sent;
    await ours.ask(host, PLAY, { input: { matchId, version: seen.version, action: chooseAction(seen) } });
  }
}
