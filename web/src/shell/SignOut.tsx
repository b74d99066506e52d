import { useState, type ReactNode } from 'react';
import { useClient } from 'urql';
import { codeOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { setToken, whileSigningOut } from '../api/session';
import { Confirm } from '../ui/Dialog';
import { ActionButton } from '../ui/forms';
import { discardUnsavedWork, mayLeave } from '../ui/unsaved-work';

const Logout = graphql(`
  mutation Logout {
    logout
  }
`);

export function SignOut(): ReactNode {
  const client = useClient();
  const [failed, setFailed] = useState(false);

  function forget(): void {
    discardUnsavedWork();
    setToken(null);
  }
  async function signOut(): Promise<void> {
    if (!mayLeave()) return;
    const { error } = await whileSigningOut(() => client.mutation(Logout, {}));
    if (error && codeOf(error) !== 'UNAUTHENTICATED') setFailed(true);
    else forget();
  }

  return (
    <>
      <ActionButton className="quiet small" action={signOut}>
        Sign out
      </ActionButton>
      {failed && (
        <Confirm
          title="You are still signed in"
          confirm="Forget it here"
          onConfirm={forget}
          onClose={() => setFailed(false)}
        >
          The server did not confirm it. Try again later, or have this browser forget the sign-in. It then stays valid
          until you revoke it under Settings, Access.
        </Confirm>
      )}
    </>
  );
}
