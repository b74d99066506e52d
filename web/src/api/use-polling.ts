import { useEffect } from 'react';
import { isTransient } from './errors';
import type { Schema } from './graphql';

const POLL_MILLISECONDS = 700;

export function isUnderWay(status: Schema<'RunStatus'> | undefined): boolean {
  return status === 'QUEUED' || status === 'RUNNING';
}

/** Asks again while long work is under way, or the server cannot be reached. It waits for each answer first. */
export function usePolling(
  status: Schema<'RunStatus'> | undefined,
  { error, fetching, stale }: { error?: unknown; fetching: boolean; stale: boolean },
  refresh: () => void,
): void {
  const polls = (isUnderWay(status) || isTransient(error)) && !fetching && !stale;
  useEffect(() => {
    if (!polls) return;
    const timer = setInterval(() => refresh(), POLL_MILLISECONDS);
    return () => clearInterval(timer);
  }, [polls, refresh]);
}
