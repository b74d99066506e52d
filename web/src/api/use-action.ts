import { useEffect, useRef, useState } from 'react';

export interface Action<Args extends unknown[]> {
  /** Never rejects: what the work throws becomes `error`. A call while it is busy, as from a double tap, does nothing. */
  run: (...args: Args) => Promise<void>;
  busy: boolean;
  /** It stands until any action on the page starts, so that it is always about the last thing that was tried. */
  error: unknown;
}

const starts = new EventTarget();

/** Tracks work that a click starts, such as `dataOf(await client.mutation(...))`. */
export function useAction<Args extends unknown[]>(work: (...args: Args) => unknown): Action<Args> {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>(null);
  const running = useRef(false);
  useEffect(() => {
    const forget = (): void => setError(null);
    starts.addEventListener('start', forget);
    return () => starts.removeEventListener('start', forget);
  }, []);

  async function run(...args: Args): Promise<void> {
    if (running.current) return;
    running.current = true;
    starts.dispatchEvent(new Event('start'));
    setBusy(true);
    try {
      await work(...args);
    } catch (thrown) {
      setError(thrown);
    } finally {
      running.current = false;
      setBusy(false);
    }
  }

  return { run, busy, error };
}
