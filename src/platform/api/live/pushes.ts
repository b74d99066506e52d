/**
 * What a subscription yields. A push is made only when it is asked for, and a transport asks for one only once the one
 * before has left, so nothing piles up behind a slow reader.
 */
export interface Pushes<Push> extends AsyncIterableIterator<Push, undefined> {
  /** Ends it, even while `next` is waiting. */
  return(): Promise<IteratorReturnResult<undefined>>;
  /** The last push could not be sent for want of the database: make it again shortly. */
  retract(): void;
}
