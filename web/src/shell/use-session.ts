import { useState } from 'react';
import { useToken } from '../api/session';
import { hasUnsavedWork } from '../ui/unsaved-work';

interface Session {
  /** The token that the page uses. */
  token: string | null;
  /** Changes when the page is to start afresh. */
  key: number;
  /** Set while a page with unsaved work has lost its sign-in. It gives the work up. */
  giveUp?: () => void;
}

/** Follows the browser's sign-in. A page with unsaved work outlasts its token, so that its Host can sign in and save. */
export function useSession(): Session {
  const token = useToken();
  const [shown, setShown] = useState({ token, key: 0 });
  const startAfresh = (): void => setShown({ token, key: shown.key + 1 });
  if (token === shown.token) return shown;

  if (!hasUnsavedWork() || shown.token === null) startAfresh();
  else if (token === null) return { ...shown, giveUp: startAfresh };
  else setShown({ ...shown, token });
  return shown;
}
