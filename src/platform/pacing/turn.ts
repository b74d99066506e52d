const LONGEST_TURN_MS = 250;

/**
 * Resolves when `work` has settled, or has had a queue's place for long enough. Work that takes longer is waiting for
 * something, such as a lock or a silent database, and must not keep the others waiting too.
 */
export function endOfTurn(work: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, LONGEST_TURN_MS);
    const end = (): void => {
      clearTimeout(timer);
      resolve();
    };
    work.then(end, end);
  });
}
