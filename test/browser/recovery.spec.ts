import type { WebSocketRoute } from '@playwright/test';
import type { Server, User } from './support/server.js';
import { Player, startMatch } from './support/table.js';
import { expect, test } from './support/test.js';

async function versionOf(server: Server, user: User, id: string) {
  return (await server.graphql(user, 'query ($id: ID!) { match(id: $id) { version } }', { id })).match.version;
}

async function pass(server: Server, user: User, matchId: string) {
  const input = { matchId, version: await versionOf(server, user, matchId), action: { pass: true } };
  await server.graphql(user, 'mutation ($input: PlayInput!) { play(input: $input) { id } }', { input });
}

test('a move made at a stale table is not played, and the table catches up', async ({ server, visit }) => {
  const { id, path, first, second } = await startMatch(server, ['stale', 'fresh']);
  const player = new Player(await visit(first, '/rules'), first);
  await player.page.routeWebSocket('**/graphql', () => {});
  await player.page.goto(path);
  await player.isAsked('You may upload');

  // The Host plays on elsewhere, and the silent socket tells this page nothing.
  await pass(server, first, id);
  await pass(server, second, id);

  await player.zone('Hand').getByRole('button').first().click();
  await player.send('Upload');
  await expect(player.prompt).toContainText('The match had moved on');
  await expect(player.page.getByRole('log')).toContainText('Turn 3');
  await expect(player.page.getByRole('alert')).toHaveCount(0);
  expect(await versionOf(server, first, id)).toBe(2);
});

test('a move whose answer is lost is played once, and a dropped socket comes back', async ({ server, visit }) => {
  const { id, path, first, second } = await startMatch(server, ['flaky', 'steady']);
  const player = new Player(await visit(first, '/rules'), first);
  const { page } = player;
  const sockets: WebSocketRoute[] = [];
  await page.routeWebSocket('**/graphql', (socket) => {
    sockets.push(socket);
    if (sockets.length > 1) socket.connectToServer();
  });
  let plays = 0;
  await page.route('**/graphql', async (route) => {
    if (route.request().postDataJSON().operationName !== 'Play' || ++plays > 1) return route.continue();
    await route.fetch();
    return route.abort('connectionreset');
  });
  await page.goto(path);
  await player.isAsked('You may upload');

  await player.send('Pass');
  expect(plays).toBe(2);
  expect(await versionOf(server, first, id)).toBe(1);
  await expect(player.prompt).not.toContainText(/moved on|Trying again/);

  await sockets[0]!.close({ code: 1001 });
  await pass(server, second, id);
  await player.isAsked('You may upload');
  await expect(page.getByRole('log')).toContainText('Turn 3');
});
