import type { MouseEvent } from 'react';
import { useAction } from '../api/use-action';
import type { Action } from './documents';

interface Answering {
  /** The props of a button that gives this answer, and is disabled without one. */
  giving: (action: Action | null) => { disabled: boolean; onClick: (event: MouseEvent) => void };
  busy: boolean;
  error: unknown;
}

export function useAnswer(onAnswer: (action: Action) => unknown): Answering {
  const { run, busy, error } = useAction(onAnswer);
  return {
    busy,
    error,
    giving: (action) => ({
      disabled: busy || !action,
      onClick(event) {
        // The second half of a double click would answer the next prompt, unread.
        if (action && event.detail < 2) void run(action);
      },
    }),
  };
}
