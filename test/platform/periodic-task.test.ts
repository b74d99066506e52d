/**
 * Fake timers reach only the modules that Jest loads itself.
 *
 * @jest-environment node
 */
import { jest } from '@jest/globals';
import { PeriodicTask } from '../../src/platform/background/periodic-task.js';
import { createLog } from '../../src/platform/log.js';

const log = createLog({ logLevel: 'silent' });
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

beforeAll(() => jest.useFakeTimers());
afterAll(() => jest.useRealTimers());

it('runs again after each interval, even when it has failed', async () => {
  const work = jest.fn(() => Promise.reject(new Error('Broken')));
  const routine = new PeriodicTask('test', 100, work, log).start();

  await jest.advanceTimersByTimeAsync(350);
  await routine.stop();
  await jest.advanceTimersByTimeAsync(1000);

  expect(work).toHaveBeenCalledTimes(3);
});

it('answers any number of wakes during a run with one more run, and stops only when that ends', async () => {
  const story: string[] = [];
  const work = async () => {
    story.push('begin');
    await pause(10);
    story.push('end');
  };
  const routine = new PeriodicTask('test', 1000, work, log).start();

  for (let wakes = 0; wakes < 5; wakes++) routine.wake();
  await jest.advanceTimersByTimeAsync(15);
  void routine.stop().then(() => story.push('stopped'));
  await jest.advanceTimersByTimeAsync(5000);

  expect(story).toEqual(['begin', 'end', 'begin', 'end', 'stopped']);
});
