import { ApiError } from '../../errors.js';

/** How many of something each holder may have open at once, on this server. */
export class Quota {
  private readonly held = new Map<string, number>();

  constructor(
    private readonly most: number,
    private readonly what: string,
  ) {}

  /** Returns the function that gives the place back, to be called once. */
  take(holder: string): () => void {
    const { held, most, what } = this;
    const count = held.get(holder) ?? 0;
    if (count >= most) throw new ApiError('LIMIT_REACHED', `At most ${most} ${what}. Close one first.`, { most });
    held.set(holder, count + 1);
    return () => {
      const left = (held.get(holder) ?? 1) - 1;
      if (left > 0) held.set(holder, left);
      else held.delete(holder);
    };
  }
}
