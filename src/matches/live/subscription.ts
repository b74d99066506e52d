import type { Pushes } from '../../platform/api/live/pushes.js';
import { isTransient } from '../../platform/errors.js';
import { SECOND } from '../../platform/time/durations.js';

/** Polling is the fallback: bus messages can be lost, and some changes, such as a vacation running out, send none. */
const POLL_EVERY = 30 * SECOND;
const RETRY_AFTER = SECOND;

/** Reads the push that follows `last`, or null if there is none yet. It must be safe to call again. */
export type Reader<Push> = (last: Push | undefined) => Promise<Push | null>;

const DONE = { done: true, value: undefined } as const;

/** One subscription. A bus message only sets a dirty flag, so messages coalesce and nothing is queued. */
export class Subscription<Push> implements Pushes<Push> {
  private last: Push | undefined;
  private beforeLast: Push | undefined;
  private dirty = true;
  private mustReauthorise = false;
  private ended = false;
  private wake: (() => void) | undefined;
  private retry: NodeJS.Timeout | undefined;
  private readonly poll = setInterval(() => this.reauthorise(), POLL_EVERY).unref();

  constructor(
    private readonly read: Reader<Push>,
    /** Throws if the subscriber's token is no longer valid. */
    private readonly authorise: () => Promise<unknown>,
    private readonly onEnd: () => void,
    /** Holds a read back until it is this subscriber's turn. */
    private readonly inTurn: (read: () => Promise<Push | null>) => Promise<Push | null>,
  ) {}

  /** Schedules a read, since there may be something new. */
  markDirty(): void {
    this.dirty = true;
    this.wake?.();
  }

  /** Schedules a read and a check of the token, which may have been revoked. */
  reauthorise(): void {
    this.mustReauthorise = true;
    this.markDirty();
  }

  async next(): Promise<IteratorResult<Push, undefined>> {
    while (await this.waitUntilDirty()) {
      const push = await this.inTurn(async () => (this.ended ? null : this.readNext()));
      if (push !== null && !this.ended) {
        [this.beforeLast, this.last] = [this.last, push];
        return { value: push };
      }
    }
    return DONE;
  }

  retract(): void {
    this.last = this.beforeLast;
    this.retryShortly();
  }

  return(): Promise<typeof DONE> {
    if (!this.ended) this.onEnd();
    this.ended = true;
    clearInterval(this.poll);
    clearTimeout(this.retry);
    this.wake?.();
    return Promise.resolve(DONE);
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  /** Waits until a read is due. Returns false if the subscription ends first. */
  private async waitUntilDirty(): Promise<boolean> {
    if (!this.dirty && !this.ended) await new Promise<void>((resolve) => (this.wake = resolve));
    return !this.ended;
  }

  private async readNext(): Promise<Push | null> {
    const { mustReauthorise } = this;
    this.dirty = this.mustReauthorise = false;
    try {
      const push = await this.read(this.last);
      // After the read, so that nothing which happened after a revocation is ever pushed.
      if (push !== null || mustReauthorise) await this.authorise();
      return push;
    } catch (error) {
      if (this.ended) return null;
      if (isTransient(error)) {
        this.retryShortly();
        return null;
      }
      await this.return();
      throw error;
    }
  }

  private retryShortly(): void {
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.reauthorise(), RETRY_AFTER).unref();
  }
}
