import { FairQueue } from './fair-queue.js';
import { giveWay } from './give-way.js';

/**
 * Runs a costly read once at a time for each key. Those who ask while it waits its turn share it, so a crowd costs no more
 * than one reader who keeps asking. Nobody is given a read that began before they asked.
 */
export function sharedReads<Value>(read: (key: string) => Promise<Value>): (key: string) => Promise<Value> {
  const queue = new FairQueue({ atOnce: 2, perKey: 1 });
  const waiting = new Map<string, Promise<Value>>();
  async function begin(key: string): Promise<Value> {
    await giveWay();
    waiting.delete(key);
    return read(key);
  }
  return (key) => {
    const next = waiting.get(key) ?? queue.run(key, () => begin(key));
    waiting.set(key, next);
    return next;
  };
}
