import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { FILES, type Answer } from '../../scripts/recording/layout.js';
import { restoreFrom } from '../../src/commands/restore.js';
import { findingsIn, rowsOf, settingsOf } from '../backups/support.js';
import { freshDatabase } from '../support/database.js';
import { Duel, starterDeckId } from '../support/play.js';
import { TestServer } from '../support/server.js';
import { until } from '../support/until.js';
import { releases } from './releases.js';

/** Release 1.0.0 could write "2 copies of Zombie and Botnet", where single cards now come first. */
function withCardsInAnyOrder(answer: Answer) {
  return JSON.parse(JSON.stringify(answer), (key, value) =>
    key === 'text' && value?.includes('copies of')
      ? value
          .split(/[ ,.]+/)
          .sort()
          .join(' ')
      : value,
  );
}

describe.each(releases)('the installation backed up by release %s', (_, release) => {
  const manifest = release.manifest();
  const { answers, continuations } = release.transcript();

  let server: TestServer;
  let restored;

  /** Restores the backup for one `describe`, so that what its tests change reaches no other. */
  function useBackup() {
    beforeAll(async () => {
      const database = await freshDatabase();
      await restoreFrom(release.path(FILES.backup), settingsOf(database));
      restored = {
        findings: await findingsIn(database),
        unfinishedPlaytests: await rowsOf(database, `SELECT id, status FROM playtests WHERE status <> 'FINISHED'`),
      };
      server = new TestServer({ PUBLIC_URL: manifest.publicUrl, WEBHOOK_ALLOW_PRIVATE: 'on' }, database);
      server.time.at = Date.parse(manifest.now);
      await server.start();
    });
    afterAll(() => server.dispose());
  }

  const as = (username: string | null) => (username ? server.withToken(manifest.sessions[username]) : server.anonymous);
  const read = async (username: string | null, path: string) => (await as(username).get(path).expect(200)).body;

  /** An answer may have gained fields. */
  async function expectAnswers(expected: readonly Answer[]) {
    for (const answer of expected) {
      const now = { ...answer, body: await read(answer.username, answer.path) };
      // A cursor is opaque: it may be spelt otherwise, as long as the old one leads to the same place.
      const cursors = [answer.body, now.body].map((body) => body?.pageInfo?.endCursor);
      if (cursors[0] !== cursors[1]) {
        const pageAfter = (cursor) =>
          read(answer.username, `${answer.path}${answer.path.includes('?') ? '&' : '?'}after=${cursor}`);
        expect(await pageAfter(cursors[0])).toEqual(await pageAfter(cursors[1]));
        now.body.pageInfo.endCursor = cursors[0];
      }
      expect(withCardsInAnyOrder(now)).toMatchObject(withCardsInAnyOrder(answer));
    }
  }

  test('holds every ending, and the plans that the tests below rely on', () => {
    const matches = answers.filter(({ path }) => /^\/matches\/[^/]+$/.test(path)).map(({ body }) => body);
    const endings = ['SYSTEM_DOWN', 'CONCEDED', 'TIMED_OUT', 'DRAW_AGREED', 'ABORTED'];
    expect(matches.map(({ result }) => result?.reason)).toEqual(expect.arrayContaining(endings));
    expect(matches.some(({ status, orders }) => status === 'ACTIVE' && orders?.plan.length > 0)).toBe(true);
    expect(matches.some(({ status, orders }) => status === 'ACTIVE' && orders?.droppedPlan)).toBe(true);
  });

  describe('once restored', () => {
    useBackup();

    test('replays every match', () => {
      expect(restored.findings).toEqual([`${manifest.matchCount} matches replayed, and none differs.`]);
    });

    test('gives the answers that the release gave', () => expectAnswers(answers));

    test('finishes the playtest that was queued', async () => {
      expect(restored.unfinishedPlaytests).toEqual([{ id: manifest.queuedPlaytest, status: 'QUEUED' }]);
      const playtest = await until(async () => {
        const found = await read('admin', `/admin/playtests/${manifest.queuedPlaytest}`);
        return found.finishedAt && found;
      }, 100_000);
      expect(playtest).toMatchObject({ status: 'FINISHED', report: { matches: playtest.matches } });
    });
  });

  describe('in use', () => {
    useBackup();

    test.each(continuations)('plays a match $name to the end that the release did', async (continuation) => {
      const { id, moves } = continuation;
      const stored = answers.filter(({ path }) => path === `/matches/${id}`).map(({ body }) => body);
      const planned = stored.flatMap(
        ({ you, orders }) => orders?.plan.map(({ action }) => ({ seat: you, action })) ?? [],
      );

      for (const { username, ...move } of moves) await as(username).post(`/matches/${id}/actions`, move).expect(200);

      await expectAnswers(continuation.answers);
      const { actions, result } = await read(moves[0].username, `/matches/${id}/record`);
      expect(result.reason).toBe('SYSTEM_DOWN');
      const playedByOrders = actions
        .slice(stored[0].version)
        .filter(({ version }) => !moves.some((move) => move.version + 1 === version))
        .map(({ seat, action }) => ({ seat, action }));
      expect(playedByOrders).toEqual(expect.arrayContaining(planned));
    });

    test('plays the match against the bot to its end', async () => {
      const host = await server.signIn(manifest.againstBot.username, manifest.password);
      const duel = new Duel(manifest.againstBot.id, host, host);
      expect((await duel.seenBy(host)).status).toBe('ACTIVE');
      expect((await duel.playOut()).result.reason).toBe('SYSTEM_DOWN');
    });

    test.each(manifest.openChallenges)('lets $acceptor accept an open challenge', async ({ id, acceptor }) => {
      const host = await server.signIn(acceptor, manifest.password);
      const { body } = await host.post(`/challenges/${id}/accept`, { deckId: await starterDeckId(host) }).expect(200);
      expect(body.status).toBe('ACTIVE');
    });

    test.each(manifest.tokens)('lets the $kind token do just what $scopes allows', async ({ kind, scopes, secret }) => {
      const client = server.withToken(secret);
      const outcome = (isAllowed: boolean, status = 200) => (isAllowed ? status : 403);
      expect({
        read: (await client.get('/me/matches')).status,
        play: (await client.put('/me/default-stops', { stops: [] })).status,
        decks: (await client.post('/decks', { name: 'Empty', entries: [] })).status,
        admin: (await client.get('/admin/draft')).status,
        account: (await client.get('/me/tokens')).status,
      }).toEqual({
        read: outcome(scopes.includes('READ') || scopes.includes('PLAY')),
        play: outcome(scopes.includes('PLAY')),
        decks: outcome(scopes.includes('DECKS'), 201),
        admin: outcome(scopes.includes('ADMIN')),
        account: outcome(kind === 'SESSION'),
      });
    });

    test("signs a webhook's calls with the secret that it was given", async () => {
      const { id, username, secret } = manifest.webhook;
      const calls = [];
      const receiver = createServer(async (request, response) => {
        calls.push({ body: await text(request), headers: request.headers });
        response.end();
      });
      await once(receiver.listen(0, '127.0.0.1'), 'listening');
      try {
        await as(username)
          .patch(`/webhooks/${id}`, { url: `http://127.0.0.1:${receiver.address().port}/` })
          .expect(200);
        await as(username).post(`/webhooks/${id}/test`).expect(200);
      } finally {
        receiver.close();
      }
      const verified = calls.map(({ body, headers }) => {
        const signature = new Webhook(secret).sign(
          headers['webhook-id'],
          new Date(headers['webhook-timestamp'] * 1000),
          body,
        );
        return headers['webhook-signature'] === signature;
      });
      expect(verified).toEqual([true]);
    });

    test('imports the sheets of its draft, and then those of its release, with no change', async () => {
      async function expectNoChange(sheet: string) {
        for (const [extension, type] of Object.entries({ csv: 'text/csv', json: 'application/json' })) {
          const content = await readFile(release.path(FILES.sheets, `${sheet}.${extension}`), 'utf8');
          const { body } = await as('admin').post('/admin/cards/import').type(type).send(content).expect(200);
          expect(body).toMatchObject({ added: 0, changed: 0, ignoredColumns: [] });
          expect(body.unchanged).toBe(release.json(FILES.sheets, `${sheet}.json`).cards.length);
        }
      }

      await expectNoChange('draft');
      await as('admin').delete('/admin/draft').expect(204);
      await expectNoChange('release');
    });
  });
});
