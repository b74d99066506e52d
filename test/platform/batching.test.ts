/**
 * Fake timers reach only the modules that Jest loads itself.
 *
 * @jest-environment node
 */
import { jest } from '@jest/globals';
import { batchLoader } from '../../src/platform/database/batching.js';

beforeAll(() => jest.useFakeTimers({ doNotFake: ['nextTick'] }));
afterAll(() => jest.useRealTimers());

/** Each batch takes `ms`, and answers with its keys. */
function loaderTaking(ms: number) {
  const batches: string[][] = [];
  const ask = batchLoader(async (keys: readonly string[]) => {
    batches.push([...keys]);
    await new Promise((resolve) => setTimeout(resolve, ms));
    if (keys.includes('bad')) throw new Error('Broken');
    return [...keys];
  });
  return { ask, batches };
}

async function askInTurn(ask: (key: string) => Promise<string>, keys: string[]) {
  const answers: Promise<string>[] = [];
  for (const key of keys) {
    answers.push(ask(key).catch(() => 'failed'));
    await jest.advanceTimersByTimeAsync(1);
  }
  await jest.runAllTimersAsync();
  return Promise.all(answers);
}

it('gathers what is asked for while a batch is under way into the next, even if that batch fails', async () => {
  const { ask, batches } = loaderTaking(5);

  expect(await askInTurn(ask, ['bad', 'b', 'c', 'd'])).toEqual(['failed', 'b', 'c', 'd']);
  expect(batches).toEqual([['bad'], ['b', 'c', 'd']]);
});

it('does not wait long for a batch that hangs', async () => {
  const { ask, batches } = loaderTaking(60_000);

  void ask('a');
  await jest.advanceTimersByTimeAsync(1);
  void ask('b');
  await jest.advanceTimersByTimeAsync(50);

  expect(batches).toEqual([['a'], ['b']]);
});
