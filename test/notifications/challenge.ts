import { randomUUID } from 'node:crypto';
import { NoticesService } from '../../src/notifications/notices/notices.service.js';
import { Database } from '../../src/platform/database/database.js';
import type { Player } from '../support/client.js';
import type { TestServer } from '../support/server.js';

/** Tells a Host of challenges as the lobby does, but free of its limits on how many and on the challenger's name. */
export async function notifyOfChallenge(server: TestServer, host: Player, { from = 'rival', times = 1 } = {}) {
  const challenger = { id: randomUUID(), username: from };
  const expiresAt = new Date('2031-01-02T03:04:00Z');
  await server.inside(Database).transaction(async (tx) => {
    for (let told = 0; told < times; told++) {
      const challenge = { id: randomUUID(), challenger, opponentId: host.id, terms: {}, expiresAt };
      await server.inside(NoticesService).challengeReceived(challenge, tx);
    }
  });
}
