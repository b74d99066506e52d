import { useSyncExternalStore } from 'react';

const KEY = 'system.token';

const token = (): string | null => localStorage.getItem(KEY);

let refused = false;
let signingOut = false;

/** A socket may hear of the Host's own sign-out before its answer comes, which is then no refusal. */
export async function whileSigningOut<Result>(request: () => PromiseLike<Result>): Promise<Result> {
  signingOut = true;
  try {
    return await request();
  } finally {
    signingOut = false;
  }
}

/** Whether it was the server that signed this page out. */
export function wasRefused(): boolean {
  return refused;
}

/** Signs this browser in or, with null, out. */
export function setToken(value: string | null): void {
  if (value !== null) refused = false;
  if (value === null) localStorage.removeItem(KEY);
  else localStorage.setItem(KEY, value);
  // The browser fires `storage` only in other tabs.
  dispatchEvent(new StorageEvent('storage', { key: KEY }));
}

/** Signs out, unless a newer session has already replaced the one that the server refused. */
export function forgetToken(dead: string): void {
  if (signingOut || token() !== dead) return;
  refused = true;
  setToken(null);
}

function subscribe(listener: () => void): () => void {
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

export function useToken(): string | null {
  return useSyncExternalStore(subscribe, token);
}
