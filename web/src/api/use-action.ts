import { useState } from 'react';

export interface Action<Args extends unknown[]> {
  /** Never rejects: what the work throws becomes `error`. */
  run: (...args: Args) => Promise<void>;
  busy: boolean;
  error: unknown;
}

/** Tracks work that a click starts, such as `dataOf(await client.mutation(...))`. */
export function useAction<Args extends unknown[]>(work: (...args: Args) => unknown): Action<Args> {
  const [state, setState] = useState<{ busy: boolean; error: unknown }>({ busy: false, error: null });

  async function run(...args: Args): Promise<void> {
    setState({ busy: true, error: null });
    try {
      await work(...args);
      setState({ busy: false, error: null });
    } catch (error) {
      setState({ busy: false, error });
    }
  }

  return { ...state, run };
}
