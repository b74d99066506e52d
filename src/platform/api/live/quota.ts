import { ApiError } from '../../errors.js';

/** How many of something each holder may have open at once, on this server. */
export class Quota {
  private readonly held = new Map<string, number>();

  constructor(
    private readonly limit: number,
    private readonly what: string,
  ) {}

  /** Returns the function that releases it, to be called once. */
  take(holder: string): () => void {
    const { held, limit, what } = this;
    const count = held.get(holder) ?? 0;
    if (count >= limit)
      throw new ApiError('LIMIT_REACHED', `At most ${limit} ${what}. Close one first.`, { most: limit });
    held.set(holder, count + 1);
    return () => {
      const left = (held.get(holder) ?? 1) - 1;
      if (left > 0) held.set(holder, left);
      else held.delete(holder);
    };
  }
}
