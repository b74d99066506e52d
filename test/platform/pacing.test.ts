import { setImmediate } from 'node:timers/promises';
import { FairQueue } from '../../src/platform/pacing/fair-queue.js';
import { giveWay, pauseBulkWorkWhile, SLICE_MS } from '../../src/platform/pacing/give-way.js';

describe('a fair queue', () => {
  it('lets a newcomer in before the backlog of another key, and keeps to its limit', async () => {
    const queue = new FairQueue({ atOnce: 1, perKey: 1 });
    const steps: string[] = [];
    const run = (name: string) =>
      queue.run(name[0], async () => {
        steps.push(name);
        await setImmediate();
        steps.push('done');
      });
    await Promise.all(['a1', 'a2', 'a3', 'b1'].map(run));
    expect(steps).toEqual(['a1', 'done', 'b1', 'done', 'a2', 'done', 'a3', 'done']);
  });

  it('goes on after a task that throws, and forgets a key that has no tasks', async () => {
    const queue = new FairQueue({ atOnce: 1, perKey: 1 });
    const failing = queue.run('a', () => {
      throw new Error('Refused');
    });
    const next = queue.run('a', () => Promise.resolve('next'));
    await expect(failing).rejects.toThrow('Refused');
    expect(await next).toBe('next');
    expect(queue['byKey'].size).toBe(0);
  });
});

it('lets the event loop turn between callers that each use up a slice, even some promises later', async () => {
  const steps: string[] = [];
  const work = async () => {
    await giveWay();
    await Promise.resolve().then().then();
    for (const end = performance.now() + SLICE_MS; performance.now() <= end;);
    steps.push('work');
    await setImmediate();
    steps.push('turn');
  };
  await Promise.all([work(), work(), work()]);
  expect(steps).toEqual(['work', 'turn', 'work', 'turn', 'work', 'turn']);
});

it('pauses bulk work while there is a reason, and not for ever', async () => {
  let asked = 0;
  let end = pauseBulkWorkWhile(() => ++asked < 2);
  await giveWay();
  end();
  expect(asked).toBe(2);

  end = pauseBulkWorkWhile(() => true);
  await expect(giveWay().finally(end)).resolves.toBeUndefined();
});
